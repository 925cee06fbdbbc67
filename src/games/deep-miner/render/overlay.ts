/** Draws a pilot's thought. A host's pilot may think anything, so only what is sound is drawn. */
import type { Point } from '../../../core/game.js';
import { digitsWidth, drawDigits } from '../../../graphics/digits.js';
import { drawBracket } from '../../../graphics/overlay-marks.js';
import { frameAt } from '../../../graphics/animation.js';
import { drawSprite } from '../../../graphics/sprite.js';
import type { Scene } from '../../../graphics/renderer.js';
import type { MinerThought } from '../ai/thought.js';
import type { MinerState } from '../sim/state.js';
import { ROWS } from '../sim/tuning.js';
import { fill, INK, spriteOf } from './art/colors.js';
import { FUEL_CAN } from './art/props.js';
import { centreOf, TILE } from './layout.js';

/** The overlay's colours, for its legend. */
export const MARKS = { route: '#8ffcff', target: '#ffffff', home: '#ffc93c' } as const;

/** The cells nearest the rig are all that can show. */
const MOST_CELLS = 40;
/** The length of a dot and of a dash. With its gap, each goes evenly into a tile. */
const DOT = 2;
const DASH = 5;
/** Pixels a second at which they move along. */
const CREEP = 12;
/** Pixels by which the way home runs beside the route, since they often share a shaft. */
const BESIDE = 5;
/** The stops after the target are marked more faintly than it. */
const LATER_ALPHA = 0.55;

const isSound = (figure: unknown): figure is number =>
  typeof figure === 'number' && Math.abs(figure) < 5 * ROWS;

function centresOf(cells: unknown): Point[] {
  if (!Array.isArray(cells)) return [];
  return (cells.slice(0, MOST_CELLS) as (Point | null)[])
    .filter((cell): cell is Point => isSound(cell?.x) && isSound(cell.y))
    .map(centreOf);
}

/**
 * Marks alone are lost on ice and lava, so they run in a dark groove. Each is `length` pixels long.
 * A dashed stroke is far cheaper than a sprite for each mark.
 */
function drawWay(
  context: CanvasRenderingContext2D,
  path: Point[],
  color: string,
  length: number,
  time: number,
): void {
  context.beginPath();
  // From the far end, so that the marks hold still while the start is eaten away.
  for (const { x, y } of path.reverse()) context.lineTo(Math.round(x), Math.round(y));
  context.strokeStyle = `${INK}b0`;
  context.lineWidth = 4;
  context.stroke();
  context.setLineDash([length, length + 2]);
  context.lineDashOffset = Math.floor(time * CREEP);
  context.strokeStyle = color;
  context.lineWidth = 2;
  context.stroke();
  context.setLineDash([]);
}

/** Also shown without the overlay, to a player who is short of fuel. */
export function drawWayHome(context: CanvasRenderingContext2D, cells: unknown, time: number): void {
  const path = centresOf(cells).map(({ x, y }) => ({ x: x + BESIDE, y: y - BESIDE }));
  drawWay(context, path, MARKS.home, DASH, time);
}

export function drawThought(
  context: CanvasRenderingContext2D,
  { thought, state, time, reducedMotion }: Scene<MinerState>,
  rig: Point,
): void {
  if (!thought || state.wreckTicks) return;
  const { route, target, later, home, homeFuel } = thought as Partial<MinerThought>;
  const clock = reducedMotion ? 0 : time;
  drawWayHome(context, home, clock);
  drawWay(context, [rig, ...centresOf(route)], MARKS.route, DOT, clock);
  context.globalAlpha = LATER_ALPHA;
  for (const centre of centresOf(later)) drawBracket(context, centre, TILE - 2, MARKS.target);
  context.globalAlpha = 1;
  for (const centre of centresOf([target]))
    drawBracket(context, centre, TILE + 2 - 2 * frameAt(clock, 3, 2), MARKS.target);

  if (!isSound(homeFuel) || homeFuel <= 0) return;
  const cost = String(Math.ceil(homeFuel));
  const [x, y] = [Math.round(rig.x) + 24, Math.round(rig.y) - 26];
  fill(context, `${INK}e0`, x - 7, y - 7, digitsWidth(cost) + 15, 15);
  drawSprite(context, spriteOf(FUEL_CAN, MARKS.home), x, y);
  drawDigits(context, cost, x + 6 + digitsWidth(cost) / 2, y + 1, MARKS.home);
}
