/** The two detectors, on cheats and on simulated hands. `npm run bench -- review` tries many more. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { defineGame, Input, pointerAt } from 'arcade-elements/headless';
import { register } from 'tsx/esm/api';
import { fingerprintsOf } from '../dist/review/copies.js';
import { compareWithPilots } from '../dist/review/pilots.js';

// The players are the bench's, in TypeScript.
register();
const { CHEATS, withExtraPress, withNewEnding } = await import('../../bench/review/cheats.ts');
const { HANDS, masher } = await import('../../bench/review/hands.ts');
const { BROWSER_RUNS, finish, gameOf, NAMES, play } = await import('../../bench/review/runs.ts');

const SECOND = 60;
const recorded = JSON.parse(readFileSync(BROWSER_RUNS, 'utf8')).map((run) => ({
  ...run,
  claims: gameOf(run.name).inspect(run.replay),
}));

const reasonFor = (name, claims) => finish(compareWithPilots(gameOf(name), claims));
const shared = (one, other) =>
  fingerprintsOf(one).filter((digest) => fingerprintsOf(other).includes(digest));

describe("a pilot's run", () => {
  /** In seconds: enough for well over the thirty moves that it takes. */
  const LENGTHS = { digger: 55, qbert: 55, deepMiner: 90, justDig: 55, snake: 30, breakout: 20 };
  const EXTRA = { 'after 20 s of a hand': 20, '5% of ticks dropped': 20, 'first minute only': 10 };

  for (const name of NAMES)
    for (const [kind, cheat] of Object.entries(CHEATS)) {
      if (/^[16] ticks? of delay|^1% of ticks dropped/.test(kind)) continue;
      it(`of ${name} is held: ${kind}`, () => {
        const seconds = Math.max(LENGTHS[name], /minute/.test(kind) ? 60 : 0) + (EXTRA[kind] ?? 0);
        const claims = play(name, 'test', cheat(name, 'test'), seconds * SECOND);
        assert.match(reasonFor(name, claims) ?? 'not held', /^\d+% of its \d+ moves from \d:\d\d/);
      });
    }

  it('has a reason that names the pilot, the stretch and the delay', () => {
    const reasonOf = (kind) =>
      reasonFor('justDig', play('justDig', 'test', CHEATS[kind]('justDig', 'test'), 70 * SECOND));
    assert.match(
      reasonOf('basic'),
      /^100% of its \d+ moves from 0:0\d to 0:\d\d are the basic pilot's\.$/,
    );
    assert.match(reasonOf('1 tick of delay'), /the expert pilot's, 1 tick late\.$/);
    assert.match(reasonOf('6 ticks of delay'), /the expert pilot's, 6 ticks late\.$/);
  });

  it('is held whatever options it has, and with noise in bits that the rules ignore', () => {
    const game = gameOf('justDig');
    const run = game.start({ seed: 'test', pace: 'relaxed', startStage: 4, timeLimit: 60 });
    const pilot = game.pilot();
    while (!run.over) run.step(pilot.act(run) | ((run.tick % 7) << 12));
    assert.ok(reasonFor('justDig', game.inspect(run.exportReplay())));
  });

  it("is held if it is the rookie's", () => {
    for (const name of ['digger', 'qbert', 'justDig']) {
      const pilot = gameOf(name).pilot({ skill: 'rookie' });
      const claims = play(name, 'test', (run) => pilot.act(run), 120 * SECOND);
      assert.match(reasonFor(name, claims) ?? 'not held', /pilot's/, name);
    }
  });

  it('is held in either seat of two diggers', () => {
    const game = gameOf('digger');
    for (const seat of [0, 1]) {
      const run = game.start({ seed: 'test', players: 2, startLives: 9, timeLimit: 70 });
      const pilot = game.pilot({ skill: 'basic', seat });
      while (!run.over) run.step([Input.None, Input.None].with(seat, pilot.act(run)));
      const claims = game.inspect(run.exportReplay());
      assert.match(reasonFor('digger', claims) ?? '', new RegExp(`^Player ${seat + 1}: `));
      assert.ok(fingerprintsOf(claims).length > 0);
    }
  });

  it('is not held if it is short', () => {
    for (const name of NAMES)
      assert.equal(
        reasonFor(name, play(name, 'test', CHEATS.expert(name), 14 * SECOND)),
        undefined,
      );
  });
});

describe("a simulated hand's run", () => {
  for (const name of NAMES)
    for (const [kind, hand] of Object.entries(HANDS)) {
      const player = hand(name, 'test');
      if (!player || kind === 'average' || kind.includes('basic')) continue;
      // Pointer steering comes nearest to a pilot, and is quick to play.
      const seconds = kind === 'mouse' || kind === 'finger' ? 120 : name === 'breakout' ? 25 : 50;
      it(`of ${name} is not held: ${kind}`, () => {
        assert.equal(reasonFor(name, play(name, 'test', player, seconds * SECOND)), undefined);
      });
    }
});

describe('a run recorded in Chromium', () => {
  for (const { name, device, replay, claims } of recorded)
    it(`of ${name} by ${device} is not held`, () => {
      assert.ok(gameOf(name).verify(replay).score > 0);
      assert.equal(reasonFor(name, claims), undefined);
    });
});

describe("a host's own game", () => {
  const wayAt = (tick) => (Math.floor(tick / 20) % 2 ? Input.Left : Input.Right);
  const steady = () => ({ act: ({ tick }) => wayAt(tick) });

  function check(definition, player = wayAt) {
    const game = defineGame({
      name: 'own-game',
      rules: 1,
      start: () => ({}),
      step() {},
      ...definition,
    });
    const run = game.start({ seed: 'test' });
    while (run.tick < 60 * SECOND) run.step(player(run.tick));
    return compareWithPilots(game, game.inspect(run.exportReplay()));
  }

  it('holds nothing if it has no pilot', () => assert.equal(finish(check({})), undefined));

  it('is checked against the one pilot that it has', () => {
    const pilot = ({ skill }) =>
      skill === 'basic' ? steady() : assert.fail('There is no expert.');
    assert.match(finish(check({ pilot })), /basic pilot/);
  });

  it('is checked on the ticks on which its pilot does not throw', () => {
    const failingUntil = (end) => () => ({
      act: ({ tick }) => (tick < end ? assert.fail('The pilot is broken.') : wayAt(tick)),
    });
    assert.equal(finish(check({ pilot: failingUntil(Infinity) })), undefined);
    assert.match(finish(check({ pilot: failingUntil(10 * SECOND) })), /from 0:10/);
  });

  it('may have a pilot that gives a place only when it moves the pointer', () => {
    const player = (tick) => (tick % 20 ? Input.None : pointerAt(tick % 97, 5));
    const pilot = () => ({ act: ({ tick }) => player(tick) });
    assert.ok(finish(check({ pointer: { width: 100, height: 100 }, pilot }, player)));
  });

  it('is checked one tick at a time, and no further than is needed', () => {
    let asked = 0;
    const pilot = () => ({ act: ({ tick }) => wayAt((asked = tick)) });
    const work = check({ pilot });
    for (let tick = 0; !work.next().done; tick++) assert.equal(asked, tick);
    assert.equal(asked, 15 * SECOND);
  });
});

describe('fingerprints', () => {
  for (const { name, claims } of recorded.filter(({ device }) => device === 'keys')) {
    it(`find a copy of a run of ${name} that has a new ending`, () => {
      const copy = withNewEnding(name, claims);
      assert.notEqual(copy.text, claims.text);
      assert.ok(shared(claims, copy).length > 0);
    });

    it(`find a copy of a run of ${name} that has an extra press`, () => {
      const copy = withExtraPress(name, claims);
      assert.notEqual(copy.text, claims.text);
      assert.ok(shared(claims, copy).length > 0);
    });
  }

  it('differ between hands on one seed', () => {
    for (const name of NAMES) {
      const hands = ['mouse', 'finger', 'random keys'].flatMap((kind) =>
        ['one', 'two', 'three'].flatMap((luck) => HANDS[kind](name, kind + luck) ?? []),
      );
      const digests = [
        ...hands.map((hand) => play(name, 'browser', hand, 90 * SECOND)),
        ...recorded.filter((run) => run.name === name).map(({ claims }) => claims),
      ].flatMap(fingerprintsOf);
      assert.ok(digests.length > 0);
      assert.equal(new Set(digests).size, digests.length, name);
    }
  });

  it('are few and short, and depend on the seed', () => {
    const runOn = (seed) => play('deepMiner', seed, masher('deepMiner', 'test'), 180 * SECOND);
    const claims = runOn('one');
    assert.deepEqual(
      fingerprintsOf(claims).map(({ length }) => length),
      Array(8).fill(16),
    );
    assert.deepEqual(shared(claims, { ...claims, seed: 'two' }), []);
  });

  it('are not given to a run that two people could both play', () => {
    const players = {
      idle: () => Input.None,
      'a held key': () => Input.Down,
      'a steady beat': ({ tick }) => (tick % 30 < 6 ? Input.Action : Input.None),
      'a steady zigzag': ({ tick }) => (tick % 50 < 25 ? Input.Left : Input.Right),
    };
    for (const name of NAMES) {
      for (const [kind, player] of Object.entries(players))
        assert.deepEqual(fingerprintsOf(play(name, 'test', player, 60 * SECOND)), [], kind);
      assert.deepEqual(fingerprintsOf(play(name, 'test', masher(name, 'test'), 5 * SECOND)), []);
    }
  });

  it('read only so much of an endless run', () => {
    function* inputs() {
      for (let span = 0; ; span++) yield [span % 2, 1 + (span % 23)];
    }
    assert.equal(fingerprintsOf({ game: 'own-game', seed: 'test', inputs }).length, 8);
  });
});
