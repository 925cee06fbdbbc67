/** Digests by which to tell that two runs share a long stretch of inputs. */
import { createHash } from 'node:crypto';
import type { Input, ReplayClaims } from 'arcade-elements/headless';
import { BUTTONS, placeIn, X_BITS, Y_BITS } from './inputs.js';

/** In seconds. A press that a copy adds or drops changes only the stretches that it falls in. */
const STARTS = [0, 10, 20, 30, 45, 60, 90, 120];
const FEWEST_CHANGES = 20;
/**
 * A held key, a steady beat and pointer steering all repeat a few lengths of time, and can do so
 * alike for two people. So a stretch goes on until it has this many different lengths.
 */
const FEWEST_LENGTHS = 16;
/** Bounds the work. It is over five minutes of an input that changes on every tick. */
const MOST_SPANS = 20_000;

interface Change {
  tick: number;
  /** The buttons, and the way in which the pointer moves. */
  action: string;
}

function changesOf(claims: ReplayClaims): Change[] {
  const changes: Change[] = [];
  let [tick, spans, place] = [0, 0, 0];
  function note(at: number, input: Input, from: Input): void {
    const way = (bits: number): number => Math.sign((place & bits) - (from & bits));
    const action = `${claims.players > 1 ? input : input & BUTTONS} ${way(X_BITS)} ${way(Y_BITS)}`;
    if (action !== changes.at(-1)?.action) changes.push({ tick: at, action });
  }
  for (const [input, ticks] of claims.inputs()) {
    if (++spans > MOST_SPANS) break;
    const from = place;
    place = placeIn(input);
    note(tick, input, from || place);
    if (ticks > 1) note(tick + 1, input, place);
    tick += ticks;
  }
  return changes;
}

function stretchFrom(changes: readonly Change[], tick: number): Change[] | undefined {
  const later = changes.filter((change) => change.tick >= tick);
  const lengths = new Set<number>();
  for (let count = 2; count <= later.length; count++) {
    lengths.add(later[count - 1].tick - later[count - 2].tick);
    if (count >= FEWEST_CHANGES && lengths.size >= FEWEST_LENGTHS) return later.slice(0, count);
  }
  return undefined;
}

/** Up to eight digests. Two runs that have one in common were not played independently. */
export function fingerprintsOf(claims: ReplayClaims): string[] {
  const changes = changesOf(claims);
  const digests = STARTS.flatMap((second) => {
    const stretch = stretchFrom(changes, 60 * second);
    if (!stretch) return [];
    const text = JSON.stringify([claims.game, claims.seed, stretch]);
    return createHash('sha256').update(text).digest('base64url').slice(0, 16);
  });
  return [...new Set(digests)];
}
