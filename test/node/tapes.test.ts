import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileOf, GAMES, play, rulesOf } from '../tapes/tape.js';

const FOLDER = new URL('../fixtures/tapes/', import.meta.url);
const FILES = readdirSync(FOLDER).filter((file) => file.endsWith('.json'));

// For a new number, run `node --import tsx test/tapes/record.ts`.
test('there is one file of tapes for each rules number of each game, and no other', () => {
  const wanted = GAMES.flatMap(({ sim }) => rulesOf(sim).map((rules) => fileOf(sim, rules)));
  assert.deepEqual(FILES.toSorted(), wanted.toSorted());
});

// A failure here means that an outcome has changed: undo that, or raise the game's rules number
// and keep the old behaviour for the lower ones.
for (const subject of GAMES) {
  for (const rules of rulesOf(subject.sim)) {
    const file = fileOf(subject.sim, rules);
    if (!FILES.includes(file)) continue;
    for (const tape of JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8'))) {
      test(`${file} plays as recorded: ${tape.name}`, () => {
        assert.deepEqual(play(subject, tape, rules), tape.log);
      });
    }
  }
}
