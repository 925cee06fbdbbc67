export const TICKS_PER_SECOND = 60;

/** A duration in seconds, as whole ticks. */
export function seconds(duration: number): number {
  return Math.round(duration * TICKS_PER_SECOND);
}
