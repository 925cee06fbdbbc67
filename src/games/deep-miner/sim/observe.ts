import type { Point } from '../../../core/game.js';
import { times } from '../../../core/math.js';
import { TICKS_PER_SECOND } from '../../../core/time.js';
import { tileAt, tileOf } from './ground.js';
import { priceOf, UPGRADE_NAMES } from './prices.js';
import { depthOf } from './readings.js';
import type { MinerState } from './state.js';
import { isAtStation } from './surface.js';
import { TILES, type TileName } from './tiles.js';
import { CAPACITY, FUEL, HULL, TILE, TUNING, type Upgrade } from './tuning.js';

/** What a player can see, in tiles and seconds. The tile `x, y` reaches to `x + 1, y + 1`. */
export interface DeepMinerView {
  /** The rig's centre and speed. */
  player: Point & { vx: number; vy: number };
  depth: number;
  fuel: number;
  maxFuel: number;
  hull: number;
  maxHull: number;
  cash: number;
  cargo: TileName[];
  maxCargo: number;
  upgrades: Record<Upgrade, number>;
  /** `null` at the top level. */
  prices: Record<Upgrade, number | null>;
  atStation: boolean;
  /** `rows[y][x]` is the tile in column `left + x` at depth `top + y`. */
  tiles: { left: number; top: number; rows: TileName[][] };
}

export function observe(state: MinerState): DeepMinerView {
  const { rig, upgrades, ground } = state;
  const { sight } = TUNING;
  const left = tileOf(rig.x) - sight.columns;
  const top = tileOf(rig.y) - sight.rows;
  const perSecond = (speed: number): number => (speed * TICKS_PER_SECOND) / TILE;
  const prices = UPGRADE_NAMES.map((upgrade) => [upgrade, priceOf(state, upgrade)]);
  const rows = times(2 * sight.rows + 1, (y) =>
    times(2 * sight.columns + 1, (x) => TILES[tileAt(ground, left + x, top + y)].name),
  );
  return {
    player: { x: rig.x / TILE, y: rig.y / TILE, vx: perSecond(rig.vx), vy: perSecond(rig.vy) },
    depth: depthOf(rig),
    fuel: state.fuel / FUEL,
    maxFuel: CAPACITY.fuel(upgrades.fuel),
    hull: state.hull / HULL,
    maxHull: CAPACITY.hull(upgrades.hull),
    cash: state.cash,
    cargo: state.cargo.map((ore) => TILES[ore].name),
    maxCargo: CAPACITY.cargo(upgrades.cargo),
    upgrades: { ...upgrades },
    prices: Object.fromEntries(prices) as DeepMinerView['prices'],
    atStation: isAtStation(state),
    tiles: { left, top, rows },
  };
}
