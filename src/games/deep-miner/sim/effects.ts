import type { Point } from '../../../core/game.js';
import type { AnyEffect, SimEvent } from '../../../core/sim.js';
import type { TileName } from './tiles.js';
import { TILE, type Upgrade } from './tuning.js';

/** What the rules report for the renderer and the sound. Places are in tiles. */
export type MinerEffect = Pick<AnyEffect, 'at'> &
  (
    | { type: 'strike'; tile: TileName } // The drill hits and the tile holds.
    | { type: 'break'; tile: TileName } // A tile is gone.
    | { type: 'collect'; ore: TileName } // Its ore is in the hold.
    | { type: 'discard'; ore: TileName } // A full hold has thrown an ore out, or refused it.
    | { type: 'full' } // The hold has just filled.
    | { type: 'locked' } // The drill skids off.
    | { type: 'land' }
    | { type: 'dent'; hullLost: number } // A landing that hurts.
    | { type: 'dry' } // The tank has just run empty.
    | { type: 'dock' } // The rig has come onto the pad, or stopped at the station.
    | { type: 'refuel' } // Docking has filled a tank or mended a hull that needed it.
    | { type: 'sell'; dollars: number } // Once for a whole hold.
    | { type: 'buy'; upgrade: Upgrade }
    | { type: 'refuse' } // A purchase that cannot be made.
    | { type: 'retire' } // The run is won.
    | { type: 'wreck' }
    | { type: 'respawn' }
  );

export type MinerEvent = SimEvent<MinerEffect>;

export function inTiles({ x, y }: Point): Point {
  return { x: x / TILE, y: y / TILE };
}
