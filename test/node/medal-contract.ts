/** What the medals of every built-in game must meet. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import type { Game } from '../../src/core/game.js';
import { MedalTracker } from '../../src/core/medals.js';
import { readReplay } from '../../src/core/replay/format.js';
import { playThrough } from '../../src/core/replay/verify.js';
import type { RunState, SimRules } from '../../src/core/sim.js';

export interface MedalFixture {
  /** The replay of a run that earns the medal. */
  earns: string;
  /** The replay of a near miss. */
  misses: string;
  /** How it misses. It ends the test's name: "is missed by a run that …". */
  how: string;
  /** The count that the near miss gets to, for a medal that counts. */
  reaches?: number;
}

const FEWEST_MEDALS = 12;
const LONGEST_NAME = 16;

export function medalContract(
  game: Pick<Game, 'verify'>,
  sim: SimRules<RunState>,
  labels: Readonly<Record<string, string>>,
  fixtures: Readonly<Record<string, MedalFixture>>,
): void {
  const ids = (sim.medals ?? []).map(({ id }) => id);

  describe(`the medals of ${sim.name}`, () => {
    it('are twelve or more, each with its own id and recorded runs', () => {
      assert.ok(ids.length >= FEWEST_MEDALS);
      assert.deepEqual(Object.keys(fixtures).sort(), [...ids].sort());
    });

    for (const [id, { earns, misses, how, reaches }] of Object.entries(fixtures)) {
      it(`${id} has a short name and a goal of one sentence`, () => {
        const key = id.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
        assert.ok(labels[`${key}Medal`].length <= LONGEST_NAME);
        assert.doesNotMatch(labels[`${key}Medal`], /.[A-Z]/, 'only its first letter is a capital');
        assert.match(labels[`${key}Goal`], /^[^.]+\.?$/);
      });

      it(`${id} is earned by its recorded run`, () => {
        assert.ok(game.verify(earns).medals.includes(id));
      });

      it(`${id} is missed by a run that ${how}`, () => {
        assert.ok(!game.verify(misses).medals.includes(id));
        if (reaches === undefined) return;
        const tracker = new MedalTracker(sim.medals);
        playThrough(sim, readReplay(sim, misses), tracker);
        assert.equal(tracker.counts[id], reaches);
      });
    }
  });
}
