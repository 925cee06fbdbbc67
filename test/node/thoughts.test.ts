import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as deepMiner from '../../src/games/deep-miner/game.js';
import * as digger from '../../src/games/digger/game.js';
import * as justDig from '../../src/games/just-dig/game.js';
import * as qbert from '../../src/games/qbert/game.js';

for (const [name, exports] of Object.entries({ deepMiner, digger, justDig, qbert })) {
  const { [name]: game, CAPTIONS } = exports;
  for (const skill of ['basic', 'expert']) {
    test(`${name}'s ${skill} pilot gives each thought a label, with its English as the reason`, () => {
      const [run, pilot] = [game.start({ seed: 'labels' }), game.pilot({ skill })];
      const labels = new Set();
      while (run.tick < 3000 && !run.over) {
        run.step(pilot.act(run));
        if (!pilot.thought) continue;
        const { label, reason } = pilot.thought;
        assert.ok(Object.hasOwn(CAPTIONS, label), label);
        assert.equal(reason, CAPTIONS[label]);
        labels.add(label);
      }
      assert.ok(labels.size > 1, `only ${[...labels]}`);
    });
  }
}
