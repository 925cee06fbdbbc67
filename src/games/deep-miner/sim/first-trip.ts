/** How far a run has come toward its first upgrade. The rules never ask. */
import type { Point } from '../../../core/game.js';
import { knownTileAt, tileOf } from './ground.js';
import { isUnderground } from './readings.js';
import type { MinerState } from './state.js';
import { isOre, WALL } from './tiles.js';
import { UPGRADES } from './tuning.js';

export const CHEAPEST_UPGRADE = UPGRADES.fuel.prices[0];
/** Tiles that even a phone shows, beside the rig and between it and the prompt. */
const [BESIDE, BELOW] = [4, 2];

export type FirstStep = 'dig' | 'ore' | 'fly' | 'sell' | 'earn' | 'upgrade';

export function firstStepOf(state: Readonly<MinerState>): FirstStep | undefined {
  const { cargo, cash, rig, score, wreckTicks } = state;
  if (wreckTicks > 0 || cash < score) return undefined;
  const isBelow = isUnderground(rig);
  if (score === 0 && cargo.length > 0) return isBelow ? 'fly' : 'sell';
  if (score === 0) return isBelow ? 'ore' : 'dig';
  if (isBelow || cargo.length > 0) return undefined;
  return cash < CHEAPEST_UPGRADE ? 'earn' : 'upgrade';
}

/** The nearest ore in sight that is level with the rig or below it, since it cannot drill upward. */
export function nearestOre({ ground, rig }: Readonly<MinerState>): Point | undefined {
  const [column, row] = [tileOf(rig.x), tileOf(rig.y)];
  for (let distance = 1; distance <= BESIDE + BELOW; distance++) {
    for (let down = Math.min(distance, BELOW); down >= Math.max(distance - BESIDE, 0); down--) {
      for (const side of [-1, 1]) {
        const [x, y] = [column + side * (distance - down), row + down];
        if (isOre(knownTileAt(ground, x, y)) && knownTileAt(ground, x, row) !== WALL)
          return { x, y };
      }
    }
  }
  return undefined;
}
