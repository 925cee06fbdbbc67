/** A quick guess at the hops that a board still takes, for searches that ask thousands of times. */
import { needOf, periodOf } from '../sim/colours.js';
import { CELLS, CORNERS, EXITS, NO_CUBE, UP_LEFT, UP_RIGHT, neighbour } from '../sim/pyramid.js';
import type { Colour, ColourRule } from '../sim/tuning.js';

const COUNT = CELLS.length;
/** One bit for each neighbour of a cube. */
export const AROUND = EXITS.map((exits) => exits.reduce((bits, cube) => bits | (1 << cube), 0));
/** For each landing. Of two equal boards, the one with its low rows and dead ends done is the safer. */
const WEIGHTS = CELLS.map(({ row }, cube) => (CORNERS.includes(cube) ? 6 : 1 + 0.06 * row));

const ends = new Int32Array(COUNT);
const taken = new Int32Array(COUNT);

const CHUNK = 7;
/** The neighbours of every set of cubes within each run of seven. */
const AROUND_CHUNK = Int32Array.from({ length: (COUNT / CHUNK) << CHUNK }, (_, index) =>
  AROUND.slice((index >> CHUNK) * CHUNK)
    .slice(0, CHUNK)
    .reduce((bits, near, bit) => (index & (1 << bit) ? bits | near : bits), 0),
);

function around(cubes: number): number {
  let bits = 0;
  for (let table = 0; cubes !== 0; cubes >>= CHUNK, table += 1 << CHUNK)
    bits |= AROUND_CHUNK[table + (cubes & ((1 << CHUNK) - 1))];
  return bits;
}

/** How many finished cubes lie between the hero and all of the unfinished ones. */
export function gapsTo(unfinished: number, at: number): number {
  let reached = 1 << at;
  let gaps = 0;
  while (unfinished & ~reached) {
    const edge = around(reached) & ~reached;
    if (!(edge & unfinished)) gaps++;
    reached |= edge & unfinished || edge;
  }
  return gaps;
}

/**
 * Each landing takes two ends of hops, one in and one out. Working up from the bottom, a cube
 * hands the ends that the row below did not take to the two cubes above it. A cube that is handed
 * more than it needs has to go round its colours again.
 */
export function workLeft(rule: ColourRule, cubes: readonly Colour[], at: number): number {
  const period = periodOf(rule);
  let unfinished = 0;
  let work = 0;
  for (let cube = 0; cube < COUNT; cube++) {
    const need = needOf(rule, cubes[cube]);
    if (need > 0) unfinished |= 1 << cube;
    work += need * WEIGHTS[cube];
    ends[cube] = 2 * need;
    taken[cube] = 0;
  }
  if (unfinished === 0) return 0;
  ends[at]++;
  let spare = 1; // The last landing has no hop out.
  for (let cube = COUNT - 1; cube >= 0; cube--) {
    let surplus = ends[cube] - taken[cube];
    if (surplus === -1 && spare-- > 0) surplus = 0;
    for (; surplus < 0; surplus += 2 * period) work += period;
    const left = neighbour(cube, UP_LEFT);
    const right = neighbour(cube, UP_RIGHT);
    const room = right === NO_CUBE ? 0 : Math.max(ends[right] - taken[right], 0);
    const toRight = left === NO_CUBE ? surplus : Math.min(surplus, room);
    if (right !== NO_CUBE) taken[right] += toRight;
    if (left !== NO_CUBE) taken[left] += surplus - toRight;
  }
  return work + period * gapsTo(unfinished, at);
}
