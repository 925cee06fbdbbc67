/** Draws a pilot's thought. A host's pilot may think anything, so only sound cells are drawn. */
import type { Point } from '../../../core/game.js';
import { TICKS_PER_SECOND } from '../../../core/time.js';
import { drawDigits } from '../../../graphics/digits.js';
import { cellsWithin, drawBracket, drawRisk } from '../../../graphics/marks.js';
import type { Scene } from '../../../graphics/view.js';
import type { DigThought } from '../ai/thought.js';
import { BOARD } from '../sim/board.js';
import type { DigState } from '../sim/state.js';
import { INK } from './art/stamps.js';
import { placeOfDigger } from './figures.js';
import { TILE, toPixels } from './layout.js';

/** The overlay's colours, for its legend. */
export const MARKS = { route: '#8ffcff', target: '#ffffff', threat: '#ff4d5e' } as const;

const RIBBON = [
  [INK, 6],
  [MARKS.route, 4],
] as const;
/** In pixels, and pixels a second. */
const DASH = [4, 12];
const DASH_SPEED = 24;
/** In cells. It bounds what a host's route can cost. */
const LONGEST_ROUTE = 100;

function threatsOf({ thought }: Scene<DigState>): DigThought['threats'] {
  return cellsWithin(BOARD, (thought as Partial<DigThought> | null)?.threats);
}

/** Dashes that creep toward the end of the path. The shared dots are lost among the clods. */
function drawRibbon(context: CanvasRenderingContext2D, path: readonly Point[], time: number): void {
  context.save();
  context.beginPath();
  // Drawn from the end, so that the dashes hold still while the start is eaten away.
  for (const { x, y } of path.slice(0, LONGEST_ROUTE).reverse())
    context.lineTo(Math.round(x), Math.round(y));
  context.setLineDash(DASH);
  context.lineDashOffset = Math.round(time * DASH_SPEED);
  context.lineCap = 'square';
  for (const [color, girth] of RIBBON) {
    context.strokeStyle = color;
    context.lineWidth = girth;
    context.stroke();
  }
  context.restore();
}

/** Threats and route go under the figures, so that they never hide the action. */
export function drawPlan(context: CanvasRenderingContext2D, scene: Scene<DigState>): void {
  const { thought, state, time, calm } = scene;
  if (!thought || state.phase !== 'playing') return;
  drawRisk(context, threatsOf(scene).map(toPixels), TILE - 2, MARKS.threat);
  const path = [placeOfDigger(scene), ...cellsWithin(BOARD, thought.route).map(toPixels)];
  drawRibbon(context, path, calm ? 0 : time);
}

/** The target, and on each threatened cell the tenths of a second until it hurts. */
export function drawAims(context: CanvasRenderingContext2D, scene: Scene<DigState>): void {
  const { thought, state } = scene;
  if (!thought || state.phase !== 'playing') return;
  for (const target of cellsWithin(BOARD, [thought.target]))
    drawBracket(context, toPixels(target), TILE + 6, MARKS.target);
  for (const threat of threatsOf(scene)) {
    const { x, y } = toPixels(threat);
    const tenths = Math.ceil((10 * (threat.tick - state.tick)) / TICKS_PER_SECOND);
    if (tenths > 0 && tenths < 100)
      drawDigits(context, String(tenths), x + 9, y - 10, MARKS.target);
  }
}
