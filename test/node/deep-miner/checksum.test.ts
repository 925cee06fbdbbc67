import { RIGHT } from '../../../src/core/direction.js';
import { Input } from '../../../src/core/input.js';
import { SEEN } from '../../../src/games/deep-miner/sim/ground.js';
import { minerSim } from '../../../src/games/deep-miner/sim/index.js';
import { AIR, DIRT, tileNamed } from '../../../src/games/deep-miner/sim/tiles.js';
import { checksumContract } from '../checksum-contract.js';
import { mine } from './mine.js';

const { state, hold } = mine({ at: [10, 5], cargo: [tileNamed('coal')] });
hold(Input.Down, 5);

checksumContract(minerSim, state, {
  decisive: {
    'ground.199.39': AIR | SEEN,
    'rig.x': 1,
    'rig.y': 1,
    'rig.vx': 1,
    'rig.vy': 1,
    'rig.onGround': false,
    cut: null,
    'cut.column': 11,
    'cut.row': 5,
    'cut.damage': 1,
    strikeTicks: 1,
    fuel: 1,
    hull: 1,
    'cargo.0': tileNamed('gold'),
    relicTiles: [7400],
    ...Object.fromEntries(Object.keys(state.upgrades).map((name) => [`upgrades.${name}`, 2])),
    cash: 1,
    unobtaniumSold: 1,
    wreckTicks: 1,
    held: Input.None,
  },
  cosmetic: {
    'ground.100.0': DIRT,
    'rig.facing': RIGHT,
    'rig.thrusting': true,
    'rig.drilling': 0,
    isLockedOut: true,
    isDocked: true,
    deepest: 9,
    deathCause: 'heat',
    news: { about: 'layer', tick: 1 },
    find: { ore: tileNamed('coal'), tick: 1 },
  },
});
