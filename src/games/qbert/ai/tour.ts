/** A way to finish the board by hops alone, if no enemy interferes. */
import { cellAt, pointOf, type Grid } from '../../../core/grid.js';
import { times } from '../../../core/math.js';
import { findPaths, routeTo } from '../../../core/path.js';
import { isCyclic, periodOf } from '../sim/colours.js';
import { CELLS, CORNERS, EXITS, NO_CUBE, ROWS, TOP, cubeAt } from '../sim/pyramid.js';
import type { Colour, ColourRule } from '../sim/tuning.js';

/** Turned by 45 degrees, the pyramid is a corner of a square grid, and hops are steps on it. */
const SQUARE: Grid = { columns: ROWS, rows: ROWS };
const SQUARE_OF = CELLS.map(({ row, col }) => cellAt(SQUARE, col, row - col));
const CUBE_OF = times(ROWS * ROWS, (square) => {
  const { x, y } = pointOf(SQUARE, square);
  return cubeAt(x + y, x);
});

/** In hops. A low row is worth a little detour, because the corners only get more dangerous. */
const ROW_APPEAL = 0.4;
const PASSING_FINISHED = 0.1;
const UNDOING = 4;
/** No tour is this long unless the board is dead. */
const LONGEST = 200;

/** The next cube to finish, and the way there. */
function nextLeg(
  rule: ColourRule,
  cubes: readonly Colour[],
  at: number,
  lowestRow: number,
): number[] {
  const canUndo = periodOf(rule) > 1;
  const paths = findPaths(SQUARE, [{ cell: SQUARE_OF[at] }], (_, square) => {
    const cube = CUBE_OF[square];
    if (cube === NO_CUBE) return Infinity;
    if (cubes[cube] !== rule.goal) return 1;
    if (!canUndo) return 1 + PASSING_FINISHED;
    return CELLS[cube].row >= lowestRow ? UNDOING * UNDOING : UNDOING;
  });
  let target = at;
  let least = Infinity;
  cubes.forEach((colour, cube) => {
    // Where landings undo cubes, only working up from the bottom is sure to end.
    if (colour === rule.goal || cube === at || (canUndo && CELLS[cube].row < lowestRow)) return;
    const price =
      paths.cost[SQUARE_OF[cube]] - ROW_APPEAL * (CELLS[cube].row + Number(CORNERS.includes(cube)));
    if (price < least) [target, least] = [cube, price];
  });
  return routeTo(paths, SQUARE_OF[target])
    .slice(1)
    .map((square) => CUBE_OF[square]);
}

/** Off a cube and straight back on, by way of the neighbour above that minds it least. */
function bounce(rule: ColourRule, cubes: readonly Colour[], at: number): number[] {
  const exits = EXITS[at].filter((cube) => at === TOP || cube < at);
  return [exits.find((cube) => cubes[cube] !== rule.goal) ?? exits[0], at];
}

/**
 * The cubes to land on, in order: always to the nearest unfinished cube. From level 5 that is the
 * double stomp: walk to a low cube, land, bounce off a neighbour and land until it is done.
 */
export function planTour(rule: ColourRule, start: readonly Colour[], at: number): number[] {
  const cubes = start.slice();
  const tour: number[] = [];
  let lowest = CELLS.length - 1;
  while (tour.length < LONGEST) {
    while (lowest >= 0 && cubes[lowest] === rule.goal) lowest--;
    if (lowest < 0) break;
    const { row } = CELLS[lowest];
    // A dead board always comes to this: two landings wanted on top, with the hero beside it.
    if (isCyclic(rule) && lowest === TOP && cubes[TOP] === 0 && CELLS[at].row === 1) break;

    const keepsTarget = isCyclic(rule) && CELLS[at].row === row && cubes[at] !== rule.goal;
    let leg = keepsTarget ? [] : nextLeg(rule, cubes, at, row);
    if (leg.length === 0) leg = bounce(rule, cubes, at);
    for (at of leg) {
      tour.push(at);
      cubes[at] = rule.after[cubes[at]];
      if (cubes[at] !== rule.goal) lowest = Math.max(lowest, at);
      else if (cubes.every((colour) => colour === rule.goal)) return tour;
    }
  }
  return tour;
}
