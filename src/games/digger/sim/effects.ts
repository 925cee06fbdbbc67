import type { AnyEffect, SimEvent } from '../../../core/sim.js';
import type { MonsterKind } from './state.js';

interface Kill {
  points: number;
  kind: MonsterKind;
  /** The id of the bag that did it, if one did. */
  bag: number | undefined;
}

/** What the rules report for the renderer and the sound. Places are in cells. */
export type DiggerEffect = Pick<AnyEffect, 'at'> &
  (
    | { type: 'ready' } // A life or a level opens.
    | { type: 'dig' } // The digger has cut another quarter cell of fresh dirt.
    | { type: 'emerald'; points: number; placeInStreak: number } // From 0 to 7.
    | { type: 'streak'; points: number }
    | { type: 'wobble' }
    | { type: 'fall'; bag: number; isPushed: boolean }
    | { type: 'land' } // A bag lands whole.
    | { type: 'break' } // A bag lands and becomes gold.
    | { type: 'gold'; points: number }
    | { type: 'push' }
    | { type: 'fire' }
    | { type: 'fizzle' } // The fireball ends on a wall or a bag.
    | { type: 'recharged' }
    | { type: 'spawn' }
    | { type: 'morph' } // A nobbin becomes a hobbin.
    | { type: 'chew' } // A monster destroys an emerald, a bag or gold.
    | ({ type: 'shot' } & Kill)
    | ({ type: 'crush' } & Kill)
    | ({ type: 'eat' } & Kill)
    | { type: 'cherry-appear' }
    | { type: 'cherry'; points: number }
    | { type: 'bonus-end' }
    | { type: 'extra-life' }
    | { type: 'killed' } // The digger, at the moment of death.
  );

export type DiggerEvent = SimEvent<DiggerEffect>;

/** An effect that pays. Its type is also the reason of its award. */
export type Prize = Extract<DiggerEffect, { points: number }>;
