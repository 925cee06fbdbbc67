/** Two Nibs, one in the digger's cell, each bite before the other can be popped. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PACES, SKILLS } from '../../../src/core/game.js';
import { SimRun } from '../../../src/core/run.js';
import { seconds } from '../../../src/core/time.js';
import { digSim, justDig } from '../../../src/games/just-dig/game.js';
import { at } from '../../../src/games/just-dig/sim/board.js';
import { CELL } from '../../../src/games/just-dig/sim/tuning.js';
import { scene } from './scene.js';

const TUNNELS = [['NN'], ['', '.NN'], ['', '#NN#'], ['#N', '.N', '.M'], ['N', 'N', 'N']];

for (const skill of SKILLS) {
  test(`the ${skill} pilot gets out from between two Nibs, and pops them unhurt`, () => {
    for (const rows of TUNNELS) {
      for (const pace of PACES) {
        for (const cooldown of [0, 20, 45]) {
          const { state } = scene(rows, { pace, alone: true });
          const { x, y } = at(state.critters[0].cell);
          Object.assign(state.digger, { x: x * CELL, y: y * CELL });
          state.critters[1].cooldown = cooldown;
          const [run, pilot] = [new SimRun(digSim, state), justDig.pilot({ skill })];
          while (run.stage === 2 && run.lives === 3 && run.tick < seconds(30))
            run.step(pilot.act(run));
          assert.deepEqual([run.stage, run.lives], [3, 3], `${rows}, ${pace}, ${cooldown}`);
        }
      }
    }
  });
}
