/** Draws a pilot's thought. A host's pilot may think anything, so only sound cells are drawn. */
import { TICKS_PER_SECOND } from '../../../core/time.js';
import { drawDigits } from '../../../graphics/digits.js';
import { cellsWithin, drawBracket, drawRisk, drawRoute } from '../../../graphics/overlay-marks.js';
import type { Scene } from '../../../graphics/renderer.js';
import type { DigThought } from '../ai/thought.js';
import { BOARD } from '../sim/board.js';
import type { DigState } from '../sim/state.js';
import { placeOfDigger } from './figures.js';
import { TILE, toPixels } from './layout.js';

/** The overlay's colours, for its legend. */
export const MARKS = { route: '#8ffcff', target: '#ffffff', threat: '#ff4d5e' } as const;

/** Smaller ones are lost among the clods. */
const DOT = 4;

function threatsOf({ thought }: Scene<DigState>): DigThought['threats'] {
  return cellsWithin(BOARD, (thought as Partial<DigThought> | null)?.threats);
}

/** Threats and route go under the figures, so that they never hide the action. */
export function drawPlan(context: CanvasRenderingContext2D, scene: Scene<DigState>): void {
  const { thought, state, time, reducedMotion } = scene;
  if (!thought || state.phase !== 'playing') return;
  drawRisk(context, threatsOf(scene).map(toPixels), TILE - 2, MARKS.threat);
  const path = [placeOfDigger(scene), ...cellsWithin(BOARD, thought.route).map(toPixels)];
  drawRoute(context, path, MARKS.route, reducedMotion ? 0 : time, DOT);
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
