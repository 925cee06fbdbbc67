/** One whole number for all that decides an enemy's future, so that equal enemies are found fast. */
import { CELLS, EAST } from '../sim/pyramid.js';
import { ENEMY_KINDS, type Enemy } from '../sim/state.js';
import { TUNING } from '../sim/tuning.js';

const HEADINGS = EAST + 1;
/** An enemy is hopping, arriving or resting, never two at once, so the three share one timer. */
const [HOPPING, ARRIVING, RESTING] = [0, 1, 2];

/** How many values each part of a key can take. */
const SIZES = {
  activity: 3,
  timer: Math.max((TUNING.enemyHop + 1) * HEADINGS, TUNING.arrival + 1, TUNING.hatching + 1),
  cube: CELLS.length,
  kind: ENEMY_KINDS.length,
  /** Far more than any wait, and few enough for every key to be exact. */
  frozenTicks: 0x1_0000_0000,
};

/** Appends one part to a key. A value that does not fit would make two enemies one. */
function append(key: number, name: string, value: number, size: number): number {
  if (Number.isInteger(value) && value >= 0 && value < size) return key * size + value;
  throw new RangeError(`A foe's ${name} must be a whole number below ${size}, not ${value}.`);
}

/** The id is left out, and so is the heading of one that stands, which it will choose afresh. */
export function enemyKey(enemy: Enemy, frozenTicks: number): number {
  const { kind, cube, heading, hop, arrival, rest } = enemy;
  const activity = hop > 0 ? HOPPING : arrival > 0 ? ARRIVING : RESTING;
  const timer = hop > 0 ? append(hop, 'heading', heading, HEADINGS) : arrival || rest;
  let key = append(0, 'frozenTicks', frozenTicks, SIZES.frozenTicks);
  key = append(key, 'activity', activity, SIZES.activity);
  key = append(key, 'timer', timer, SIZES.timer);
  key = append(key, 'cube', cube, SIZES.cube);
  return append(key, 'kind', ENEMY_KINDS.indexOf(kind), SIZES.kind);
}
