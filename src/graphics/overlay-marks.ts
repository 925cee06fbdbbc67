/** The strokes of an AI overlay, in art pixels. Each has a dark edge, to read on any ground. */
import type { Point } from '../core/game.js';
import type { Grid } from '../core/grid.js';
import { lerp } from '../core/math.js';
import type { Color } from './color.js';
import { CLEAR, outline, plot } from './grid.js';
import { memo } from './memo.js';
import { bake, drawSprite, type Sprite } from './sprite.js';

const EDGE = '#140a2c';
/** From one dot to the next, in dots' widths. */
const DOT_GAP = 4;
const BRACKET_ARM = 5;
/** A host's pilot may offer any route at all; this bounds what one can cost. */
const MOST_DOTS = 300;

const dot = memo((color: Color, size: number): Sprite =>
  bake(outline(plot(size, size, () => '#')), { '#': color, o: EDGE }),
);

const bracket = memo((color: Color, size: number): Sprite => {
  const art = plot(size, size, (x, y) => {
    const insets = [Math.min(x, size - 1 - x), Math.min(y, size - 1 - y)];
    return Math.min(...insets) < 2 && Math.max(...insets) < BRACKET_ARM ? '#' : CLEAR;
  });
  return bake(outline(art), { '#': color, o: EDGE });
});

const hatching = memo((color: Color, size: number): Sprite => {
  const art = plot(size, size, (x, y) => {
    const insets = [Math.min(x, size - 1 - x), Math.min(y, size - 1 - y)];
    if (insets[0] + insets[1] < 2) return CLEAR;
    return Math.min(...insets) === 0 || insets[0] + insets[1] === 2 || (x + y) % 6 < 2
      ? '#'
      : CLEAR;
  });
  return bake(art, { '#': color });
});

/** Those of a pilot's cells that lie on the board. A host's pilot may offer anything at all. */
export function cellsWithin<Cell extends Point>(
  { columns, rows }: Grid,
  cells: readonly (Cell | null | undefined)[] | undefined,
): Cell[] {
  const isWithin = (place: unknown, end: number): boolean =>
    typeof place === 'number' && place > -1 && place < end;
  return (Array.isArray(cells) ? (cells as (Cell | null)[]) : []).filter(
    (cell): cell is Cell => isWithin(cell?.x, columns) && isWithin(cell?.y, rows),
  );
}

/** Dots, `size` pixels wide, along a path. They creep toward its end as `time` passes. */
export function drawRoute(
  context: CanvasRenderingContext2D,
  path: readonly Point[],
  color: Color,
  time: number,
  size = 2,
): void {
  const gap = DOT_GAP * size;
  // Measured from the end, so that the dots hold still while the start is eaten away.
  let along = gap * (1 - ((time * 1.5) % 1));
  let dots = 0;
  for (let leg = path.length - 1; leg > 0; leg--) {
    const [to, from] = [path[leg], path[leg - 1]];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    for (; along < length && dots < MOST_DOTS; along += gap, dots++) {
      const share = along / length;
      drawSprite(context, dot(color, size), lerp(to.x, from.x, share), lerp(to.y, from.y, share));
    }
    along -= length;
  }
}

/** Four corners round a goal, `size` whole pixels apart. */
export function drawBracket(
  context: CanvasRenderingContext2D,
  { x, y }: Point,
  size: number,
  color: Color,
): void {
  drawSprite(context, bracket(color, size), x, y);
}

/** A see-through hatched square, `size` whole pixels wide, on each of these centres. */
export function drawRisk(
  context: CanvasRenderingContext2D,
  centres: readonly Point[],
  size: number,
  color: Color,
): void {
  context.globalAlpha = 0.45;
  for (const { x, y } of centres) drawSprite(context, hatching(color, size), x, y);
  context.globalAlpha = 1;
}
