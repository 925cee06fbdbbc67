import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PACES } from '../../../src/core/game.js';
import { Input } from '../../../src/core/input.js';
import { below, pick, randomFrom } from '../../../src/core/random.js';
import { advance } from '../../../src/core/sim.js';
import { seconds } from '../../../src/core/time.js';
import { BasicPlanner } from '../../../src/games/digger/ai/basic-planner.js';
import { DiggerPilot } from '../../../src/games/digger/ai/pilot.js';
import { digger, diggerSim } from '../../../src/games/digger/game.js';
import { layBoard } from '../../../src/games/digger/sim/board.js';
import { MAPS } from '../../../src/games/digger/sim/maps.js';
import { idleContract } from '../idle-contract.js';
import { scene } from './scene.js';

const { Right, None } = Input;
const SWEEP = Number(process.env.SWEEP ?? 1);

/** The nobbin has a route to the digger, but it begins by leading away, so it circles instead. */
const LOOP = ['..#####', '..#...#', '..#.###', '..#.#.#', '..#.#N#', '..#', '..###D*'];

idleContract('Digger', digger, { lastStartStage: 12, pilotGames: 2 });

test('after 30 s with nothing taken, a nobbin that circles a loop digs its way in', () => {
  const game = scene(LOOP);
  assert.equal(game.until('morph'), seconds(30.75));
  game.until('killed');
  assert.equal(game.state.deathCause, 'hobbin');
});

test('five nobbins that circle the vault, well apart, arrive in the end', () => {
  const state = diggerSim.start({ seed: 'd2', pace: 'standard', startStage: 9 });
  layBoard(state, MAPS[2]);
  const pilot = new DiggerPilot(new BasicPlanner());
  while (state.tick < 1740) advance(diggerSim, state, pilot.act(state), []);
  while (state.patienceTicks > 0 && state.phase === 'playing') advance(diggerSim, state, None, []);
  assert.deepEqual([state.phase, state.monsters.length], ['playing', 5]);
  const late = state.tick + seconds(10);
  while (state.phase === 'playing' && state.tick < late) advance(diggerSim, state, None, []);
  assert.equal(state.deathCause, 'hobbin');
});

test('an emerald buys another 30 s, and so does a new life', () => {
  const game = scene(LOOP);
  game.hold(None, seconds(25));
  game.until('emerald', Right);
  assert.equal(game.until('morph'), seconds(30.75) - 1);
  game.until('ready');
  assert.equal(game.state.patienceTicks, seconds(30));
});

test('such a hobbin stays one until the digger takes something', () => {
  const game = scene(['.............#N', ...Array(8).fill(''), 'D*'], {
    level: 1,
    pace: 'relaxed',
  });
  game.state.patienceTicks = 1;
  game.until('morph');
  game.hold(None, seconds(10));
  assert.deepEqual([game.all('morph').length, game.view().monsters[0].kind], [1, 'hobbin']);
  game.until('emerald', Right);
  game.hold(None, seconds(5.5));
  assert.equal(game.view().monsters[0].kind, 'nobbin');
});

test('a monster under a bag buys no time', () => {
  const game = scene(['D.$', '..N', '..#']);
  const ticks = game.until('crush');
  assert.equal(game.state.patienceTicks, seconds(30) - ticks);
});

/** Anything from solid dirt to a maze or a heap of bags. */
function anyMap(random) {
  const mix = [...'.*$#'].flatMap((letter) => Array(1 + below(random, 12)).fill(letter));
  const map = MAPS[0].map((row) => [...row].map(() => pick(random, mix)));
  map[9][7] = map[0][14] = '#';
  return map.map((row) => row.join(''));
}

test('on any map, a player who presses nothing loses a life within three minutes', (context) => {
  let longest = 0;
  for (let index = 0; index < 300 * SWEEP; index++) {
    const random = randomFrom('any map', index);
    const options = { seed: `${index}`, pace: pick(random, PACES), startStage: 1 + (index % 10) };
    const state = diggerSim.start(options);
    const map = anyMap(random);
    layBoard(state, map);
    while (state.phase !== 'dying' && state.tick <= seconds(180))
      advance(diggerSim, state, None, []);
    assert.equal(state.phase, 'dying', `${JSON.stringify(options)}\n${map.join('\n')}`);
    longest = Math.max(longest, state.tick);
  }
  context.diagnostic(`${300 * SWEEP} maps, the longest ${(longest / seconds(1)).toFixed(1)} s`);
});
