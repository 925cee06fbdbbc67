import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { below, randomFrom } from '../../../src/core/random.js';
import { advance } from '../../../src/core/sim.js';
import { minerSim } from '../../../src/games/deep-miner/sim/index.js';
import { minerSaves } from '../../../src/games/deep-miner/sim/save.js';

const { encode, decode } = minerSaves;
/** Written by the first release. It must load, unchanged, in every later one. */
const SAMPLE = readFileSync(new URL('../../fixtures/deep-miner-v1.save', import.meta.url), 'utf8');
const edited = (changes) => JSON.stringify({ ...JSON.parse(SAMPLE), ...changes });

test('a save of format 1 opens whole', () => {
  const { state, player } = decode(SAMPLE);
  const { cash, cargo, upgrades, depth } = minerSim.observe(state);
  assert.deepEqual(
    {
      player,
      seed: state.seed,
      score: state.score,
      stage: state.stage,
      cash,
      cargo,
      upgrades,
      depth,
    },
    {
      player: 'human',
      seed: 'first release',
      score: 2302,
      stage: 4,
      cash: 2,
      cargo: ['methane-ice', 'iron'],
      upgrades: { drill: 2, fuel: 3, hull: 1, cargo: 3, heatedDrill: 1, heatShield: 0 },
      depth: 55,
    },
  );
  assert.deepEqual(JSON.parse(encode({ state, player })), JSON.parse(SAMPLE));
});

test('any moment of random play is saved and loaded as it was', () => {
  const random = randomFrom('saves');
  const state = minerSim.start({
    seed: ' a "seed"\nwith é\u00a0😀 ',
    pace: 'relaxed',
    startStage: 1,
  });
  let wrecks = 0;
  while (!state.over) {
    const loaded = decode(encode({ state, player: 'ai' }));
    assert.deepEqual(
      [loaded.player, loaded.state.seed, loaded.state.ground],
      ['ai', state.seed, state.ground],
    );
    assert.deepEqual(minerSim.observe(loaded.state), minerSim.observe(state));
    wrecks += Number(state.wreckTicks > 0);
    const input = [1, 2, 2, 2, 4, 8, 5, 9][below(random, 8)];
    for (let ticks = below(random, 140); ticks > 0; ticks--) advance(minerSim, state, input, []);
  }
  assert.ok(wrecks > 0);
  assert.throws(() => decode(encode({ state, player: 'ai' })), /has ended/);
});

test('a save pasted with stray spaces, line breaks, a byte-order mark or any quotes loads', () => {
  const variants = [
    `\ufeff${SAMPLE}`,
    `  \r\n${SAMPLE}\t\u00a0\u200b\n`,
    SAMPLE.replace(/.{37}/g, '$&\r\n  '),
    JSON.stringify(JSON.parse(SAMPLE), null, 2),
    ...['"', "'", '`', '``'].map((mark) => mark + SAMPLE + mark),
    `\u2018${SAMPLE}\u2019`,
    `My save:\n${SAMPLE}`,
    JSON.stringify(SAMPLE),
    `"${SAMPLE.replaceAll('"', '""')}"`,
    '```json\n' + SAMPLE + '\n```\n',
    SAMPLE.replace(/"([^"]*)"/g, '\u201c$1\u201d'),
  ];
  for (const text of variants) assert.deepEqual(decode(text), decode(SAMPLE));
});

test('a bad save gets an error that names the cause', () => {
  const { tiles } = JSON.parse(SAMPLE);
  const cases = [
    [SAMPLE.slice(0, 4000), /cut short/],
    [edited({ game: 'just-dig' }), /another game, "just-dig"/],
    [edited({ version: 2 }), /newer version \(2\)/],
    [SAMPLE + ' '.repeat(1e6), /over 1 MB/],
    ['', /empty/],
    ...['hello', 'null', '[]', '{}'].map((text) => [text, /not a save/]),
    [undefined, /must be text/],
    [edited({ cash: -5 }), /cash is impossible \(-5\)/],
    [edited({ cash: 1e9 }), /cash is impossible/],
    [edited({ drillLevel: 7 }), /drillLevel is impossible/],
    [edited({ fuel: undefined }), /fuel is missing/],
    [edited({ version: '1' }), /version is impossible \("1"\)/],
    [edited({ lives: 1.5 }), /lives is impossible \(1.5\)/],
    [edited({ wreck: undefined }), /wreck is missing/],
    [edited({ cargo: ['coal', 'dirt'] }), /cargo\[1\] is impossible \("dirt"\)/],
    [edited({ tiles: tiles.with(3, '_') }), /tiles\[3\] is impossible \("_"\)/],
    [edited({ cargo: ['dirt'] }), /cargo\[0\] is impossible/],
    [edited({ cargo: Array(99).fill('coal') }), /length of cargo/],
    [edited({ cargo: ['unobtanium'] }), /unobtaniumFrom/],
    [edited({ x: 0.5, y: 50.5 }), /inside the rock/],
    [edited({ tiles: tiles.slice(1) }), /length of tiles/],
    [edited({ tiles: tiles.with(9, '?'.repeat(40)) }), /tiles\[9\]/],
    [edited({ tiles: tiles.with(0, '_'.repeat(40)) }), /under the station/],
  ];
  for (const [text, cause] of cases) assert.throws(() => decode(text), cause);
});

test('no field can be swapped for nonsense without an error', () => {
  for (const name of Object.keys(JSON.parse(SAMPLE))) {
    for (const nonsense of [{}, -1e300, 1e300, [[]]]) {
      assert.throws(
        () => decode(edited({ [name]: nonsense })),
        /^Error: Cannot load this save/,
        name,
      );
    }
  }
});
