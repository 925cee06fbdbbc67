/** Two diggers on one board. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { joinSeats } from '../../../src/core/input.js';
import { stateOf } from '../../../src/core/run.js';
import { diggerSim } from '../../../src/games/digger/sim/index.js';
import { newMonster } from '../../../src/games/digger/sim/monsters.js';
import { CELL, TUNING } from '../../../src/games/digger/sim/tuning.js';
import { digger, Input, justDig } from '../../../src/headless.js';
import { headlessContract, masher } from '../headless-contract.js';
import { idleContract } from '../idle-contract.js';

const { None, Up, Left, Right, Action } = Input;

const pair = {
  ...digger,
  start: (options) => digger.start(options && { ...options, players: 2 }),
  pilot(options) {
    const pilots = [0, 1].map((seat) => digger.pilot({ ...options, seat }));
    return {
      act: (run) =>
        joinSeats(
          pilots.map((pilot) => pilot.act(run)),
          2,
        ),
      get thought() {
        return pilots[0].thought ?? pilots[1].thought;
      },
    };
  },
};

headlessContract('Two diggers', pair, {
  reasons: ['emerald', 'streak', 'gold', 'shot', 'crush', 'eat', 'cherry'],
  causes: ['nobbin', 'hobbin', 'bag'],
  fields: { score: ['points', 'reason', 'seat'], death: ['cause', 'seat'] },
});
idleContract('Two diggers', pair, {
  lastStartStage: 12,
  idleGames: 3,
  heldGames: 1,
  pilotGames: 1,
});

/** In play on a map whose last rows are given, with no monster to come. */
function inPlay(lastRows, options) {
  const filler = Array(9 - lastRows.length).fill('.'.repeat(15));
  const levels = ['*............##', ...filler, ...lastRows].join('\n');
  const run = pair.start({ seed: 'a', levels, ...options });
  const state = stateOf(diggerSim, run);
  Object.assign(state, { phase: 'playing', spawnTicks: 1e6 });
  const hold = (inputs, ticks) => Array.from({ length: ticks }, () => run.step(inputs)).flat();
  function addNobbin(x) {
    state.monsters.push({ ...newMonster(state.nextId++, x * CELL, 9 * CELL), arrivalTicks: 0 });
    return state.monsters.at(-1);
  }
  return {
    run,
    state,
    hold,
    addNobbin,
    of: (field) => run.observe().players.map((each) => each[field]),
  };
}
const OPEN = ['#'.repeat(15)];

test('only Digger takes two players, and a pilot needs its seat', () => {
  assert.throws(() => justDig.start({ seed: 'a', players: 2 }), /^RangeError: players/);
  assert.throws(() => digger.start({ seed: 'a', players: 3 }), /^RangeError: players/);
  assert.throws(() => justDig.pilot({ seat: 1 }), /^RangeError: seat/);
  assert.throws(() => digger.pilot({ seat: 1 }).act(digger.start({ seed: 'a' })), /no second seat/);
});

test('they start back to back, and each has inputs and points of their own', () => {
  const { run, hold, of } = inPlay(['...***###*.....']);
  assert.deepEqual(
    [of('x'), of('facing'), of('lives'), run.lives],
    [[6, 8], ['left', 'right'], [3, 3], 6],
  );
  const seats = hold([Left, Right], 60).map(({ seat }) => seat);
  assert.deepEqual([seats.sort(), of('score'), run.score], [[0, 0, 0, 1], [75, 25], 100]);
  assert.deepEqual(run.observe().player, { x: 3, y: 9, facing: 'left' });
});

test('monsters hunt the nearer, who comes back protected while the other plays on', () => {
  const { state, hold, of, addNobbin } = inPlay(OPEN);
  addNobbin(10);
  assert.deepEqual(hold([None, None], 45), [{ type: 'death', cause: 'nobbin', seat: 1 }]);
  state.monsters.length = 0;
  hold([Left, Left], 20);
  assert.deepEqual(
    [of('x'), of('lives')],
    [
      [5, 8],
      [3, 2],
    ],
  );
  hold([None, None], state.team.other.downTicks);
  for (let tick = 1; tick < TUNING.team.shield; tick++) {
    addNobbin(8);
    assert.deepEqual(hold([None, None], 1), []);
    state.monsters.length = 0;
  }
  addNobbin(8);
  assert.deepEqual([hold([None, None], 1).length, of('lives')], [1, [3, 1]]);
});

test('a fireball passes through a partner, and each has their own', () => {
  const { state, hold, addNobbin } = inPlay(OPEN);
  addNobbin(14);
  addNobbin(0);
  const events = [...hold([Right | Action, Left | Action], 1), ...hold([None, None], 90)];
  assert.deepEqual(events.map(({ reason, seat }) => `${reason} ${seat}`).sort(), [
    'shot 0',
    'shot 1',
  ]);
  assert.equal(state.lives, 6);
});

test('a bag crushes either, and either can hold one up', () => {
  for (const seat of [0, 1]) {
    const { hold } = inPlay([
      seat ? '........$......' : '......$........',
      '.'.repeat(15),
      '#'.repeat(15),
    ]);
    const inputs = [None, None].with(seat, Up);
    assert.deepEqual(hold(inputs, 300), []);
    assert.deepEqual(hold([None, None], 120), [{ type: 'death', cause: 'bag', seat }]);
  }
});

test('the run ends when both are out, and a new life brings one back', () => {
  const { run, state, hold, of, addNobbin } = inPlay(['....*##########'], { startLives: 1 });
  addNobbin(8);
  hold([None, None], 1);
  state.monsters.length = 0;
  hold([None, None], 400);
  assert.deepEqual([run.over, of('lives')], [false, [1, 0]]);
  state.nextLifeAt = 25;
  hold([Left, None], 40);
  hold([None, Right], TUNING.team.shield);
  assert.deepEqual([of('lives'), of('x')[1]], [[1, 1], 14]);
  for (const x of of('x')) addNobbin(x);
  const types = hold([None, None], 400).map(({ type }) => type);
  assert.deepEqual(types, ['death', 'death', 'gameover']);
});

test("each seat's points and lives add up, and the replay verifies", () => {
  for (const seed of ['a', 'b', 'c']) {
    const run = pair.start({ seed, timeLimit: 90 });
    const [pilot, hand] = [digger.pilot({ skill: 'basic', seat: 1 }), masher(seed)];
    const scores = [0, 0];
    while (!run.over) {
      for (const { points = 0, seat = 0 } of run.step([hand.act(), pilot.act(run)]))
        scores[seat] += points;
      const { players } = run.tick % 50 === 0 ? run.observe() : {};
      if (players)
        assert.deepEqual(
          [players.map(({ score }) => score), players[0].lives + players[1].lives],
          [scores, run.lives],
        );
    }
    const replay = run.exportReplay();
    const { players, score } = digger.verify(replay);
    assert.deepEqual([players, score, replay.slice(0, 5)], [2, run.score, 'ArcRC']);
    const again = digger.start(digger.inspect(replay));
    for (const [input, ticks] of digger.inspect(replay).inputs())
      for (let tick = 0; tick < ticks; tick++) again.step(input);
    assert.equal(again.hash(), run.hash());
  }
});

for (const skill of ['basic', 'expert']) {
  test(`two ${skill} pilots go for different emeralds`, () => {
    const { run, of } = inPlay(['..**#######**..']);
    const pilots = pair.pilot({ skill });
    while (run.score < 100 && run.tick < 600) run.step(pilots.act(run));
    assert.deepEqual(of('score'), [50, 50]);
  });
}
