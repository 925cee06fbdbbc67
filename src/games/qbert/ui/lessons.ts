import type { Lesson } from '../../../shell/contract/game-module.js';
import type { QbertState } from '../sim/state.js';

/** Enough rocks to have seen what a stomp does. */
const FIRST_ROCKS = 6;

export const LESSONS: readonly Lesson<QbertState>[] = [
  {
    id: 'hop',
    label: { keys: 'hopByKeys', pad: 'hopByPad', mouse: 'hopByMouse', touch: 'hopByTouch' },
    isDue: ({ phase }) => phase === 'ready' || phase === 'playing',
    isLearnt: (_state, _input, events) => events.some(({ type }) => type === 'land'),
  },
  {
    id: 'colour',
    label: 'rule1',
    isDue: ({ course }) => course.level === 1,
    isLearnt: ({ cubes }) => cubes.filter(Boolean).length >= FIRST_ROCKS,
  },
  {
    id: 'disc',
    label: 'hintDisc',
    isDue: ({ discs, enemies }) => discs.length > 0 && enemies.some(({ kind }) => kind === 'coily'),
    // Whoever clears a round without a disc needs no more telling.
    isLearnt: ({ hero, phase }) => hero.onDisc || phase === 'cleared',
  },
];
