/** Every promise of fair play, checked on each tick of random play from what a player can observe. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { below, pick, randomFrom } from '../../../src/core/random.js';
import { SimRun } from '../../../src/core/run.js';
import { digEditorSupport } from '../../../src/games/just-dig/editor-support.js';
import { digSim } from '../../../src/games/just-dig/sim/index.js';
import { stepWithEffects } from '../../effects.js';
import { acceptedMaps } from '../random-levels.js';

const TELEGRAPH = { nib: 24, puffin: 54, mottle: 60 };
const WEIGHT = { nib: 1, puffin: 1.5, mottle: 1.5 };
const isAttacking = ({ action }) => action === 'telegraph' || action === 'attack';
/** A centre on a border is in both cells. */
const holds = (cell, { x, y }) => Math.abs(cell.x - x) <= 0.5 && Math.abs(cell.y - y) <= 0.5;
const cellsApart = (cell, { x, y }) =>
  Math.ceil(Math.abs(cell.x - x) - 0.499) + Math.ceil(Math.abs(cell.y - y) - 0.499);

function checkCaps({ critters, pressure }, stage) {
  const attackers = critters.filter(isAttacking);
  assert.ok(attackers.length <= 2, 'too many attackers');
  assert.ok(attackers.filter(({ kind }) => kind !== 'nib').length <= 1, 'too many specials');
  const kinds = critters.map(({ kind }) => kind);
  const extra = kinds.includes('puffin') && kinds.includes('mottle') ? 0.5 : 0;
  assert.equal(
    pressure,
    kinds.reduce((sum, kind) => sum + WEIGHT[kind], extra),
  );
  assert.ok(pressure <= (stage === 1 ? 2 : 5), 'pressure over the cap');
  const above = critters.filter(({ kind, action }) => kind !== 'mottle' || action !== 'attack');
  assert.equal(
    new Set(above.map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`)).size,
    above.length,
    'a shared cell',
  );
}

/** Follows one run. `seen` counts what came up, so that the test knows that it has tested something. */
function referee(run, seen, hasOwnLevels = false) {
  const stretch = run.pace === 'relaxed' ? 1.5 : 1;
  const count = (what) => (seen[what] = (seen[what] ?? 0) + 1);
  const since = new Map();
  let shakingSince = new Map();
  let before = run.observe();
  let wave = run.stage;

  function checkCritter(critter, now) {
    const old = before.critters.find(({ id }) => id === critter.id);
    const lasted = run.tick - since.get(critter.id);
    const hasMoved = old && (old.x !== critter.x || old.y !== critter.y);
    const isNew = old?.action !== critter.action || (critter.action === 'arriving' && hasMoved);
    if (isNew) since.set(critter.id, run.tick);
    if (isNew && critter.action === 'attack') {
      assert.deepEqual([old.action, lasted], ['telegraph', TELEGRAPH[critter.kind] * stretch]);
    }
    if (old && isAttacking(old) && isAttacking(critter))
      assert.deepEqual(critter.targets, old.targets);
    if (isNew && (!old || old.action === 'arriving' || critter.action === 'arriving')) {
      assert.ok(cellsApart(critter, now.player) >= 5, 'an arrival too near');
      if (old) assert.ok(lasted >= 90 * stretch, 'an arrival unannounced');
      if (old) count(critter.action === 'arriving' ? 'arrival moved' : 'arrival');
    }
  }

  function checkHit(cause, now) {
    count(cause);
    if (cause === 'rock') {
      const rock = before.rocks.find(
        ({ x, y, state }) =>
          state === 'falling' &&
          Math.abs(x - now.player.x) <= 0.5 &&
          Math.abs(y - now.player.y) < 1.2,
      );
      return assert.ok(run.tick - shakingSince.get(rock.x) >= 72 * stretch);
    }
    const isDue = ({ id, action }) =>
      action === 'attack' ||
      (action === 'telegraph' && run.tick - since.get(id) === TELEGRAPH[cause] * stretch);
    assert.ok(
      before.critters.some(
        (critter) =>
          critter.kind === cause &&
          isDue(critter) &&
          critter.targets.some((cell) => holds(cell, now.player)),
      ),
    );
    assert.ok(!now.critters.some(isAttacking), 'an attack survived the hit');
  }

  return (input) => {
    const events = stepWithEffects(digSim, run, input);
    const now = run.observe();
    if (events.some(({ type }) => type === 'ready')) [wave, shakingSince] = [run.stage, new Map()];
    for (const { x, state } of now.rocks)
      if (state === 'shaking' && !shakingSince.has(x)) shakingSince.set(x, run.tick);
    for (const { type, cause } of events) if (type === 'death') checkHit(cause, now);
    for (const critter of now.critters) checkCritter(critter, now);
    checkCaps(now, hasOwnLevels ? Infinity : wave);
    before = now;
  };
}

test('random play never meets an unfair moment', () => {
  const seen = {};
  const presses = fc.array(
    fc.tuple(
      fc.oneof(fc.nat(31), fc.constantFrom(0, 1, 2, 2, 4, 8, 16)),
      fc.integer({ min: 1, max: 90 }),
    ),
    { minLength: 60, maxLength: 80 },
  );
  const property = fc.property(
    fc.nat(),
    fc.integer({ min: 1, max: 14 }),
    fc.constantFrom('standard', 'relaxed'),
    presses,
    (seed, startStage, pace, inputs) => {
      const state = digSim.start({ seed: `${seed}`, pace, startStage });
      state.lives = 99;
      const step = referee(new SimRun(digSim, state), seen);
      for (const [input, ticks] of inputs) for (let tick = 0; tick < ticks; tick++) step(input);
    },
  );
  fc.assert(property, { seed: 5, numRuns: 80 });
  assert.deepEqual(Object.keys(seen).sort(), [
    'arrival',
    'arrival moved',
    'mottle',
    'nib',
    'puffin',
    'rock',
  ]);
});

test("nor does it on anyone's own maps", () => {
  const seen = {};
  const random = randomFrom('presses');
  for (const [index, levels] of acceptedMaps(digEditorSupport, 40).entries()) {
    const state = digSim.start({
      seed: 'own',
      pace: 'standard',
      startStage: 1 + (index % 12),
      levels,
    });
    state.lives = 99;
    const step = referee(new SimRun(digSim, state), seen, true);
    for (let presses = 0; presses < 60; presses++) {
      const input = pick(random, [0, 1, 2, 2, 4, 8, 16, 16, below(random, 32)]);
      for (let ticks = below(random, 90); ticks >= 0; ticks--) step(input);
    }
  }
  for (const kind of ['arrival', 'mottle', 'nib', 'puffin']) assert.ok(seen[kind], kind);
});
