/** Breaking tiles, and what goes into the hold. */
import { DOWN, dx, dy, type Direction } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { emitEffect } from '../../../core/sim.js';
import { inTiles, type MinerEvent } from './effects.js';
import { centreOf, layerAt, tileAt, tileOf, withTile } from './ground.js';
import type { MinerState } from './state.js';
import { AIR, TILES, UNOBTANIUM, WALL, isOre } from './tiles.js';
import { CAPACITY, COLUMNS, PERMAFROST, TUNING } from './tuning.js';

/** What keeps this rig from breaking a tile: nothing ever will, or an upgrade that it lacks. */
export function drillBlocker(
  upgrades: MinerState['upgrades'],
  tile: number,
  row: number,
): 'wall' | 'heatedDrill' | 'drill' | null {
  if (tile === WALL) return 'wall';
  if (upgrades.heatedDrill === 0 && layerAt(row) === PERMAFROST) return 'heatedDrill';
  return upgrades.drill < TILES[tile].drill ? 'drill' : null;
}

/** A full hold swaps out its cheapest ore for a better one. Ores are numbered by price. */
function addToCargo(state: MinerState, events: MinerEvent[], ore: number, at: Point): void {
  const room = CAPACITY.cargo(state.upgrades.cargo) - state.cargo.length;
  const cargo = [...state.cargo, ore];
  if (room === 0) {
    const cheapest = Math.min(...cargo);
    emitEffect(events, { type: 'discard', at: inTiles(at), ore: TILES[cheapest].name });
    if (cheapest === ore) return;
    cargo.splice(cargo.indexOf(cheapest), 1);
  }
  if (!state.cargo.includes(ore)) state.find = { ore, tick: state.tick };
  state.cargo = cargo;
  if (ore === UNOBTANIUM)
    state.relicTiles = [...state.relicTiles, tileOf(at.y) * COLUMNS + tileOf(at.x)];
  emitEffect(events, { type: 'collect', at: inTiles(at), ore: TILES[ore].name });
  if (room === 1) emitEffect(events, { type: 'full', at: inTiles(state.rig) });
}

/** One tick of pressing on the next tile in a direction. Returns whether the drill bites. */
export function drill(state: MinerState, events: MinerEvent[], direction: Direction): boolean {
  const column = tileOf(state.rig.x) + dx(direction);
  const row = tileOf(state.rig.y) + dy(direction);
  const tile = tileAt(state.ground, column, row);
  if (tile === AIR) return false;
  if (state.cut?.column !== column || state.cut.row !== row) {
    state.cut = { column, row, damage: 0 };
    state.strikeTicks = 0;
  }
  state.isLockedOut = drillBlocker(state.upgrades, tile, row) !== null;
  if (++state.strikeTicks < TUNING.strikeTicks) return !state.isLockedOut;

  const at = centreOf(column, row);
  const damage = state.cut.damage + state.upgrades.drill;
  state.strikeTicks = 0;
  if (state.isLockedOut) {
    // Driving into the edge of the world is not an attempt to drill it.
    if (tile !== WALL || direction === DOWN)
      emitEffect(events, { type: 'locked', at: inTiles(at) });
    return false;
  }
  if (damage < TILES[tile].hitPoints) {
    state.cut = { column, row, damage };
    emitEffect(events, { type: 'strike', at: inTiles(at), tile: TILES[tile].name });
    return true;
  }
  state.cut = null;
  state.ground = withTile(state.ground, column, row, AIR);
  emitEffect(events, { type: 'break', at: inTiles(at), tile: TILES[tile].name });
  if (isOre(tile)) addToCargo(state, events, tile, at);
  return true;
}
