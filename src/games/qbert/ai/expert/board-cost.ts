/** How hard a board is to finish, in about hops. It steers the search, which asks very often. */
import { CELLS, EXITS, NO_CUBE, UP_LEFT, UP_RIGHT, neighbour } from '../../sim/pyramid.js';
import { AROUND, gapsTo } from '../work-left.js';

/** One bit for each cube that needs a landing or more, and for each that needs two. */
export interface Needs {
  readonly once: number;
  readonly twice: number;
}

/** Tuned by play. */
const WEIGHTS = {
  /** For each landing, beside its own hop: by its row, by each exit missing, and in a dead end. */
  row: 0.35,
  rim: 1.4,
  tip: 2.7,
  /** For each landing on a finished cube: one that the edge counts force, or one to cross a gap. */
  extra: 0.25,
  gap: 1.4,
  /** For each hop that must be followed by the hop back, which Coily forbids. */
  bounce: 1.2,
  /** For each end of a hop that is left over at the top. */
  loose: 1.1,
};

const LANDINGS = CELLS.map(
  ({ row }, cube) => 1 + WEIGHTS.row * row + WEIGHTS.rim * (4 - EXITS[cube].length),
);
const LEFTS = CELLS.map((_, cube) => neighbour(cube, UP_LEFT));
const RIGHTS = CELLS.map((_, cube) => neighbour(cube, UP_RIGHT));

/** How often the two edges below each cube are hopped. All zero between calls. */
const belowLeft = new Int32Array(CELLS.length);
const belowRight = new Int32Array(CELLS.length);

export function landingsOn({ once, twice }: Needs, cube: number): number {
  return ((once >> cube) & 1) + ((twice >> cube) & 1);
}

/**
 * Counts how often each edge must be hopped, from the bottom up: a landing takes two ends of hops,
 * and a cube shares those that the row below did not take between its two upper edges.
 */
function weigh(needs: Needs, at: number, period: number): number {
  const open = needs.once | (1 << at);
  let boardCost = WEIGHTS.gap * period * gapsTo(needs.once, at);
  let spare = 1; // The last landing has no hop out.
  for (let cube = 31 - Math.clz32(open); cube >= 0; cube--) {
    const need = landingsOn(needs, cube);
    const near = AROUND[cube] & open;
    boardCost += need * (LANDINGS[cube] + (near & (near - 1) ? 0 : WEIGHTS.tip));

    let visits = need + Number(cube === at);
    let ends = need + visits - belowLeft[cube] - belowRight[cube];
    if (ends === -1 && spare-- > 0) ends = 0;
    for (; ends < 0; ends += 2 * period) {
      visits += period;
      boardCost += WEIGHTS.extra * period;
    }
    boardCost += WEIGHTS.bounce * Math.max(belowLeft[cube] - visits, belowRight[cube] - visits, 0);
    belowLeft[cube] = belowRight[cube] = 0;
    if (ends === 0) continue;

    const left = LEFTS[cube];
    const right = RIGHTS[cube];
    let toRight = left === NO_CUBE ? ends : 0;
    if (left !== NO_CUBE && right !== NO_CUBE) {
      const room = 2 * landingsOn(needs, right) + Number(right === at) - belowRight[right];
      toRight = Math.max(Math.min(ends, room, visits), ends - visits, 0);
    }
    boardCost += WEIGHTS.bounce * Math.max(toRight - visits, ends - toRight - visits, 0);
    if (left !== NO_CUBE) belowRight[left] = ends - toRight;
    if (right !== NO_CUBE) belowLeft[right] = toRight;
    else if (left === NO_CUBE) boardCost += WEIGHTS.loose * ends;
  }
  return boardCost;
}

const MEMO_BITS = 13;
/** The latest answers, by hash: each search meets many of the last one's boards. */
const memo = new Float64Array(3 << MEMO_BITS);

/** `period` is how many landings bring a finished cube back to its goal. */
export function boardCostOf(needs: Needs, at: number, period: number): number {
  const board = needs.once + at * 0x1000_0000;
  const rest = needs.twice * 4 + period;
  const slot =
    3 *
    (Math.imul(Math.imul(needs.once * 32 + at, 0x9e3779b1) ^ rest, 0x85ebca6b) >>>
      (32 - MEMO_BITS));
  if (memo[slot] !== board || memo[slot + 1] !== rest) {
    memo[slot] = board;
    memo[slot + 1] = rest;
    memo[slot + 2] = weigh(needs, at, period);
  }
  return memo[slot + 2];
}
