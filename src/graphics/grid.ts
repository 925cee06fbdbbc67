/** Pixel art as text: one letter a pixel, and a dot where there is none. No canvas is needed. */
import { times } from '../core/math.js';

export type Grid = readonly string[];

/** A grid, and where its top left corner goes. */
export type Part = readonly [grid: Grid, left: number, top: number];

export const CLEAR = '.';

/** Reads rows that are set apart by any white space, so that art can be indented. */
export function grid(text: string): Grid {
  return text.trim().split(/\s+/);
}

export function widthOf(art: Grid): number {
  return Math.max(...art.map((row) => row.length));
}

export function letterAt(art: Grid, x: number, y: number): string {
  // Asked first, because reading past an end is slow.
  return y >= 0 && y < art.length && x >= 0 && x < art[y].length ? art[y][x] : CLEAR;
}

/** A grid made by asking for each of its letters. */
export function plot(
  width: number,
  height: number,
  letter: (x: number, y: number) => string,
): Grid {
  return times(height, (y) => {
    let row = '';
    for (let x = 0; x < width; x++) row += letter(x, y);
    return row;
  });
}

/** Lays parts on an empty grid, each over those before it. */
export function compose(width: number, height: number, parts: readonly Part[]): Grid {
  const letters = new Array<string>(width * height).fill(CLEAR);
  for (const [art, left, top] of parts) {
    art.forEach((row, y) => {
      for (let x = Math.max(0, -left); x < Math.min(row.length, width - left); x++)
        if (row[x] !== CLEAR) letters[(top + y) * width + left + x] = row[x];
    });
  }
  return plot(width, height, (x, y) => letters[y * width + x]);
}

export function flipX(art: Grid): Grid {
  const width = widthOf(art);
  return plot(width, art.length, (x, y) => letterAt(art, width - 1 - x, y));
}

export function flipY(art: Grid): Grid {
  return [...art].reverse();
}

/** Makes what faced right face down. Unlike a quarter turn, it keeps the light at the top left. */
export function transpose(art: Grid): Grid {
  return plot(art.length, widthOf(art), (x, y) => letterAt(art, y, x));
}

/** Tilts art on its bottom row, so that the top row moves `pixels` to the right. */
export function lean(art: Grid, pixels: number): Grid {
  const margin = Math.abs(pixels);
  return plot(widthOf(art) + 2 * margin, art.length, (x, y) =>
    letterAt(art, x - margin - Math.round(pixels * (1 - y / (art.length - 1))), y),
  );
}

/** Rings the art with `ink`, which makes it one pixel larger on every side. */
export function outline(art: Grid, ink = 'o'): Grid {
  const isSolid = (x: number, y: number): boolean => letterAt(art, x - 1, y - 1) !== CLEAR;
  return plot(widthOf(art) + 2, art.length + 2, (x, y) => {
    if (isSolid(x, y)) return letterAt(art, x - 1, y - 1);
    const touches =
      isSolid(x - 1, y) || isSolid(x + 1, y) || isSolid(x, y - 1) || isSolid(x, y + 1);
    return touches ? ink : CLEAR;
  });
}
