/** What every game promises through `arcade-elements/headless`. */
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { below, randomFrom } from '../../src/core/random.js';

const EVENT_FIELDS = {
  score: ['points', 'reason'],
  death: ['cause'],
  stageclear: ['cleared'],
  gameover: ['won', 'record', 'reason'],
};

/** Holds each random mix of buttons for a few ticks, as a person would. */
export function masher(name) {
  const random = randomFrom(name);
  let held = 0;
  return { act: () => (below(random, 12) === 0 ? (held = below(random, 32)) : held) };
}

function play(run, pilot, ticks) {
  for (let i = 0; i < ticks && !run.over; i++) run.step(pilot.act(run));
  return run;
}

function assertPlainJson(value) {
  assert.deepEqual(JSON.parse(JSON.stringify(value)), value);
}

function vandalize(data) {
  for (const [key, value] of Object.entries(data)) {
    if (typeof value === 'object' && value !== null) vandalize(value);
    data[key] = -1;
  }
}

/** `loser` makes a pilot that loses every life, for a game in which mashing the buttons does not. */
export function headlessContract(
  name,
  game,
  { reasons, causes, loser = () => masher('doomed'), fields: eventFields = {} },
) {
  const basic = () => game.pilot({ skill: 'basic' });
  const midGame = (seed = 'contract') => play(game.start({ seed }), basic(), 400);

  /** Checks each tick's events against the run, and returns them all. */
  function audit(run, pilot, ticks) {
    const log = [];
    while (!run.over && run.tick < ticks) {
      const { score, stage, tick } = run;
      const events = run.step(pilot.act(run));
      for (const { type, ...fields } of events)
        assert.deepEqual(Object.keys(fields), eventFields[type] ?? EVENT_FIELDS[type]);
      const ofType = (type) => events.filter((event) => event.type === type);
      assert.equal(run.tick, tick + 1);
      assert.equal(
        ofType('score').reduce((sum, event) => sum + event.points, score),
        run.score,
      );
      assert.deepEqual(
        ofType('stageclear').map((event) => event.cleared),
        Array.from({ length: run.stage - stage }, (_, index) => stage + index),
      );
      for (const event of ofType('score')) assert.ok(reasons.includes(event.reason), event.reason);
      for (const event of ofType('death')) assert.ok(causes.includes(event.cause), event.cause);
      assert.equal(ofType('gameover').length, run.over ? 1 : 0);
      if (run.over)
        assert.deepEqual(events.at(-1), {
          type: 'gameover',
          won: run.won,
          record: false,
          reason: run.won ? 'won' : 'lives',
        });
      log.push(...events);
    }
    assertPlainJson(log);
    return log;
  }

  describe(`${name}, headless`, () => {
    test('starts at tick 0 with the seed taken literally', () => {
      const { seed, pace, tick, score, stage, over, won } = game.start({ seed: 'daily' });
      assert.deepEqual([seed, pace, tick, score, stage], ['daily', 'standard', 0, 0, 1]);
      assert.deepEqual([over, won], [false, false]);
      assert.equal(game.start({ seed: 42 }).hash(), game.start({ seed: '42' }).hash());
      assert.ok(Number.isInteger(game.rules) && game.rules >= 1);
    });

    test('bad options throw a RangeError that names the option', () => {
      const naming = (option) => ({ name: 'RangeError', message: new RegExp(`^${option} `) });
      assert.throws(() => game.start(), naming('seed'));
      const badValues = {
        seed: [undefined, null, NaN, {}],
        pace: ['fast', 1],
        startStage: [0, 1.5, 100, '1'],
      };
      for (const [option, values] of Object.entries(badValues)) {
        for (const value of values) {
          assert.throws(() => game.start({ seed: 'a', [option]: value }), naming(option));
        }
      }
      assert.throws(() => game.pilot({ skill: 'ace' }), naming('skill'));
      assert.throws(() => game.start({ seed: 'a' }).clone({ luck: 0.5 }), naming('luck'));
    });

    test("a run's figures are read-only", () => {
      const run = game.start({ seed: 'a' });
      for (const field of ['seed', 'pace', 'tick', 'score', 'stage', 'lives', 'over', 'won']) {
        assert.equal(Reflect.set(run, field, 5), false, field);
      }
    });

    for (const pace of ['standard', 'relaxed']) {
      test(`equal inputs give equal hashes on every tick, at the ${pace} pace`, () => {
        const [one, other] = [game.start({ seed: 'a', pace }), game.start({ seed: 'a', pace })];
        const buttons = masher(pace);
        for (let tick = 0; tick < 1000; tick++) {
          const input = buttons.act();
          assert.deepEqual(one.step(input), other.step(input));
          assert.equal(one.hash(), other.hash());
        }
      });
    }

    test('a clone is independent and has the same future', () => {
      const run = midGame();
      const before = run.hash();
      const copy = run.clone();
      assert.equal(copy.hash(), before);
      play(copy, masher('future'), 1000);
      assert.equal(run.hash(), before);
      assert.notEqual(copy.hash(), before);
      assert.equal(play(run, masher('future'), 1000).hash(), copy.hash());
    });

    test('a luck clone looks the same, and its draws come from the luck alone', () => {
      const run = midGame();
      const lucky = run.clone({ luck: 1 });
      assert.deepEqual(lucky.observe(), run.observe());
      assert.notEqual(lucky.hash(), run.clone({ luck: 2 }).hash());
      const roundabout = run.clone({ luck: 2 }).clone({ luck: 1 });
      assert.equal(play(roundabout, masher('a'), 600).hash(), play(lucky, masher('a'), 600).hash());
    });

    test('points add up, and events match what changed', () => {
      const log = audit(game.start({ seed: 'audit' }), basic(), 8000);
      assert.ok(log.some((event) => event.type === 'score'));
      assert.ok(log.some((event) => event.type === 'stageclear'));
    });

    test('game over comes once and last, and then nothing moves', () => {
      const run = game.start({ seed: 'doomed' });
      const log = audit(run, loser(), 216_000);
      assert.ok(run.over);
      assert.ok(log.some((event) => event.type === 'death'));
      const final = run.hash();
      assert.deepEqual(run.step(basic().act(run)), []);
      assert.equal(run.hash(), final);
    });

    test('observe gives fresh plain JSON', () => {
      const run = midGame();
      const [hash, view] = [run.hash(), run.observe()];
      assertPlainJson(view);
      const original = structuredClone(view);
      vandalize(view);
      assert.deepEqual(run.observe(), original);
      assert.equal(run.hash(), hash);
    });

    for (const skill of ['basic', 'expert']) {
      test(`the ${skill} pilot never changes the run, and thinks in plain JSON`, () => {
        const [run, pilot] = [game.start({ seed: 'a' }), game.pilot({ skill })];
        for (let tick = 0; tick < 600; tick++) {
          const before = run.hash();
          const input = pilot.act(run);
          assert.ok(Number.isInteger(input));
          assert.equal(run.hash(), before);
          assertPlainJson(pilot.thought);
          run.step(input);
        }
      });

      test(`twin ${skill} pilots choose alike, whatever the luck`, () => {
        const run = game.start({ seed: 'twins' });
        const [one, other] = [game.pilot({ skill }), game.pilot({ skill })];
        while (!run.over && run.tick < 1500) {
          const input = one.act(run);
          assert.equal(other.act(run.clone({ luck: run.tick })), input);
          run.step(input);
        }
      });

      test(`the ${skill} pilot takes over in mid-move and makes progress`, () => {
        for (const ticks of [131, 207, 333]) {
          const run = play(game.start({ seed: ticks }), masher(ticks), ticks);
          const { score } = run;
          const pilot = game.pilot({ skill });
          while (!run.over && run.score === score && run.tick < 3600) run.step(pilot.act(run));
          assert.ok(run.score > score, `no points after taking over at tick ${ticks}`);
        }
      });
    }
  });
}
