import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import PACKAGE from '../../../package.json';
import * as headless from '../../../src/headless.js';
import { missing, missingMembers, NAMES, SECOND_NAMES } from '../../released.js';
import { exportsAmong } from './exports.js';
import { survey } from './survey.js';

/** A survey stops once it has met every name, so only a failure plays this many. */
const MOST_RUNS = 12;

function sourceOf(entry) {
  const source = PACKAGE.exports[entry].default.replace(/^\.\/dist(.*)js$/, '../../../src$1ts');
  return fileURLToPath(new URL(source, import.meta.url));
}

const SERVER = fileURLToPath(new URL('../../../leaderboard/src/index.ts', import.meta.url));

describe('the released entries', () => {
  const releases = { first: NAMES.entries, second: SECOND_NAMES.entries };
  const modules = Object.values(releases).flatMap((entries) =>
    Object.keys(entries).filter((entry) => entries[entry].values?.length),
  );
  const exportsOf = exportsAmong([...modules.map(sourceOf), SERVER]);

  for (const [release, entries] of Object.entries(releases)) {
    for (const [entry, { values = [], types = [] }] of Object.entries(entries)) {
      it(`still have ${entry}, with the exports of the ${release} release`, () => {
        assert.ok(PACKAGE.exports[entry]);
        if (values.length === 0) return;
        assert.deepEqual(missing([...values, ...types], exportsOf(sourceOf(entry))), []);
      });
    }
  }

  it("still have the server's exports", () => {
    const { values, types } = SECOND_NAMES.server;
    assert.deepEqual(missing([...values, ...types], exportsOf(SERVER)), []);
  });

  it("keep the second release's members of games, runs and verified replays", () => {
    const { games, run: runMembers, verified } = SECOND_NAMES.headless;
    for (const [name, members] of Object.entries(games)) {
      const game = headless[name];
      const run = game.start({ seed: 1 });
      assert.deepEqual(missingMembers(members, game), []);
      assert.deepEqual(missingMembers(runMembers, run), []);
      assert.deepEqual(missingMembers(verified, game.verify(run.exportReplay())), []);
    }
  });

  it('keep the value of each input bit', () => {
    const { Input, deepMiner } = headless;
    assert.deepEqual({ ...Input, ...NAMES.headless.Input }, Input);
    assert.deepEqual({ ...deepMiner.Buy, ...NAMES.headless.Buy }, deepMiner.Buy);
  });
});

for (const released of Object.values(NAMES.games)) {
  const game = headless[released.headless];

  describe(`the released names of ${released.headless}`, () => {
    it('are on the game, and on its runs and pilots', () => {
      const { paces, skills, ...members } = NAMES.headless;
      assert.deepEqual(missingMembers(members.game, game), []);
      for (const pace of paces)
        assert.deepEqual(missingMembers(members.run, game.start({ seed: 1, pace })), []);
      for (const skill of skills)
        assert.deepEqual(missingMembers(members.pilot, game.pilot({ skill })), []);
    });

    it('all turn up in play: reasons, causes, and the fields of events, views and thoughts', () => {
      const isMine = game === headless.deepMiner;
      // No pilot sells every ore, so a browser test sells them from a save.
      const kinds = ['causes', 'observe', 'thought', ...(isMine ? [] : ['reasons'])];
      const unmet = new Set([
        ...kinds.flatMap((kind) => released[kind].map((name) => `${kind}: ${name}`)),
        ...NAMES.headless.runEvents.map((name) => `runEvents: ${name}`),
      ]);
      const note = (kind, name) => unmet.delete(`${kind}: ${name}`);
      // A mine has one start and takes long to get through. The other games vary by stage.
      for (let seed = 0; seed < MOST_RUNS && unmet.size > 0; seed++) {
        const options = { seed, startStage: isMine ? 1 : 1 + 4 * (seed % 3) };
        const play = survey(game, options, isMine ? 150_000 : 10_000, note);
        while (unmet.size > 0 && !play.next().done);
      }
      assert.deepEqual([...unmet], []);
    });
  });
}
