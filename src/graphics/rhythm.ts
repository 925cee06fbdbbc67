/** Cycles of real time, in seconds. Game speed cannot hurry them. */

/** Faster flashing can bring on seizures (WCAG 2.3.1). */
const MOST_FLASHES_A_SECOND = 3;

/** Which of `frames` frames shows now, when `rate` of them pass each second. */
export function frameAt(time: number, rate: number, frames: number): number {
  return Math.floor(time * rate) % frames;
}

/** Swings between -1 and 1, `rate` times a second. */
export function wave(time: number, rate: number): number {
  return Math.sin(time * rate * 2 * Math.PI);
}

/** Whether a warning light is on. For a player who wants calm it stays on. */
export function flash(
  { time, reducedMotion }: { time: number; reducedMotion: boolean },
  rate = 2.5,
): boolean {
  return reducedMotion || frameAt(time, 2 * Math.min(rate, MOST_FLASHES_A_SECOND), 2) === 0;
}

/** Whether something that happens `rate` times a second falls between two moments. */
export function isDue(from: number, to: number, rate: number): boolean {
  return Math.floor(to * rate) > Math.floor(from * rate);
}
