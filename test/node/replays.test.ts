import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { below, randomFrom } from '../../src/core/random.js';
import { writeNumber, writeText } from '../../src/core/replay/digits.js';
import { seal, unseal } from '../../src/core/replay/envelope.js';
import { deepMiner, digger, Input, justDig, qbert, ReplayError } from '../../src/headless.js';
import { trace } from './kit/trace.js';

const GAMES = {
  'digger-game': digger,
  'qbert-game': qbert,
  'deep-miner': deepMiner,
  'just-dig': justDig,
};

const MAP = [`*${'.'.repeat(12)}##`, ...Array(9).fill('.'.repeat(15))].join('\n');

function played(game, options, ticks) {
  const run = game.start(options);
  const pilot = game.pilot({ skill: 'basic' });
  while (!run.over && run.tick < ticks) run.step(pilot.act(run));
  return run;
}

function codeOf(check) {
  try {
    check();
    return 'accepted';
  } catch (error) {
    assert.ok(error instanceof ReplayError, error);
    return error.code;
  }
}

/** A well-sealed replay of Digger that says whatever it is told to. */
function forged({ version = 1, inputs = [0, 60], ...claims }) {
  const honest = {
    game: 'digger-game',
    rules: 2,
    seed: 'a',
    pace: 0,
    startStage: 1,
    startLives: 3,
  };
  const fields = { ...honest, timeLimit: 0, levels: '', player: 0, ending: 0, score: 0, ticks: 60 };
  const write = (field) => (typeof field === 'string' ? writeText(field) : writeNumber(field));
  return seal(version, [...Object.values({ ...fields, ...claims }), ...inputs].map(write).join(''));
}

for (const [name, game] of Object.entries(GAMES)) {
  describe(`a replay of ${name}`, () => {
    test('verifies to its run, with every option', () => {
      const options = { seed: ' é😀\ud800"', pace: 'relaxed', startLives: 5, timeLimit: 20 };
      const run = played(game, options, Infinity);
      const text = run.exportReplay({ player: 'human' });
      assert.match(text, /^[\w-]+$/);
      const { medals, ...verified } = game.verify(text);
      assert.ok(Array.isArray(medals));
      assert.deepEqual(verified, {
        ...{
          game: name,
          rules: game.rules,
          ...options,
          startStage: 1,
          levels: null,
          players: 1,
          player: 'human',
        },
        ...{
          ticks: 1200,
          score: run.score,
          stage: run.stage,
          over: true,
          won: false,
          reason: 'time',
        },
      });
    });

    test('holds an unfinished run, an ended one, and one of no ticks', () => {
      const run = played(game, { seed: 1 }, 300);
      const summary = (text) =>
        ['ticks', 'reason', 'player'].map((field) => game.verify(text)[field]);
      assert.deepEqual(summary(run.exportReplay()), [300, null, 'ai']);
      run.end();
      run.step(Input.Up);
      assert.deepEqual(summary(run.exportReplay()), [300, 'ended', 'ai']);
      assert.deepEqual(summary(game.start({ seed: 1 }).exportReplay()), [0, null, 'ai']);
    });

    test('holds any integer as an input', () => {
      const spells = fc.array(fc.tuple(fc.integer(), fc.nat(40)), { maxLength: 30 });
      const verifies = (list) => {
        const run = game.start({ seed: 'any' });
        for (const [input, ticks] of list) for (let i = 0; i < ticks; i++) run.step(input);
        const { ticks, score } = game.verify(run.exportReplay());
        assert.deepEqual([ticks, score], [run.tick, run.score]);
      };
      fc.assert(fc.property(spells, verifies), { seed: 1, numRuns: 20 });
    });

    test('takes under 600 characters a minute at three changes of input a second', () => {
      const random = randomFrom('length');
      const run = game.start({ seed: '2026-12-25', startLives: 9, pace: 'relaxed' });
      for (let change = 0; change < 180 && !run.over; change++) {
        const input = change % 2 ? 1 << below(random, 5) : Input.None;
        for (let tick = 0; tick < (change % 2 ? 7 : 33); tick++) run.step(input);
      }
      const header = game.start({ seed: '2026-12-25' }).exportReplay().length;
      assert.ok(header + ((run.exportReplay().length - header) * 3600) / run.tick < 600);
    });
  });
}

