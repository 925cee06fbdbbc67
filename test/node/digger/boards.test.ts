import assert from 'node:assert/strict';
import { test } from 'node:test';
import { advance } from '../../../src/core/sim.js';
import { seconds } from '../../../src/core/time.js';
import { BasicPlanner } from '../../../src/games/digger/ai/basic-planner.js';
import { DiggerPilot } from '../../../src/games/digger/ai/pilot.js';
import { digger, diggerSim } from '../../../src/games/digger/game.js';
import { layBoard } from '../../../src/games/digger/sim/board.js';
import { MAPS } from '../../../src/games/digger/sim/maps.js';
import { vary } from '../../../src/games/digger/sim/variation.js';

const seeds = (count) => Array.from({ length: count }, (_, index) => `board-${index}`);
const mirror = (map) => map.map((row) => [...row].reverse().join(''));
const placesOf = (map, letter) =>
  map.flatMap((row, y) => [...row].flatMap((each, x) => (each === letter ? [{ x, y }] : [])));
const gap = (one, other) => Math.abs(one.x - other.x) + Math.abs(one.y - other.y);

/** The board that a player sees, in the letters of a map. */
function lettersOf({ tunnels, emeralds, bags }) {
  const map = tunnels.map((row) => row.map((ways) => (ways ? '#' : '.')));
  for (const { x, y } of emeralds) map[y][x] = '*';
  for (const { x, y } of bags) map[y][x] = '$';
  return map.map((row) => row.join(''));
}

const boardOf = (seed, startStage = 1, pace = 'standard') =>
  lettersOf(digger.start({ seed, startStage, pace }).observe());

/** A hundred boards of each design, each with its design turned the same way. */
const BOARDS = seeds(50).flatMap((seed) =>
  Array.from({ length: 12 }, (_, index) => {
    const written = MAPS[index % MAPS.length];
    const { map, lair } = vary(written, seed, index + 1);
    return { seed, stage: index + 1, map, lair, design: lair === 0 ? mirror(written) : written };
  }),
);

test('30 seeds give at least 25 first boards, about half of them mirror images', () => {
  const boards = seeds(30).map((seed) => boardOf(seed));
  assert.ok(new Set(boards.map(String)).size >= 25);
  const mirrored = boards.filter(([top]) => top.startsWith('#')).length;
  assert.ok(mirrored >= 8 && mirrored <= 22, `${mirrored} mirror images`);
});

test('bags and emeralds both vary, in every design', () => {
  MAPS.forEach((design) => {
    const boards = BOARDS.filter((board) => board.design === design);
    for (const letter of '$*') {
      const layouts = new Set(boards.map(({ map }) => JSON.stringify(placesOf(map, letter))));
      // The hearts leave only two emeralds free to move.
      assert.ok(layouts.size >= 10, `${layouts.size} layouts of ${letter}`);
    }
  });
});

test('a board depends on seed and stage, and not on the pace or the play before it', () => {
  const [run, pilot] = [digger.start({ seed: 'same' }), digger.pilot({ skill: 'basic' })];
  while (run.stage === 1 && !run.over) run.step(pilot.act(run));
  for (let tick = 0; tick < seconds(2); tick++) run.step(0);
  assert.deepEqual(lettersOf(run.observe()), boardOf('same', 2, 'relaxed'));
  assert.notDeepEqual(boardOf('same', 2), boardOf('same', 8));
});

test("a board keeps its design's tunnels and counts, a row of eight, and all but five emeralds", () => {
  for (const { seed, stage, map, design } of BOARDS) {
    assert.deepEqual(boardOf(seed, stage), map);
    assert.deepEqual(placesOf(map, '#'), placesOf(design, '#'));
    for (const letter of '$*')
      assert.equal(placesOf(map, letter).length, placesOf(design, letter).length);
    assert.ok(placesOf(design, '*').filter(({ x, y }) => map[y][x] !== '*').length <= 5);
    const columns = [...map[0]].map((_, x) => map.map((row) => row[x]).join(''));
    assert.ok([...map, ...columns].some((line) => line.includes('********')));
  }
});

