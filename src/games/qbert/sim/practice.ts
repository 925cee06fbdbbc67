/** The start of the first round, in which a newcomer learns the diagonals with no enemy about. */
import type { QbertState } from './state.js';
import { TUNING, type Course } from './tuning.js';

/** The most practice that a life gets on this course. */
export function practiceTicksOn({ stage, stretch }: Course): number {
  return stage === 1 ? Math.round(TUNING.practice.ticks * stretch) : 0;
}

/** The rocks still to colour before the player counts as knowing the way about. */
export function rocksToPractise({ course, cubes }: Readonly<QbertState>): number {
  if (course.stage !== 1) return 0;
  return Math.max(TUNING.practice.rocks - cubes.filter(Boolean).length, 0);
}

export function isPractising(state: QbertState): boolean {
  return state.practiceTicks > 0 && rocksToPractise(state) > 0;
}
