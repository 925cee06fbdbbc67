/**
 * Deep Miner's state. Positions are in units: `x / TILE` rounded down is a column, and `y / TILE`
 * a row. The ground's surface is at y = 0, and rows above it are negative.
 */
import type { Direction } from '../../../core/direction.js';
import type { Input } from '../../../core/input.js';
import type { RunState } from '../../../core/sim.js';
import type { Upgrade } from './tuning.js';

export type DeathCause = 'fall' | 'heat' | 'fuel';

/** Rows of tiles, read through ground.ts. A change replaces its row and the list, so copies share the rest. */
export type Ground = readonly Uint8Array[];

export interface Rig {
  /** Its centre. */
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** `LEFT` or `RIGHT`. */
  facing: Direction;
  onGround: boolean;
  /** What it did on the last tick. `drilling` is `DOWN`, `LEFT`, `RIGHT` or 0. */
  thrusting: boolean;
  drilling: Direction | 0;
}

/** The tile that the drill was last set to. Its damage heals when the drill moves on. */
export interface Cut {
  readonly column: number;
  readonly row: number;
  /** Hit points taken. */
  readonly damage: number;
}

export interface MinerState extends RunState {
  ground: Ground;
  rig: Rig;
  cut: Cut | null;
  /** Ticks of drilling since the last strike. */
  strikeTicks: number;
  /** Whether the rig is pressing on the `cut` tile in vain; `drillBlocker` in drill.ts says why. */
  isLockedOut: boolean;

  /** In units of `FUEL` and of `HULL`. */
  fuel: number;
  hull: number;
  /** Ore tiles, oldest first. This list and the next two fields are replaced, never changed. */
  cargo: readonly number[];
  /** Where each unobtanium in the hold was dug, as `row * COLUMNS + column`. */
  relicTiles: readonly number[];
  upgrades: Readonly<Record<Upgrade, number>>;
  cash: number;
  unobtaniumSold: number;
  /** The greatest depth reached, in whole metres. */
  deepest: number;

  /** The latest purchase or new layer, for a banner to tell of. */
  news: { readonly about: Upgrade | 'layer'; readonly tick: number } | null;
  /** The latest ore of a kind that the hold did not have, for a banner to name. */
  find: { readonly ore: number; readonly tick: number } | null;

  /** While above 0 the rig is a wreck, from `TUNING.wreckPause`. */
  wreckTicks: number;
  deathCause: DeathCause | null;
  /** Whether it was on the pad, or stopped at the station, on the last tick. */
  isDocked: boolean;
  /** The last tick's input, because a purchase counts once for each press. */
  held: Input;
}
