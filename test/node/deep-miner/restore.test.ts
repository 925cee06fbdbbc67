import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { below, randomFrom } from '../../../src/core/random.js';
import { SimRun, stateOf } from '../../../src/core/run.js';
import { deepMiner, minerSim } from '../../../src/games/deep-miner/game.js';
import { minerSaves } from '../../../src/games/deep-miner/sim/save.js';
import { restore } from '../../../src/shell/play/replay/restore.js';

const gameModule = { sim: minerSim, saves: { codec: minerSaves } };
const restored = (text) => restore(gameModule, minerSaves.decode(text));

function saveOf(run) {
  const replay = run.exportReplay({ player: 'human' });
  return minerSaves.encode({ state: stateOf(minerSim, run), player: 'human', replay });
}

test('a run that is saved and continued again and again stays exact, and verifies', () => {
  for (const pace of ['standard', 'relaxed']) {
    const random = randomFrom('restore', pace);
    const unbroken = deepMiner.start({ seed: 'exact', pace });
    let run = unbroken.clone();
    for (let saves = 0; saves < 60 && !run.over; saves++) {
      const { state, inputLog } = restored(saveOf(run));
      run = new SimRun(minerSim, state, inputLog);
      const input = [1, 2, 2, 2, 4, 8, 5, 9][below(random, 8)];
      for (let ticks = below(random, 140); ticks > 0; ticks--)
        for (const each of [run, unbroken]) each.step(input);
      assert.equal(run.hash(), unbroken.hash());
    }
    assert.equal(deepMiner.verify(run.exportReplay()).ticks, unbroken.tick);
  }
});

test('where the inputs are missing, spoilt or belied, the other fields win', () => {
  const run = deepMiner.start({ seed: 'belied' });
  for (let tick = 0; tick < 200; tick++) run.step(2);
  const save = JSON.parse(saveOf(run));
  const changes = [{ score: 500 }, { player: 'ai' }, { fuel: 30 }, { replay: 7 }, { replay: 'x' }];
  for (const change of changes) {
    const text = JSON.stringify({ ...save, ...change });
    assert.equal(restored(text), undefined);
    assert.equal(minerSaves.decode(text).state.score, change.score ?? 0);
  }
  const old = readFileSync(new URL('../../fixtures/deep-miner-v1.save', import.meta.url), 'utf8');
  assert.equal(restored(old), undefined);
});
