import assert from 'node:assert/strict';
import { test } from 'node:test';
import { opposite } from '../../../src/core/direction.js';
import { Input } from '../../../src/core/input.js';
import { BasicPlanner } from '../../../src/games/digger/ai/basic-planner.js';
import { ExpertPlanner } from '../../../src/games/digger/ai/expert/planner.js';
import { DiggerPilot } from '../../../src/games/digger/ai/pilot.js';
import { CAPTIONS, digger, diggerSim } from '../../../src/games/digger/game.js';
import { scene } from './scene.js';

/** Returns each thought that the pilot had, in order. */
function fly(game, ticks, planner = new ExpertPlanner()) {
  const pilot = new DiggerPilot(planner);
  const thoughts = new Set();
  for (let i = 0; i < ticks && game.state.phase === 'playing'; i++) {
    game.hold(pilot.act(game.state), 1);
    thoughts.add(pilot.thought);
  }
  return [...thoughts];
}

const isDeath = ({ type }) => type === 'death';

function unarmed(rows) {
  const game = scene(rows);
  game.state.digger.rechargeTicks = game.state.difficulty.rechargeTicks;
  return game;
}

test('it lays a trap, and marks where the bag will strike', () => {
  const game = unarmed(['....$', '.....', '....D', '....#', '....#', '....#', 'N####']);
  const trap = fly(game, 240).find(({ reason }) => reason === CAPTIONS.thoughtTrap);
  const [crush] = game.all('crush');
  assert.deepEqual(trap.target, { x: Math.round(crush.at.x), y: Math.round(crush.at.y) });
  assert.deepEqual(game.all('death'), []);
});

test('it digs a bag loose for its gold', () => {
  const game = scene(['..$', '...', 'D##']);
  const thoughts = fly(game, 300);
  assert.ok(game.awards().includes('gold 500'));
  assert.ok(thoughts.some(({ reason }) => reason === CAPTIONS.thoughtGold));
});

test('it takes a row of eight from one end, where the basic pilot breaks into the middle', () => {
  const rows = ['********', '..D'];
  const [expert, basic] = [scene(rows), scene(rows)];
  const thoughts = fly(expert, 260);
  fly(basic, 260, new BasicPlanner());
  assert.deepEqual([expert.all('streak').length, basic.all('streak').length], [1, 0]);
  assert.ok(thoughts.some(({ reason }) => reason === CAPTIONS.thoughtStreak));
});

test('it leaves the last emerald until it has had the cherry', () => {
  const game = scene([...Array(8).fill(''), '.............D']);
  game.state.spawnTicks = 200;
  game.state.monstersWaiting = 1;
  const thoughts = fly(game, 500);
  assert.equal(thoughts[0].reason, CAPTIONS.thoughtLurk);
  assert.equal(game.awards()[0], 'cherry 1000');
});

test('handed the controls 2 to 3 s before each death of the basic pilot, it lives', () => {
  const [run, basic] = [
    digger.start({ seed: 'rescue', startStage: 10 }),
    digger.pilot({ skill: 'basic' }),
  ];
  const eachSecond = [];
  while (!run.over) {
    if (run.tick % 60 === 0) eachSecond.push(run.clone());
    if (!run.step(basic.act(run)).some(isDeath)) continue;
    const [retry, expert] = [eachSecond.at(-3), digger.pilot()];
    while (retry.tick < run.tick + 120) assert.ok(!retry.step(expert.act(retry)).some(isDeath));
  }
});

test('with no way out it still acts', () => {
  const game = unarmed(['DN', 'N']);
  fly(game, 60);
  assert.equal(game.all('death').length, 1);
});

test('it clears a hard level within its budget, along the routes it shows, seldom turning back', (t) => {
  const { step } = diggerSim;
  let steps = 0;
  diggerSim.step = (...parts) => (steps++, step(...parts));
  t.after(() => (diggerSim.step = step));

  const [run, pilot] = [digger.start({ seed: 'hard', startStage: 10 }), digger.pilot()];
  let [heading, reversals] = [Input.None, 0];
  while (run.stage === 10 && !run.over && run.tick < 7200) {
    steps = 0;
    const input = pilot.act(run);
    assert.ok(steps <= 1500, `${steps} steps in one act`);
    const { player } = run.observe();
    run.step(input);
    const after = run.observe().player;
    if (input & Input.Action || (after.x === player.x && after.y === player.y)) continue;
    const [next] = pilot.thought.route;
    const gap = ({ x, y }) => Math.abs(x - next.x) + Math.abs(y - next.y);
    assert.ok(gap(after) < gap(player), `off its route at tick ${run.tick}`);
    if (heading && input === opposite(heading)) reversals++;
    heading = input;
  }
  assert.equal(run.stage, 11);
  assert.ok(reversals < run.tick / 400, `${reversals} reversals in ${run.tick} ticks`);
});
