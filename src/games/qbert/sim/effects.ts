import type { Point } from '../../../core/game.js';
import type { AnyEffect, SimEvent } from '../../../core/sim.js';
import { across, type Cell } from './pyramid.js';
import type { EnemyKind } from './state.js';

/** What a landing did to a cube: nothing, a middle step, the goal reached, or the goal undone. */
export type ColourChange = 'none' | 'middle' | 'goal' | 'undone';

/** What the rules report for the renderer and the sound. Places come from `pointAt`. */
export type QbertEffect = Pick<AnyEffect, 'at'> &
  (
    | { type: 'ready' } // A life or a round opens.
    | { type: 'hop' } // The hero takes off.
    | { type: 'teeter' } // The hero looks over the edge, instead of hopping off it.
    | { type: 'land'; change: ColourChange }
    | { type: 'points'; points: number } // For a cube, a catch, a lure, an unused disc or a round.
    | { type: 'board' } // The hero lands on a disc.
    | { type: 'spawn'; kind: EnemyKind } // An enemy begins to arrive.
    | { type: 'bounce'; kind: EnemyKind } // An enemy lands.
    | { type: 'leave'; kind: EnemyKind } // An enemy's hop has ended past the edge, and it is gone.
    | { type: 'vanish'; kind: EnemyKind } // It is cleared away after a lure, a death or a round.
    | { type: 'hatch' }
    | { type: 'uncolour' } // Slick has undone a cube.
    | { type: 'freeze' } // The light ball is caught.
    | { type: 'thaw' }
    | { type: 'catch' } // Slick is caught.
    | { type: 'lure' } // Coily has followed over the edge, and is gone.
    | { type: 'extra-life' }
    | { type: 'caught' } // An enemy has got the hero.
    | { type: 'fall' } // The hero's hop has ended past the edge.
  );

export type QbertEvent = SimEvent<QbertEffect>;

/** `x` is in cube widths right of the top cube, and `y` is the row. */
export function pointAt(cell: Cell): Point {
  return { x: across(cell), y: cell.row };
}
