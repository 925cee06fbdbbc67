import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileOf, GAMES, play } from '../tapes/tape.js';

// A failure here means that an outcome has changed: undo that, or raise the game's rules number.
for (const subject of GAMES) {
  const file = fileOf(subject.sim);
  const text = readFileSync(new URL(`../fixtures/tapes/${file}`, import.meta.url), 'utf8');
  for (const tape of JSON.parse(text)) {
    test(`${file} plays as recorded: ${tape.name}`, () => {
      assert.deepEqual(play(subject, tape), tape.log);
    });
  }
}
