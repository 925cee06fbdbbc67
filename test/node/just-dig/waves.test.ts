import assert from 'node:assert/strict';
import { test } from 'node:test';
import { justDig, digSim } from '../../../src/games/just-dig/game.js';
import { START, carve } from '../../../src/games/just-dig/sim/board.js';
import { faultsOf, layoutOf } from '../../../src/games/just-dig/sim/waves.js';
import { stepWithEffects } from '../../effects.js';

const waves = Array.from({ length: 30 }, (_, index) => index + 1);

test('waves 1 to 30 of 200 seeds pass the validator, and all six families come up', () => {
  const families = new Set();
  for (let seed = 0; seed < 200; seed++) {
    for (const wave of waves) {
      const layout = layoutOf(`${seed}`, wave);
      assert.deepEqual(faultsOf(layout, wave), []);
      families.add(layout.family);
    }
  }
  assert.deepEqual([...families].sort(), [
    'crossedLoops',
    'crossroads',
    'first',
    'ladder',
    'pockets',
    'rings',
    'switchbacks',
  ]);
});

test('the validator names each kind of unfair wave', () => {
  const fair = layoutOf('any', 1);
  const undermined = fair.tunnels.slice();
  carve(undermined, fair.rocks[0] + 13);
  const cases = [
    [{ tunnels: fair.tunnels.with(1, 0) }, 'the start is not open'],
    [{ rocks: [START - 1, START + 1, START + 13] }, 'a critter cannot be dug to'],
    [{ opening: ['nib', 'puffin'] }, 'the pressure is over the cap'],
    [{ tunnels: undermined }, 'a rock hangs over a tunnel'],
    [{ dens: [START + 13, START + 26] }, 'a den is too near the start'],
  ];
  for (const [change, fault] of cases)
    assert.ok(faultsOf({ ...fair, ...change }, 1).includes(fault), fault);
});

test('wave 1 is the same for every seed, and the others are not', () => {
  assert.deepEqual(layoutOf('a', 1), layoutOf('b', 1));
  assert.notDeepEqual(layoutOf('a', 2), layoutOf('b', 2));
});

test('rosters grow from 2 Nibs to 8 critters, with Puffins from wave 3 and Mottles from wave 4', () => {
  const rosters = [1, 2, 3, 4, 10, 30]
    .map((wave) => layoutOf('roster', wave))
    .map(({ opening, queue }) => [...opening, ...queue]);
  assert.deepEqual(
    rosters.map(({ length }) => length),
    [2, 3, 3, 4, 8, 8],
  );
  assert.deepEqual(
    rosters.map((roster) => new Set(roster).size),
    [1, 1, 2, 3, 3, 3],
  );
});

test('a seed gives the same boards however it is played', () => {
  const board = ({ critters, ...view }) => ({
    ...view,
    critters: critters.map(({ kind, x, y }) => [kind, x, y]),
  });
  for (const luck of [1, 2]) {
    const run = justDig.start({ seed: 'boards' }).clone({ luck });
    const pilot = justDig.pilot({ skill: 'basic' });
    for (let tick = 0; tick < 100 * luck; tick++) run.step(4 * luck);
    for (let checked = 1; checked < 6;) {
      assert.ok(!run.over);
      if (!stepWithEffects(digSim, run, pilot.act(run)).some(({ type }) => type === 'ready'))
        continue;
      assert.deepEqual(
        board(run.observe()),
        board(justDig.start({ seed: 'boards', startStage: ++checked }).observe()),
      );
    }
  }
});
