/** Draws a level's board from one of the six designs. Letters go in, and letters come out. */
import { DIRECTIONS } from '../../../core/direction.js';
import { NO_CELL, cellAt, flood, neighbor, pointOf } from '../../../core/grid.js';
import { times } from '../../../core/math.js';
import { below, chance, pick, randomFrom, type Random } from '../../../core/random.js';
import { BAG, DIRT, EMERALD, type Letters } from './maps.js';
import { BOARD, CELLS, HOME_CELL, LAIR_CELL } from './space.js';
import { COLUMNS, ROWS, TUNING } from './tuning.js';

export interface Variation {
  readonly map: Letters;
  /** The lair's cell, which a mirror image takes with it. */
  readonly lair: number;
}

const { variation } = TUNING;
const STREAK = times(TUNING.streakLength, (along) => along);
const EVERY_CELL = times(CELLS, (cell) => cell);
/** The digger can cut through to any neighbour. */
const EVERY_WAY = Uint8Array.from(EVERY_CELL, (cell) =>
  DIRECTIONS.reduce<number>(
    (ways, way) => (neighbor(BOARD, cell, way) === NO_CELL ? ways : ways | way),
    0,
  ),
);

function mirrorOf(cell: number): number {
  const { x, y } = pointOf(BOARD, cell);
  return cellAt(BOARD, COLUMNS - 1 - x, y);
}

function cellsOf(letters: string[], letter: string): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < CELLS; cell++) if (letters[cell] === letter) cells.push(cell);
  return cells;
}

function rowsOf(letters: string[]): string[] {
  return times(ROWS, (y) => letters.slice(y * COLUMNS, (y + 1) * COLUMNS).join(''));
}

/** The other cells of the square that reaches this far from a cell. */
function cellsRound(cell: number, reach: number): number[] {
  const { x, y } = pointOf(BOARD, cell);
  const cells: number[] = [];
  for (let row = Math.max(0, y - reach); row <= Math.min(ROWS - 1, y + reach); row++) {
    for (let column = Math.max(0, x - reach); column <= Math.min(COLUMNS - 1, x + reach); column++)
      if (column !== x || row !== y) cells.push(cellAt(BOARD, column, row));
  }
  return cells;
}

/** An emerald here is alone or ends a line, so no figure of the design depends on it. */
function isStray(letters: string[], cell: number): boolean {
  return cellsRound(cell, 1).filter((other) => letters[other] === EMERALD).length <= 1;
}

function hasStreak(letters: string[]): boolean {
  const isLine = (first: number, gap: number): boolean =>
    STREAK.every((along) => letters[first + along * gap] === EMERALD);
  return cellsOf(letters, EMERALD).some(
    (cell) =>
      isLine(cell, COLUMNS) || ((cell % COLUMNS) + STREAK.length <= COLUMNS && isLine(cell, 1)),
  );
}

/** Bags that come down on whoever takes the emerald beneath. */
function countTraps(letters: string[]): number {
  return cellsOf(letters, BAG).filter((cell) => letters[cell + COLUMNS] === EMERALD).length;
}

/** Whether every emerald can be dug to without moving a bag. */
function isOpen(letters: string[]): boolean {
  const marks = new Uint8Array(CELLS);
  for (const bag of cellsOf(letters, BAG)) marks[bag] = 1;
  flood(BOARD, EVERY_WAY, marks, HOME_CELL);
  return cellsOf(letters, EMERALD).every((cell) => marks[cell]);
}

/** A bag stands on ground that can be dug away, with no other bag on its top. */
function suitsBag(letters: string[], cell: number): boolean {
  const ground = letters[cell + COLUMNS];
  return (ground === DIRT || ground === EMERALD) && letters[cell - COLUMNS] !== BAG;
}

/**
 * Moves what is in a cell to some dirt within reach that suits it. It stays if there is none, or
 * if the move would make the board worse than the design, which has this many traps.
 */
function nudge(letters: string[], from: number, traps: number, random: Random): void {
  const letter = letters[from];
  const [reach, suits] =
    letter === BAG ? [variation.bagReach, suitsBag] : [variation.emeraldReach, isStray];
  letters[from] = DIRT;
  const places = cellsRound(from, reach).filter(
    (cell) => letters[cell] === DIRT && suits(letters, cell),
  );
  const to = pick(random, [from, ...places]);
  letters[to] = letter;
  if (to === from) return;
  if (countTraps(letters) <= traps && hasStreak(letters) && isOpen(letters)) return;
  letters[to] = DIRT;
  letters[from] = letter;
}

/** The tunnels and the count of each thing are the design's; the rest depends on seed and stage. */
export function vary(design: Letters, seed: string, stage: number): Variation {
  const random = randomFrom(seed, 'board', stage);
  const isMirrored = chance(random, 0.5);
  const written = design.join('');
  const letters = EVERY_CELL.map((cell) => written[isMirrored ? mirrorOf(cell) : cell]);
  const traps = countTraps(letters);

  for (const bag of cellsOf(letters, BAG)) nudge(letters, bag, traps, random);
  const strays = cellsOf(letters, EMERALD).filter((cell) => isStray(letters, cell));
  for (let moved = 0; moved < variation.emeralds && strays.length > 0; moved++) {
    const [stray] = strays.splice(below(random, strays.length), 1);
    nudge(letters, stray, traps, random);
  }
  return { map: rowsOf(letters), lair: isMirrored ? mirrorOf(LAIR_CELL) : LAIR_CELL };
}
