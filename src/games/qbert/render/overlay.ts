/** Draws a pilot's thought, all of it under the cast. A host's pilot may think anything at all. */
import type { Point } from '../../../core/game.js';
import { clamp } from '../../../core/math.js';
import { light } from '../../../graphics/color.js';
import { drawGlow } from '../../../graphics/glow.js';
import { drawBracket } from '../../../graphics/overlay-marks.js';
import { wave } from '../../../graphics/animation.js';
import { drawSprite } from '../../../graphics/sprite.js';
import type { MoveThought, QbertThought } from '../ai/thought.js';
import { ROWS, type Cell } from '../sim/pyramid.js';
import { ENEMY_KINDS, type EnemyKind } from '../sim/state.js';
import { WHITE } from './art/colors.js';
import {
  drawDashes,
  figuresSprite,
  stripesSprite,
  tourSprite,
  verdictSprite,
} from './art/marks.js';
import { diamondSprite } from './art/props.js';
import { placeOf, placeOfDisc, SIZE, type QbertScene } from './layout.js';
import type { Stance } from './motion.js';

/** The overlay's colours, for its legend. */
export const MARKS = {
  safe: '#5cf08a',
  risky: '#ffdc4a',
  deadly: '#ff6878',
  tour: '#ff9a2e',
  coily: '#b565ff',
  ball: '#ff3b4e',
  slick: '#6ee04a',
  crawler: '#ff7a1c',
  lure: '#4ef0ff',
} as const;

const TINTS: Record<EnemyKind, string> = {
  egg: MARKS.coily,
  coily: MARKS.coily,
  'dark-ball': MARKS.ball,
  'light-ball': MARKS.ball,
  ugg: MARKS.crawler,
  wrongway: MARKS.crawler,
  slick: MARKS.slick,
};
/** The tour fades away over its last few shown hops. */
const TOUR = { shown: 16, fading: 6 };
/** The least survival odds of each verdict. */
const ODDS = { safe: 0.95, risky: 0.6 };
/** How far below a cube's middle its wall has room for a line of figures, and for a second. */
const WALL_LINES = [17, 27];
/** A wall has room for three figures. */
const MOST_HOPS = 999;

function listOf<Item>(items: readonly Item[] | undefined): Item[] {
  return Array.isArray(items) ? (items as Item[]).filter(Boolean) : [];
}

/** On the pyramid, or one hop off it. */
function isCell(cell: Cell | null | undefined): cell is Cell {
  if (!cell || !Number.isInteger(cell.row) || !Number.isInteger(cell.col)) return false;
  return cell.row >= -1 && cell.row <= ROWS && cell.col >= -1 && cell.col <= cell.row + 1;
}

function thoughtOf({ thought, state }: QbertScene): Partial<QbertThought> | null {
  return state.phase === 'playing' ? (thought as Partial<QbertThought> | null) : null;
}

/** Where enemies may land, and the hero's tour. Both go under the discs. */
export function drawPlan(context: CanvasRenderingContext2D, scene: QbertScene, hero: Point): void {
  const thought = thoughtOf(scene);
  if (!thought) return;
  for (const reach of listOf(thought.reach)) {
    if (!isCell(reach) || !ENEMY_KINDS.includes(reach.kind)) continue;
    const { x, y } = placeOf(reach);
    context.globalAlpha = (0.4 + 0.5 * reach.chance) * (reach.hop === 1 ? 1 : 0.6);
    drawSprite(context, stripesSprite(TINTS[reach.kind]), x, y);
  }
  context.globalAlpha = 1;
  if (scene.state.hero.ride) return;
  drawTour(
    context,
    hero,
    listOf(thought.route).slice(0, TOUR.shown),
    scene.reducedMotion ? 0 : scene.time,
  );
}

/** The lure, and the odds of each hop. `cast` is where everyone is drawn, the hero first. */
export function drawChoices(
  context: CanvasRenderingContext2D,
  scene: QbertScene,
  cast: readonly Stance[],
): void {
  const thought = thoughtOf(scene);
  if (!thought || scene.state.hero.ride) return;
  const time = scene.reducedMotion ? 0 : scene.time;
  if (thought.disc) {
    const { x, y } = placeOfDisc(thought.disc);
    drawGlow(context, MARKS.lure, x, y + 3, 24, 0.45 + 0.2 * wave(time, 1.5));
    drawSprite(
      context,
      diamondSprite(MARKS.lure, 48 + 2 * Math.round(2 * wave(time, 1.5)), 2),
      x,
      y + 4,
    );
  }
  const moves = listOf(thought.moves).filter(({ cell, survival }) => isCell(cell) && survival >= 0);
  if (isCell(thought.target) && !moves.length)
    drawBracket(context, placeOf(thought.target), 22, WHITE);
  for (const move of moves) drawMove(context, move, cast);
}

function drawTour(
  context: CanvasRenderingContext2D,
  start: Point,
  route: QbertThought['route'],
  time: number,
): void {
  // Dashes cannot show a ride, so they end at the cube beside the disc.
  const ride = route.findIndex(({ byDisc }) => byDisc);
  const stops = (ride < 0 ? route : route.slice(0, ride)).filter((cell) => isCell(cell));
  const path = [start, ...stops.map(placeOf)];
  // Far hops first, so that where the tour doubles back, the nearer mark is on top.
  for (let hop = stops.length - 1; hop >= 0; hop--) {
    const [from, to] = [path[hop], path[hop + 1]];
    context.globalAlpha = Math.min(1, (TOUR.shown - hop) / TOUR.fading);
    drawDashes(context, from, to, MARKS.tour, time);
    const isPassing = (stops[hop].stomp as unknown) === false;
    drawSprite(context, tourSprite(isPassing ? 'pass' : 'stomp', MARKS.tour), to.x, to.y);
  }
  context.globalAlpha = 1;
}

function drawMove(
  context: CanvasRenderingContext2D,
  move: MoveThought,
  cast: readonly Stance[],
): void {
  const { survival, hopsLeft, chosen } = move;
  const place = placeOf(move.cell);
  const x = clamp(place.x, 14, SIZE.width - 14);
  const y = Math.min(place.y, SIZE.height - 12);
  const color =
    survival >= ODDS.safe ? MARKS.safe : survival >= ODDS.risky ? MARKS.risky : MARKS.deadly;
  const isFall = hopsLeft === null && !survival;
  drawSprite(context, verdictSprite(color, isFall ? 32 : 44, !!chosen), x, y);

  const isCovered = cast.some(
    (one) => Math.abs(one.x - x) < 16 && Math.abs(one.y - one.lift - y - 6) < 18,
  );
  // Rounded down, so that only a certainty reads 100%.
  const odds = `${Math.floor(Math.min(1, survival) * 100 + 1e-6)}%`;
  // The hero's head is between the walls of the two cubes above it.
  const aside = cast[0].y > y + WALL_LINES[0] ? 4 * Math.sign(x - cast[0].x) : 0;
  if (isCovered) drawSprite(context, figuresSprite(odds, color, true), x, y + WALL_LINES[0]);
  else drawSprite(context, figuresSprite(odds, light(color, 0.3), false), x, y);
  if (typeof hopsLeft !== 'number') return;
  const hops = figuresSprite(`+${clamp(Math.round(hopsLeft), 0, MOST_HOPS)}`, WHITE, true);
  drawSprite(context, hops, x + aside, y + WALL_LINES[+isCovered]);
}
