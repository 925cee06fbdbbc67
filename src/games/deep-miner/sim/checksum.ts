import { checksumOf } from '../../../core/hash.js';
import { SEEN } from './ground.js';
import type { MinerState } from './state.js';

/** What has been in sight is left out, like the news and the rig's pose: no rule reads them. */
export function checksum(state: MinerState): number {
  const { rig, cut } = state;
  const { drill, fuel, hull, cargo, heatedDrill, heatShield } = state.upgrades;
  return checksumOf([
    state.ground.map((row) => row.map((tile) => tile & ~SEEN)),
    [rig.x, rig.y, rig.vx, rig.vy, rig.onGround],
    cut && [cut.column, cut.row, cut.damage, state.strikeTicks],
    [state.fuel, state.hull, state.cargo, state.relicTiles],
    [drill, fuel, hull, cargo, heatedDrill, heatShield],
    [state.cash, state.unobtaniumSold, state.wreckTicks, state.held],
  ]);
}
