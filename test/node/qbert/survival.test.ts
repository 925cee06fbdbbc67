import assert from 'node:assert/strict';
import { test } from 'node:test';
import { logarithm } from '../../../src/core/math.js';
import { below, pick, randomFrom } from '../../../src/core/random.js';
import { stateOf, SimRun } from '../../../src/core/run.js';
import { advance, fork } from '../../../src/core/sim.js';
import { Forecast } from '../../../src/games/qbert/ai/forecast.js';
import { movesFrom } from '../../../src/games/qbert/ai/moves.js';
import { threatsAmong } from '../../../src/games/qbert/ai/safety.js';
import { Survival } from '../../../src/games/qbert/ai/survival.js';
import { qbert, qbertSim } from '../../../src/games/qbert/game.js';
import { BUTTONS, CELLS } from '../../../src/games/qbert/sim/pyramid.js';
import { NEVER, scene } from './scene.js';

const KINDS = ['dark-ball', 'dark-ball', 'ugg', 'wrongway', 'light-ball', 'slick'];

/** Coily and up to three others, scattered and at any point of their hops. No more come. */
function crowdedPosition(random) {
  const place = () => Object.values(pick(random, CELLS));
  const discs = [{ side: pick(random, ['left', 'right']), row: 1 + below(random, 6) }];
  const { state, add, hold } = scene({ stage: 1 + below(random, 16), at: place(), discs });
  for (const kind of ['coily', ...Array.from({ length: 3 }, () => pick(random, KINDS))])
    add(kind, place(), { rest: below(random, 25) });
  hold(0, 1 + below(random, 25));
  return state.phase === 'playing' ? state : crowdedPosition(random);
}

/** The policy that the percentage assumes: after the first move, always the safest. */
function safestMove(state, depth) {
  const forecast = new Forecast(state.course);
  const { discs } = state;
  const moves = movesFrom(state.hero, discs);
  const odds = new Survival(forecast, discs).oddsOf(
    moves,
    threatsAmong(forecast.nodesOf(state)),
    depth,
  );
  return moves[odds.indexOf(Math.max(...odds))];
}

function survivingShare(position, heading, depth) {
  const policy = new Map();
  const first = movesFrom(position.hero, position.discs).find((move) => move.heading === heading);
  let survivors = 0;
  for (let luck = 0; luck < 1000; luck++) {
    const state = fork(qbertSim, position, luck);
    for (let left = depth, move = first; left > 0 && state.phase === 'playing'; left--) {
      if (left < depth) {
        const key = JSON.stringify([
          left,
          state.hero,
          state.enemies,
          state.frozenTicks,
          state.discs,
        ]);
        move = policy.get(key) ?? safestMove(state, left);
        policy.set(key, move);
      }
      for (let tick = 0; tick < move.frames.length; tick++) {
        state.coilyTicks = state.spawnTicks = NEVER;
        advance(qbertSim, state, tick === 0 ? (BUTTONS[move.heading] ?? 0) : 0, []);
      }
    }
    if (state.lives === position.lives) survivors++;
  }
  return survivors / 1000;
}

test('the survival percentage is within 5 points of what 1,000 lucks show, on 30 positions', (t) => {
  const random = randomFrom('survival');
  const errors = [];
  while (errors.length < 30) {
    const run = new SimRun(qbertSim, crowdedPosition(random));
    const pilot = qbert.pilot({ skill: 'basic' });
    pilot.act(run);
    const { moves, depth } = pilot.thought;
    const move = moves.find(({ survival }) => survival >= 0.1 && survival <= 0.9);
    if (move)
      errors.push(
        Math.abs(move.survival - survivingShare(stateOf(qbertSim, run), move.heading, depth)),
      );
  }
  t.diagnostic(`worst error ${Math.max(...errors).toFixed(3)}`);
  assert.ok(Math.max(...errors) <= 0.05);
});

test('a search that runs out of steps reports nothing, not safety', () => {
  const { state, add } = scene({ at: [4, 2] });
  add('dark-ball', [1, 0]);
  const forecast = new Forecast(state.course);
  const survival = new Survival(forecast, []);
  assert.equal(survival.oddsOf(movesFrom(state.hero, []), forecast.nodesOf(state), 6, 20), null);
});

test('the exact logarithm agrees with the built-in one', () => {
  for (const value of [1e-9, 0.03, 0.5, 0.99, 1, 7])
    assert.ok(Math.abs(logarithm(value) - Math.log(value)) < 1e-12);
});