describe('a replay', () => {
  const run = played(digger, { seed: 'text' }, 600);
  const text = run.exportReplay();

  test('is shared by a plain clone, which then goes its own way, but not by one with luck', () => {
    const copy = run.clone();
    assert.equal(copy.exportReplay(), text);
    copy.step(Input.Action);
    assert.deepEqual([digger.verify(copy.exportReplay()).ticks, run.exportReplay()], [601, text]);
    assert.throws(() => run.clone({ luck: 1 }).clone().exportReplay(), /no replay/);
  });

  test('is read as people paste it', () => {
    const wrapped = text.replace(/.{30}/g, '$&\r\n');
    const variants = [
      `https://example.com/ArcR/?a=1#arcade=${text}`,
      `<https://example.com/#arcade=${wrapped}>.`,
      `https://example.com/out?to=${encodeURIComponent(`https://example.com/#arcade=${text}`)}&b=2`,
      `\ufeff  ${wrapped}\u00a0\u200b\n`,
      wrapped.replace(/^/gm, '> '),
      `Beat this: ${text} good luck`,
      `\`\`\`text\n${wrapped}\n\`\`\``,
      ...['"', "'", '`', '\u201c'].map((mark) => mark + text + mark),
    ];
    for (const pasted of variants) assert.deepEqual(digger.verify(pasted), digger.verify(text));
  });

  test('is damaged by any cut, and by any one letter changed, dropped or added', () => {
    for (let at = 0; at < text.length; at++) {
      const [before, after] = [text.slice(0, at), text.slice(at + 1)];
      const other = text[at] === 'x' ? 'y' : 'x';
      for (const bad of [
        before,
        before + other + after,
        before + after,
        before + text[at] + other + after,
      ])
        assert.equal(
          codeOf(() => digger.verify(bad)),
          'damaged',
          bad,
        );
    }
  });

  test('that is bad gets a code, and a message that names the cause', () => {
    const YEAR = 60 * 3600 * 24 * 365;
    const cases = [
      [text.slice(0, -9), 'damaged', /cut short/],
      ['', 'damaged', /empty/],
      ['hello', 'damaged', /not a replay/],
      [null, 'damaged', /must be text/],
      [forged({ startLives: 10 }), 'damaged', /startLives must be/],
      [forged({ rules: 1 }), 'damaged', /rules must be/],
      [forged({ inputs: [0, YEAR] }), 'damaged', /do not fill/],
      [forged({ game: 'just-dig' }), 'other-game', /"just-dig"/],
      [forged({ version: 3 }), 'newer', /format \(3\)/],
      [forged({ version: 2, inputs: [1, 160, 200] }), 'damaged', /pointer is not this game's/],
      [forged({ rules: 99 }), 'newer', /rules \(99\)/],
      [forged({ ticks: YEAR, inputs: [0, YEAR] }), 'too-long', /limit is 864000/],
      [text + ' '.repeat(1e6), 'too-long', /over 1 MB/],
      [forged({ score: 25 }), 'mismatch', /claims 25 points, but scores 0/],
      [forged({ ending: 1 }), 'mismatch', /does not end/],
      [
        forged({ timeLimit: 10, ticks: 700, inputs: [0, 700], ending: 1 }),
        'mismatch',
        /over after/,
      ],
    ];
    assert.equal(digger.verify(forged({})).ticks, 60);
    for (const [bad, code, message] of cases)
      assert.throws(() => digger.verify(bad), { name: 'ReplayError', code, message });
    const within = (maxTicks) => codeOf(() => digger.verify(text, { maxTicks }));
    assert.deepEqual([600, 599].map(within), ['accepted', 'too-long']);
  });

  test('cannot be padded, so its length is bounded by its ticks', () => {
    const { body } = unseal(forged({}));
    const inputsAs = (inputs) => seal(1, body.slice(0, -3) + inputs);
    assert.equal(digger.verify(inputsAs(`A${writeNumber(60)}`)).ticks, 60);
    const levels = digger.verify(digger.start({ seed: 1, levels: MAP }).exportReplay()).levels;
    assert.equal(digger.verify(forged({ levels })).levels, levels);
    for (const padded of [
      forged({ ticks: 0, inputs: Array(980_000).fill(0) }),
      forged({ inputs: [1, 0, 0, 60] }),
      forged({ inputs: [2 ** 32, 60] }),
      inputsAs(`gggA${writeNumber(60)}`),
      forged({ levels: `A title\n${levels}` }),
      forged({ levels: levels + ' '.repeat(200_000) }),
    ])
      assert.throws(() => digger.verify(padded), { code: 'damaged' });
  });

  test('with a tower of accents for its levels is refused, and the tower is never normalised', (context) => {
    const normalize = context.mock.method(String.prototype, 'normalize');
    const levels = `a${'\u0301'.repeat(40_000)}${'\u0316'.repeat(40_000)}`;
    assert.throws(() => digger.verify(forged({ levels })), { code: 'damaged' });
    assert.throws(() => digger.start({ seed: 1, levels }), /there is no map/);
    assert.ok(normalize.mock.calls.every((call) => call.this.length <= 2));
  });

  test('can be inspected without being played', () => {
    const claimed = forged({ score: 25, inputs: [1, 20, 0, 40] });
    const { inputs, ...claims } = digger.inspect(`Look: ${claimed} wow`);
    assert.deepEqual(claims, {
      ...{ game: 'digger-game', rules: 2, seed: 'a', pace: 'standard', startStage: 1 },
      ...{ startLives: 3, timeLimit: null, levels: null, player: 'human', ending: 'unfinished' },
      ...{ players: 1, score: 25, ticks: 60, text: claimed },
    });
    assert.deepEqual([...inputs()].flat(), [1, 20, 0, 40]);
    assert.throws(() => digger.inspect(claimed, { maxTicks: 59 }), { code: 'too-long' });
  });

  test('gives no other error, whatever is sealed in it', () => {
    const { body } = unseal(text);
    const letters = fc.stringMatching(/^[\w-]{0,12}$/);
    const edit = fc.tuple(fc.nat(body.length), fc.nat(4), letters);
    const codes = new Set();
    const survives = (edits, junk) => {
      const spoilt = edits.reduce(
        (now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut),
        body,
      );
      for (const bad of [seal(1, spoilt), junk, `ArcR${junk}`])
        codes.add(codeOf(() => digger.verify(bad)));
    };
    const edits = fc.array(edit, { minLength: 1, maxLength: 3 });
    fc.assert(fc.property(edits, fc.string(), survives), { seed: 2, numRuns: 2000 });
    for (const code of ['damaged', 'other-game', 'newer']) assert.ok(codes.has(code), code);
  });

  test('can be begun under its own rules, but no unknown ones', () => {
    assert.equal(digger.verify(digger.start({ seed: 1, rules: 2 }).exportReplay()).rules, 2);
    for (const rules of [1, 99])
      assert.throws(() => digger.start({ seed: 1, rules }), /^RangeError: rules/);
  });
});

// Every later release must verify these. No script rewrites them.
const FOLDER = new URL('../fixtures/replays/', import.meta.url);
for (const file of readdirSync(FOLDER)) {
  test(`the replays in ${file} verify as they did`, () => {
    for (const { replay, result } of JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8'))) {
      const verified = { ...GAMES, 'trace-game': trace }[result.game].verify(replay);
      // A result may gain fields, and keeps each that it had.
      assert.deepEqual(verified, { medals: verified.medals, players: 1, ...result });
    }
  });
}
