import assert from 'node:assert/strict';
import { test } from 'node:test';
import { defineGame, digger, Input } from '../../src/headless.js';
import { defineArcade, sprite } from '../../src/kit.js';
import { checkGame } from '../../src/kit/testing.js';

/** Up scores a die's throw, Down loses a life, Left gains one, Right clears a stage, and Action wins at 300. */
const DICE = {
  name: 'dice-game',
  rules: 2,
  lives: 2,
  start: (world) => ({ throws: [world.random(6)] }),
  step(state, input, world) {
    if (input & Input.Up) state.throws.push(world.random(6));
    if (input & Input.Up) world.award(state.throws.at(-1) + world.rules, 'throw');
    if (input & Input.Down) world.loseLife('bad-luck');
    if (input & Input.Left) world.gainLife();
    if (input & Input.Right) world.clearStage();
    if (input & Input.Action && state.throws.length > 300) world.win();
    world.cue('score');
  },
};
const dice = defineGame(DICE);
const changed = (changes) => defineGame({ ...DICE, ...changes });
const withStep = (extra) =>
  changed({
    step: (...given) => (extra(...given), DICE.step(given[0], given[1] & ~Input.Down, given[2])),
  });

test('a defined game sends the four events, and nothing after its last life', () => {
  const run = dice.start({ seed: 'a' });
  const typesOf = (input) =>
    run
      .step(input)
      .map(({ type }) => type)
      .join();
  assert.deepEqual([Input.Up | Input.Right, Input.Left, Input.Down, Input.Down].map(typesOf), [
    'score,stageclear',
    '',
    'death',
    'death',
  ]);
  assert.equal(typesOf(Input.Down | Input.Left | Input.Right), 'death,gameover');
  const { score, stage, reason, game } = dice.verify(run.exportReplay());
  assert.deepEqual(
    [score, stage, reason, game, run.lives],
    [run.score, 2, 'lives', 'dice-game', 0],
  );
  assert.throws(() => digger.verify(run.exportReplay()), { code: 'other-game' });
});

test('its old replays verify under their own rules, and its rounds end on time', () => {
  const old = changed({ rules: 1 }).start({ seed: 'a', timeLimit: 10 });
  while (!old.over) old.step(Input.Up);
  const { rules, score, ticks, reason } = dice.verify(old.exportReplay());
  assert.deepEqual([rules, score, ticks, reason], [1, old.score, 600, 'time']);
});

test('what is observed is a copy', () => {
  for (const game of [dice, changed({ observe: ({ throws }) => ({ throws }) })]) {
    const run = game.start({ seed: 'a' });
    run.observe().throws.length = 0;
    assert.equal(run.observe().throws.length, 1);
  }
});

test('a mistake in a definition is named', () => {
  const look = { title: 'Dice', size: { width: 64, height: 64 }, draw() {} };
  const play = (extra) => withStep(extra).start({ seed: 1 }).step(0);
  for (const [mistake, message] of [
    [() => defineGame(), /defineGame: its argument must be an object/],
    [() => changed({ name: 'dice' }), /name must be a tag name/],
    [() => changed({ rules: 0 }), /rules must be a whole number/],
    [() => changed({ step: undefined }), /step must be a function/],
    [() => changed({ update() {} }), /update is unknown. Allowed: name/],
    [() => changed({ start() {} }).start({ seed: 1 }), /what start returns must be an object/],
    [
      () => changed({ start: (world) => world.win() }).start({ seed: 1 }),
      /world.win cannot be called in start/,
    ],
    [() => play((_, __, world) => world.award(0.5, 'half')), /points must be a whole number/],
    [() => play((_, __, world) => world.random(0)), /world.random's count/],
    [() => dice.pilot(), /has no pilot/],
    [() => defineArcade(DICE, look), /a game that defineGame has returned/],
    [() => defineArcade(dice, { ...look, size: { width: 64 } }), /size.height must be/],
    [() => defineArcade(dice, { ...look, pad: 'wheel' }), /pad must be one of cross/],
    [
      () => defineArcade(dice, { ...look, sounds: { roll: { pitch: 'C', length: 1 } } }),
      /sounds.roll.pitch/,
    ],
    [() => sprite('ab', { a: 'red' }), /no colour for "b"/],
  ])
    assert.throws(mistake, message);
});

test('checkGame passes a sound game, whose pilot may use chance', () => {
  const before = [Math.random, Date, performance.now];
  checkGame(changed({ pilot: () => ({ act: () => (Math.random() < 2 ? Input.Up : 0) }) }), {
    ticks: 200,
  });
  assert.deepEqual([Math.random, Date, performance.now], before);
});

test('checkGame names the tick at which a game goes wrong, and how', () => {
  const atTick = (act) => withStep((state, _, world) => world.tick === 57 && act(state));
  let outside = 0;
  for (const [game, message] of [
    [atTick(() => Math.random()), /tick 57 .*Math.random/],
    [atTick(() => Date.now()), /tick 57 .*the clock/],
    [atTick(() => new Date()), /tick 57 .*the clock/],
    [atTick(() => performance.now()), /tick 57 .*the clock/],
    [changed({ start: () => ({ throws: [Math.random()] }) }), /tick 0 .*Math.random/],
    [atTick((state) => state.throws.push(outside++)), /tick 57 .*same inputs gave another run/],
    [
      changed({
        start: () => ((outside = 0), { count: 0 }),
        step: (state) => (state.count = ++outside),
      }),
      /tick 1 .*another run has changed this one/,
    ],
    [
      changed({ clone: (state) => ({ ...state }), step: (state) => state.throws.push(1) }),
      /tick 0 .*a clone shares/,
    ],
    [changed({ start: () => ({ throws: [], roll() {} }) }), /tick 0 .*could not be cloned/s],
  ])
    assert.throws(() => checkGame(game, { ticks: 100 }), message);
});
