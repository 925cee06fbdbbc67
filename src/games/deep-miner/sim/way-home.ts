/** The cheapest way up to daylight through open tiles that have been seen. The rules never ask for it. */
import { DOWN, UP } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { cellAt, pointOf, type Grid } from '../../../core/grid.js';
import { times } from '../../../core/math.js';
import { findPaths, routeTo, type Paths } from '../../../core/path.js';
import { ticksLeft } from '../../../core/sim.js';
import { knownTileAt, tileOf } from './ground.js';
import { scaledByPace, isUnderground } from './readings.js';
import type { Ground, MinerState } from './state.js';
import { AIR } from './tiles.js';
import { COLUMNS, ROWS, TILE, TUNING } from './tuning.js';

const WORLD: Grid = { columns: COLUMNS, rows: ROWS };

const { fuelUse, topClimb, topSide } = TUNING;
/** Units of fuel for one tile. Sideways it may have to hover, and turning costs speed. */
export const TRAVEL_FUEL = {
  up: (fuelUse.flying * TILE) / topClimb,
  across: (fuelUse.flying * TILE) / topSide,
  down: fuelUse.flying * 3,
};

const known = new WeakMap<Ground, Paths>();

/** For every cell of `WORLD`, the fuel to get home from it at the standard pace. */
export function pathsHome(ground: Ground): Paths {
  let paths = known.get(ground);
  if (paths) return paths;
  const isOpen = (cell: number): boolean =>
    knownTileAt(ground, cell % COLUMNS, Math.floor(cell / COLUMNS)) === AIR;
  const mouths = times(COLUMNS, (cell) => ({ cell, cost: 2 * TRAVEL_FUEL.up }));
  // The search runs from the surface, so each of its steps is flown the other way.
  paths = findPaths(
    WORLD,
    mouths.filter(({ cell }) => isOpen(cell)),
    (_from, to, direction) => {
      if (!isOpen(to)) return Infinity;
      return direction === DOWN
        ? TRAVEL_FUEL.up
        : direction === UP
          ? TRAVEL_FUEL.down
          : TRAVEL_FUEL.across;
    },
  );
  known.set(ground, paths);
  return paths;
}

const cellOf = ({ rig }: MinerState): number => cellAt(WORLD, tileOf(rig.x), tileOf(rig.y));

/** The mark on the gauge: units of fuel to get home from here, with the margin. */
export function fuelToGetHome(state: MinerState): number {
  if (!isUnderground(state.rig)) return 0;
  const cost = pathsHome(state.ground).cost[cellOf(state)];
  return scaledByPace(
    state,
    (cost < Infinity ? cost : tileOf(state.rig.y) * TRAVEL_FUEL.up) * TUNING.homeMargin,
  );
}

/** Whether it is time to turn back: little more is left than the mark. */
export function isFuelLow(state: MinerState): boolean {
  return state.wreckTicks === 0 && state.fuel < fuelToGetHome(state) + TUNING.fuelWarning;
}

/** The tiles from the rig's own up to the mouth of a shaft. */
export function wayHome(state: MinerState): Point[] {
  if (!isUnderground(state.rig)) return [];
  return routeTo(pathsHome(state.ground), cellOf(state))
    .reverse()
    .map((cell) => pointOf(WORLD, cell));
}

/** Whether there is ore aboard, and under `spare` ticks more than it takes to get it to the pad. */
export function isTimeShort(state: MinerState, spare: number): boolean {
  if (state.timeLimit === null || state.cargo.length === 0) return false;
  const { rig, ground } = state;
  const climb = isUnderground(rig) ? pathsHome(ground).cost[cellOf(state)] / fuelUse.flying : 0;
  const mouth = wayHome(state).at(-1)?.x ?? tileOf(rig.x);
  const drive = (Math.abs(mouth - TUNING.pad[0] - 1) * TILE) / topSide;
  return ticksLeft(state) < climb + drive + spare;
}