test('the two hearts stay whole', () => {
  const hearts = placesOf(MAPS[1], '*').filter(({ y }) => y >= 4 && y <= 7);
  for (const { map, stage } of BOARDS.filter(({ stage }) => stage % 6 === 2))
    for (const { x, y } of hearts) assert.equal(map[y][x], '*', `stage ${stage}`);
});

test('every emerald can be dug to without moving a bag', () => {
  for (const { map } of BOARDS) {
    const left = map.map((row) => [...row]);
    const dig = (x, y) => {
      if (!left[y]?.[x] || left[y][x] === '$') return;
      left[y][x] = '$';
      for (const step of [-1, 1]) {
        dig(x + step, y);
        dig(x, y + step);
      }
    };
    dig(7, 9);
    assert.ok(!left.flat().includes('*'), map.join('\n'));
  }
});

test('the basic pilot takes every emerald of every design when no monster comes', () => {
  for (const { seed, stage } of BOARDS.slice(0, 24)) {
    const state = diggerSim.start({ seed, pace: 'standard', startStage: stage });
    const pilot = new DiggerPilot(new BasicPlanner());
    while (state.stage === stage && !state.over && state.tick < seconds(180)) {
      state.spawnTicks = 2;
      advance(diggerSim, state, pilot.act(state), []);
    }
    assert.equal(state.emeraldsLeft, 0, `${seed}, stage ${stage}`);
  }
});

test('no bag falls by itself', () => {
  for (const { seed, stage } of BOARDS) {
    const run = digger.start({ seed, startStage: stage });
    const { bags } = run.observe();
    while (run.tick < seconds(4)) run.step(0);
    assert.deepEqual(run.observe().bags, bags);
  }
});

test('monsters and the cherry come in at the corner that the tunnel leads to', () => {
  for (const { seed, stage, map, lair } of BOARDS.slice(0, 24)) {
    const state = diggerSim.start({ seed, pace: 'standard', startStage: stage });
    state.monstersWaiting = 1;
    while (state.monsters.length === 0) advance(diggerSim, state, 0, []);
    const { monsters, cherry } = diggerSim.observe(state);
    assert.equal(map[0][lair], '#');
    assert.deepEqual([monsters, cherry], [[{ x: lair, y: 0, kind: 'nobbin' }], { x: lair, y: 0 }]);
    Object.assign(state.digger, { x: state.monsters[0].x, y: 0 });
    const events = [];
    advance(diggerSim, state, 0, events);
    assert.equal(events[0].reason, 'cherry');
  }
});

test('no board has more bags resting on emeralds than its design', () => {
  const traps = (map) => placesOf(map, '$').filter(({ x, y }) => map[y + 1]?.[x] === '*').length;
  for (const { map, design } of BOARDS) assert.ok(traps(map) <= traps(design));
});

test('level 1 is gentle: no bag near the start, 9 s to look round, and few deaths', () => {
  for (const seed of seeds(100)) {
    assert.ok(placesOf(boardOf(seed), '$').every((bag) => gap(bag, { x: 7, y: 9 }) >= 3));
    const run = digger.start({ seed });
    while (run.tick < seconds(9)) run.step(0);
    assert.equal(run.lives, 3);
  }
  const deaths = seeds(30).filter((seed) => {
    const [run, pilot] = [digger.start({ seed }), digger.pilot({ skill: 'basic' })];
    while (run.stage === 1 && run.lives === 3) run.step(pilot.act(run));
    return run.stage === 1;
  });
  assert.ok(deaths.length <= 3, `the basic pilot died on ${deaths}`);
});

test('a map is laid exactly as it is written, with the lair at the top right', () => {
  for (const { seed, stage } of BOARDS.slice(0, 12)) {
    const state = diggerSim.start({ seed, pace: 'standard', startStage: stage });
    layBoard(state, MAPS[2]);
    assert.deepEqual([lettersOf(diggerSim.observe(state)), state.lair], [MAPS[2], 14]);
  }
});
