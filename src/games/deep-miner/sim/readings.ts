/** What the rig's instruments show. */
import { layerAt, tileOf } from './ground.js';
import type { MinerState, Rig } from './state.js';
import { CAPACITY, FUEL, HULL, LAYERS, TUNING } from './tuning.js';

/** The row that the rig is in, which is its depth in metres; 0 on the surface too. */
export function depthOf(rig: Rig): number {
  return Math.max(tileOf(rig.y), 0);
}

export function isUnderground(rig: Rig): boolean {
  return rig.y > 0;
}

/** In units of `FUEL`. */
export function fullTank({ upgrades }: MinerState): number {
  return CAPACITY.fuel(upgrades.fuel) * FUEL;
}

/** In units of `HULL`. */
export function fullHull({ upgrades }: MinerState): number {
  return CAPACITY.hull(upgrades.hull) * HULL;
}

export function isHoldFull({ cargo, upgrades }: MinerState): boolean {
  return cargo.length >= CAPACITY.cargo(upgrades.cargo);
}

/** Out of fuel, and too deep to crawl home. The top row is open to the sky, so a rig hops out. */
export function isStranded({ fuel, rig }: MinerState): boolean {
  return fuel === 0 && depthOf(rig) > 0;
}

/** Fuel use, heat or a dent, at this run's pace. */
export function scaledByPace({ pace }: MinerState, amount: number): number {
  return Math.round(pace === 'relaxed' ? amount * TUNING.relaxed : amount);
}

/** Units of hull that heat takes on each tick in a row, the rig's own unless given. */
export function heatOf(state: MinerState, row = tileOf(state.rig.y)): number {
  return scaledByPace(state, LAYERS[layerAt(row)].heat?.[state.upgrades.heatShield] ?? 0);
}
