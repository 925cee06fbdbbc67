import { seconds } from '../../../core/time.js';
import type { SimEvent } from '../../../core/sim.js';
import type { Lesson } from '../../../shell/contract/game-module.js';
import { canFire } from '../sim/fireball.js';
import { distance } from '../sim/space.js';
import type { DiggerState } from '../sim/state.js';
import { CELL, TUNING } from '../sim/tuning.js';

const MONSTER_NEAR = 6 * CELL;
/** The first emerald may come by chance, before the goal has been read. */
const GOAL_SCORE = 4 * TUNING.points.emerald;
/** The trick is optional, so its prompt does not stay for a whole run. */
const TRICK_TICKS = seconds(60);

const has = (events: readonly SimEvent[], type: string): boolean =>
  events.some((event) => event.type === type);

export const LESSONS: readonly Lesson<DiggerState>[] = [
  {
    id: 'move',
    label: {
      keys: 'lessonMove',
      pad: 'lessonMove',
      mouse: 'lessonMoveMouse',
      touch: 'lessonMoveTouch',
    },
    isDue: ({ phase }) => phase === 'ready' || phase === 'playing',
    isLearnt: ({ digger }) => digger.moving,
  },
  {
    id: 'fire',
    label: {
      keys: 'lessonFire',
      pad: 'lessonFire',
      mouse: 'lessonFireMouse',
      touch: 'lessonFireTouch',
    },
    isDue: (state) =>
      canFire(state) &&
      state.bonusTicks === 0 &&
      state.monsters.some((monster) => distance(monster, state.digger) <= MONSTER_NEAR),
    lingers: seconds(2),
    isLearnt: (_state, _input, events) => has(events, 'fire'),
  },
  {
    id: 'emeralds',
    label: 'lessonEmeralds',
    isDue: ({ phase }) => phase === 'playing',
    isLearnt: ({ score }, _input, events) => score >= GOAL_SCORE && has(events, 'emerald'),
  },
  {
    id: 'bag',
    label: 'lessonBag',
    isDue: ({ phase, tick, bags }) =>
      phase === 'playing' && tick < TRICK_TICKS && bags.some(({ state }) => state !== 'gold'),
    isLearnt: (_state, _input, events) => has(events, 'fall'),
  },
];
