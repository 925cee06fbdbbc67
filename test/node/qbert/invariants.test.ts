import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { below, randomFrom } from '../../../src/core/random.js';
import { advance } from '../../../src/core/sim.js';
import { qbertSim } from '../../../src/games/qbert/sim/index.js';
import { BUTTONS, CELLS, NO_CUBE, neighbour } from '../../../src/games/qbert/sim/pyramid.js';
import { TUNING } from '../../../src/games/qbert/sim/tuning.js';

function checkState(state) {
  const { hero, enemies, cubes, course, phase } = state;
  for (const hopper of [hero, ...enemies]) assert.ok(CELLS[hopper.cube], 'off the pyramid');
  const timers = enemies.flatMap(({ hop, rest, arrival }) => [hop, rest, arrival]);
  for (const ticks of [...timers, hero.hop, hero.ride, state.frozenTicks, state.phaseTicks])
    assert.ok(Number.isInteger(ticks) && ticks >= 0);
  assert.ok(hero.hop <= TUNING.heroHop && enemies.every(({ hop }) => hop < TUNING.enemyHop));
  assert.equal(new Set(enemies.map(({ id }) => id)).size, enemies.length);
  assert.ok(enemies.filter(({ kind }) => kind === 'egg' || kind === 'coily').length <= 1);
  assert.ok(
    cubes.length === 28 && cubes.every((colour) => colour >= 0 && colour <= course.rule.goal),
  );
  assert.equal(
    cubes.every((colour) => colour === course.rule.goal),
    phase === 'cleared',
  );
  assert.equal(state.deathCause !== null, phase === 'dying');
}

/** The most that a round's cubes, catches and discs can pay, however long it lasts. */
function checkTakings({ course }, awards) {
  const of = (...reasons) => awards.filter(({ reason }) => reasons.includes(reason));
  assert.ok(of('cube').length <= 28 * course.rule.goal);
  assert.ok(of('ball', 'slick').length <= 3);
  assert.ok(of('lure', 'disc').length <= 2);
}

/** Mostly hops that stay on the pyramid, so that rounds get somewhere; now and then any buttons. */
function randomInput({ hero }, buttons) {
  if (below(buttons, 400) === 0) return below(buttons, 32);
  const heading = below(buttons, 4);
  return hero.hop === 0 && neighbour(hero.cube, heading) !== NO_CUBE ? BUTTONS[heading] : 0;
}

test('random input keeps the invariants on any stage', () => {
  const stages = fc.oneof(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 9, max: 99 }));
  const seen = new Set();
  const property = fc.property(
    fc.string(),
    fc.constantFrom('standard', 'relaxed'),
    stages,
    (seed, pace, startStage) => {
      const state = qbertSim.start({ seed, pace, startStage });
      const buttons = randomFrom(seed, 'buttons');
      let awards = [];
      for (let tick = 0; tick < 15_000; tick++) {
        const [events, before] = [[], state.cubes.join()];
        state.lives = 3;
        advance(qbertSim, state, randomInput(state, buttons), events);
        if (events.length === 0)
          assert.equal(state.cubes.join(), before, 'a silent change of colour');
        if (events.length > 0 || tick % 7 === 0) checkState(state);
        for (const event of events) {
          seen.add(event.type);
          if (event.type === 'score') checkTakings(state, (awards = [...awards, event]));
          if (event.type === 'stageclear') awards = [];
        }
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 24 });
  for (const type of ['stageclear', 'fall', 'caught', 'board', 'hatch', 'freeze', 'uncolour'])
    assert.ok(seen.has(type), `no run came to ${type}`);
});
