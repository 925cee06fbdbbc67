import type { AnyEffect, SimEvent } from '../../../core/sim.js';
import type { Biome, Kind } from './tuning.js';

/** What the rules report for the renderer and the sound. Places are in cells. */
export type DigEffect = Pick<AnyEffect, 'at'> &
  (
    | { type: 'ready' } // A wave opens.
    | { type: 'step' } // The digger sets off along a tunnel.
    | { type: 'dig'; biome: Biome } // A cell of dirt is gone.
    | { type: 'hurt' }
    | { type: 'respawn' }
    | { type: 'attach'; stopsWindup: boolean }
    | { type: 'miss' }
    | { type: 'puff'; puffs: number } // The first or the second.
    | { type: 'squeal' } // With the second puff.
    | { type: 'pop'; kind: Kind; biome: Biome }
    | { type: 'leak' }
    | { type: 'squash'; kind: Kind; isInflated: boolean; placeInFall: number } // From 0.
    | { type: 'points'; points: number } // Where they were earned.
    | { type: 'announce'; kind: Kind } // An arrival begins, or begins again.
    | { type: 'arrive'; kind: Kind }
    | { type: 'windup'; kind: Kind } // A telegraph begins.
    | { type: 'strike'; kind: Kind } // An attack begins.
    | { type: 'surface' } // A Mottle comes up in its circle.
    | { type: 'scrape' } // A rock begins to shake.
    | { type: 'drop' }
    | { type: 'thump' } // A rock lands and crumbles.
    | { type: 'gem'; placeInChain: number } // From 0.
    | { type: 'rescue' } // Once for each cell of a rescue tunnel.
  );

export type DigEvent = SimEvent<DigEffect>;
