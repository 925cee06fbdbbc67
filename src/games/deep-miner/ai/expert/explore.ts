/** Where the expert digs to bring new ground into sight. */
import { knownTileAt, layerAt, UNKNOWN } from '../../sim/ground.js';
import type { MinerState } from '../../sim/state.js';
import { COLUMNS, ROWS, TUNING } from '../../sim/tuning.js';
import { pathsHome, TRAVEL_FUEL } from '../../sim/way-home.js';
import { incomeOf, TILE_VALUES } from './income.js';
import { columnOf, rowOf } from '../map.js';
import type { Reachability } from './reachability.js';
import type { Label } from '../thought.js';

const { sight, startColumn } = TUNING;
/** Every later trip pays for a bend in the shaft, so one tile aside must gain this many rows. */
const ROWS_FOR_BEND = 8;
/** The rows by which the shaft is deepened between two decisions. */
const STRIDE = 3;
/** From here the shaft has nearly all of the mantle's depth in sight. */
const LAST_ROW = ROWS - 11;
/** What exploring is worth, as a share of what digging for ore earns in the same time. */
const WORTH = { shaft: 0.8, lookout: 0.3 };
/** Lookouts are tried at every so many tiles each way. */
const LOOKOUT_SPACING = 3;
/** Added to the ticks to a lookout, so that a wide view can beat a near one. */
const LOOKOUT_TICKS = 200;

export interface ExploreTarget {
  readonly cell: number;
  /** Dollars, for each tick of digging on from there. */
  readonly worth: number;
  readonly label: Label;
}

/** The bottom of the deepest and straightest way down, whoever dug it. */
export function footOfShaft({ ground }: MinerState): number {
  const home = pathsHome(ground).cost;
  let foot: number = startColumn;
  let best = -Infinity;
  for (let cell = COLUMNS; cell < home.length + COLUMNS; cell++) {
    if (home[cell - COLUMNS] === Infinity) continue;
    const bends = home[cell - COLUMNS] / TRAVEL_FUEL.up - rowOf(cell);
    const merit = rowOf(cell) - bends * ROWS_FOR_BEND - Math.abs(columnOf(cell) - startColumn);
    if (merit <= best) continue;
    foot = cell;
    best = merit;
  }
  return foot;
}

/** The ore that the odds promise in the unseen tiles in sight of a cell. */
function unseenValue({ ground }: MinerState, cell: number): number {
  const left = Math.max(columnOf(cell) - sight.columns, 0);
  const right = Math.min(columnOf(cell) + sight.columns, COLUMNS - 1);
  let value = 0;
  for (let row = Math.max(rowOf(cell) - sight.rows, 0); row <= rowOf(cell) + sight.rows; row++) {
    const tileValue = TILE_VALUES[layerAt(row)];
    for (let column = left; column <= right; column++) {
      if (knownTileAt(ground, column, row) === UNKNOWN) value += tileValue;
    }
  }
  return value;
}

/** The next stretch of the shaft, or else the cell with the best view for the digging. */
export function bestExploreTarget(
  state: MinerState,
  reachability: Reachability,
  foot: number,
): ExploreTarget | null {
  const { digging } = incomeOf(state);
  for (let rows = Math.min(STRIDE, LAST_ROW - rowOf(foot)); rows > 0; rows--) {
    const cell = foot + rows * COLUMNS;
    if (reachability.reached.includes(cell)) {
      return { cell, worth: digging * WORTH.shaft, label: 'thoughtDescend' };
    }
  }
  let best: ExploreTarget | null = null;
  let bestView = 0;
  for (const cell of reachability.reached) {
    if (columnOf(cell) % LOOKOUT_SPACING || rowOf(cell) % LOOKOUT_SPACING) continue;
    const view = unseenValue(state, cell) / (reachability.ticksTo(cell) + LOOKOUT_TICKS);
    if (view <= bestView) continue;
    best = { cell, worth: digging * WORTH.lookout, label: 'thoughtExplore' };
    bestView = view;
  }
  return best;
}
