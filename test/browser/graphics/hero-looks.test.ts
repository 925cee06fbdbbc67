import { DOWN } from '../../../src/core/direction.js';
import { gameModule as deepMiner } from '../../../src/games/deep-miner/element.js';
import { TILE } from '../../../src/games/deep-miner/sim/tuning.js';
import { gameModule as qbert } from '../../../src/games/qbert/element.js';
import { UP_LEFT } from '../../../src/games/qbert/sim/pyramid.js';
import { lookContract } from '../support/look-contract.js';

lookContract(
  qbert,
  {
    standing: () => undefined,
    'hopping away': ({ hero }) => Object.assign(hero, { cube: 12, heading: UP_LEFT, hop: 20 }),
    cheering: (state) => Object.assign(state, { phase: 'cleared', phaseTicks: 100 }),
    dazed: (state) => Object.assign(state, { phase: 'dying', phaseTicks: 90, deathCause: 'egg' }),
  },
  ({ hero }) => (hero.cube = 24),
  60,
);

lookContract(
  deepMiner,
  {
    standing: () => undefined,
    flying: ({ rig }) => Object.assign(rig, { onGround: false, thrusting: true, vx: 300 }),
    drilling: ({ rig }) => (rig.drilling = DOWN),
    'in the heat': ({ rig }) => (rig.y = 120.5 * TILE),
    crushed: (state) => Object.assign(state, { deathCause: 'fall', wreckTicks: 100 }),
  },
  ({ rig }) => (rig.x -= 3 * TILE),
  60,
);
