/** Which ticks of a run a clip shows. */
import { clamp } from '../core/math.js';
import { seconds, TICKS_PER_SECOND } from '../core/time.js';
import type { Recording } from '../shell/contract/seam.js';
import { turnTaker } from './turns.js';

export interface Span {
  readonly from: number;
  readonly to: number;
}

const USUAL_SECONDS = 10;
const LONGEST = seconds(60);
/** The least that the player can choose. */
const SHORTEST = seconds(1);
/** What each second of a clip counts for: its best moment should have a lead-up, and time to finish. */
const WEIGHTS = [0.3, 0.6, 0.8, 0.9, 1, 1, 1, 1, 0.7, 0.1];

/**
 * How much there is to see in each second: its points, and less so each kind of thing that happens.
 * Points count by their root, so that one bonus does not outweigh a busy stretch.
 */
async function interestOf(recording: Recording, signal?: AbortSignal): Promise<number[]> {
  const takeTurn = turnTaker(signal);
  const simulation = recording.simulationAt(0);
  const interest: number[] = [];
  for (let tick = 0; tick < recording.replay.ticks; tick += TICKS_PER_SECOND) {
    const { score } = simulation.state;
    const kinds = new Set<string>();
    for (let step = 0; step < TICKS_PER_SECOND; step++)
      for (const { type } of recording.step(simulation)) kinds.add(type);
    interest.push(Math.sqrt(Math.max(simulation.state.score - score, 0)) + kinds.size);
    await takeTurn();
  }
  return interest;
}

/** The run's best ten seconds, or all of a shorter run. */
export async function bestSpan(recording: Recording, signal?: AbortSignal): Promise<Span> {
  const interest = await interestOf(recording, signal);
  let best = { start: 0, worth: 0 };
  for (let start = 0; start + USUAL_SECONDS <= interest.length; start++) {
    const worth = WEIGHTS.reduce((sum, weight, at) => sum + weight * interest[start + at], 0);
    if (worth > best.worth) best = { start, worth };
  }
  const to = Math.min(seconds(best.start + USUAL_SECONDS), recording.replay.ticks);
  return { from: Math.max(to - seconds(USUAL_SECONDS), 0), to };
}

/** What a caller has asked for, within the run. One end alone gives ten seconds, and neither gives nothing. */
export function askedSpan({ from, to }: Partial<Span>, ticks: number): Span | undefined {
  for (const [name, value] of Object.entries({ from, to }))
    if (value !== undefined && (typeof value !== 'number' || Number.isNaN(value)))
      throw new TypeError(`exportClip: ${name} must be a number of ticks.`);
  if (from === undefined && to === undefined) return undefined;
  const within = (tick: number): number => clamp(Math.round(tick), 0, ticks);
  const start = within(from ?? within(to!) - seconds(USUAL_SECONDS));
  const end = within(to ?? start + seconds(USUAL_SECONDS));
  if (end <= start)
    throw new RangeError(`exportClip: from must come before to, in a run of ${ticks} ticks.`);
  if (end - start > LONGEST)
    throw new RangeError(`exportClip: a clip is at most 60 seconds, which is ${LONGEST} ticks.`);
  return { from: start, to: end };
}

/** Puts one end at a tick. The other follows if the clip would be too short or too long. */
export function moveEnd(span: Span, end: keyof Span, tick: number, ticks: number): Span {
  const least = Math.min(SHORTEST, ticks);
  if (end === 'from') {
    const from = clamp(tick, 0, ticks - least);
    return { from, to: clamp(span.to, from + least, from + LONGEST) };
  }
  const to = clamp(tick, least, ticks);
  return { from: clamp(span.from, to - LONGEST, to - least), to };
}

/** A span of this length that begins as near to `from` as the run allows. */
export function spanAt(from: number, length: number, ticks: number): Span {
  const start = clamp(Math.round(from), 0, Math.max(ticks - length, 0));
  return { from: start, to: Math.min(start + length, ticks) };
}
