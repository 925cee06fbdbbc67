import type { Point } from '../../../core/game.js';
import type { SimEvent } from '../../../core/sim.js';
import { TILE } from './tuning.js';

/** What the rules report for the view and the sound. A "tile" is an index into `TILES`. */
export type MinerEffect =
  | 'strike' // The drill hits and the tile holds. Value: the tile.
  | 'break' // A tile is gone. Value: the tile.
  | 'collect' // Its ore is in the hold. Value: the tile.
  | 'discard' // A full hold has thrown an ore out, or refused it. Value: the tile.
  | 'full' // The hold has just filled.
  | 'locked' // The drill skids off. Value: the tile.
  | 'land' // Value: 0 soft, 1 firm.
  | 'dent' // A landing that hurts. Value: hull points lost.
  | 'dry' // The tank has just run empty.
  | 'dock' // The rig has come onto the pad, or stopped at the station.
  | 'refuel' // Docking has filled a tank or mended a hull that needed it.
  | 'sell' // Once for a whole hold. Value: dollars.
  | 'buy' // Value: the index into `UPGRADE_NAMES`.
  | 'refuse' // A purchase that cannot be made.
  | 'retire' // The run is won.
  | 'wreck'
  | 'respawn';

/** Reports an effect at a position given in units. The effect itself is in tiles. */
export function show(events: SimEvent[], type: MinerEffect, at: Point, value = 0): void {
  events.push({ type, x: at.x / TILE, y: at.y / TILE, value });
}
