/** Draws a pilot's thought. A host's pilot may think anything, so only sound cells are drawn. */
import type { Point } from '../../../core/game.js';
import { cellsWithin, drawBracket, drawRisk, drawRoute } from '../../../graphics/overlay-marks.js';
import { frameAt } from '../../../graphics/animation.js';
import type { Scene } from '../../../graphics/renderer.js';
import type { DiggerThought } from '../ai/thought.js';
import { BOARD } from '../sim/space.js';
import type { DiggerState } from '../sim/state.js';
import { placeOfDigger } from './digger.js';
import { centreOf, TILE } from './layout.js';

/** The overlay's colours, for its legend. */
export const MARKS = { route: '#8ffcff', goal: '#ffffff', risk: '#ff4d5e' } as const;
const DOT = 3;

function centresOf(cells: readonly (Point | null | undefined)[] | undefined): Point[] {
  return cellsWithin(BOARD, cells).map(centreOf);
}

/** Risk and route go under the figures, so that they never hide the action. */
export function drawPlan(context: CanvasRenderingContext2D, scene: Scene<DiggerState>): void {
  const { thought, state, time, reducedMotion } = scene;
  if (!thought || state.phase !== 'playing') return;
  drawRisk(context, centresOf((thought as Partial<DiggerThought>).risky), TILE - 2, MARKS.risk);
  const path = [placeOfDigger(scene), ...centresOf(thought.route)];
  drawRoute(context, path, MARKS.route, reducedMotion ? 0 : time, DOT);
}

export function drawGoal(
  context: CanvasRenderingContext2D,
  { thought, state, time, reducedMotion }: Scene<DiggerState>,
): void {
  const [goal] = centresOf([thought?.target]);
  if (!goal || state.phase !== 'playing') return;
  drawBracket(context, goal, TILE - (reducedMotion ? 0 : 2 * frameAt(time, 3, 2)), MARKS.goal);
}
