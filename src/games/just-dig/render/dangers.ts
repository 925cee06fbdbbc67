/** Every danger, readable in a still picture: where it will hurt, and how soon. */
import { DOWN, dx, dy, type Direction } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { lerp } from '../../../core/math.js';
import type { Color } from '../../../graphics/color.js';
import { drawGlow, fillDisc } from '../../../graphics/glow.js';
import { drawRisk } from '../../../graphics/overlay-marks.js';
import { noise, smoothNoise } from '../../../graphics/noise.js';
import { wave } from '../../../graphics/animation.js';
import { drawSprite } from '../../../graphics/sprite.js';
import type { Scene } from '../../../graphics/renderer.js';
import { isBurrowing, isOpen, next } from '../sim/board.js';
import type { Critter, DigState } from '../sim/state.js';
import { TUNING, atPace } from '../sim/tuning.js';
import { TILE, centreOf } from './layout.js';
import { DIAL_STEPS, SAFE, WARNING, chevron, dial, jaws } from './props/signs.js';
import { INK } from './art/stamps.js';

/** Pixels from the middle to each row of teeth: wide enough to show the digger between them. */
const JAWS_OPEN = 9;
const FLAME = ['#b3203a', '#ff5a2b', '#ffb030', '#fff3c4'];

export function drawDial(
  context: CanvasRenderingContext2D,
  { x, y }: Point,
  color: Color,
  shareLeft: number,
): void {
  drawSprite(context, dial(color, Math.ceil(shareLeft * DIAL_STEPS)), x, y);
}

function drawLane(
  context: CanvasRenderingContext2D,
  cells: readonly number[],
  facing: Direction,
  color: Color,
): void {
  const centres = cells.map(centreOf);
  for (const { x, y } of centres) drawGlow(context, color, x, y, 18, 0.3);
  drawRisk(context, centres, TILE - 2, color);
  for (const { x, y } of centres) drawSprite(context, chevron(color, facing), x, y);
}

/** The whole way is cracked from the start; the cracks glow wider as far as the time has run. */
function drawFissures(
  context: CanvasRenderingContext2D,
  trail: readonly number[],
  share: number,
): void {
  const steps = (trail.length - 1) * TILE;
  for (const [color, girth] of [
    [INK, 4],
    [WARNING.mottle, 1],
  ] as const) {
    context.fillStyle = color;
    for (let step = 0; step < steps; step++) {
      const leg = Math.floor(step / TILE);
      const [from, to] = [centreOf(trail[leg]), centreOf(trail[leg + 1])];
      const size = girth + (step < steps * share ? 2 : 0);
      const zigzag = 11 * smoothNoise(step / 5, trail[0]) - 5.5;
      const spur = step % 11 ? 0 : step % 2 ? 6 : -6;
      const [across, down] = from.y === to.y ? [0, 1] : [1, 0];
      const x = Math.round(lerp(from.x, to.x, step / TILE - leg) + across * zigzag);
      const y = Math.round(lerp(from.y, to.y, step / TILE - leg) + down * zigzag);
      context.fillRect(x - (size >> 1), y - (size >> 1), size, size);
      if (spur)
        context.fillRect(x, y, across * spur + (girth + 2) / 3, down * spur + (girth + 2) / 3);
    }
  }
}

function drawFlame(
  context: CanvasRenderingContext2D,
  { cell, facing }: Critter,
  lane: readonly number[],
  time: number,
): void {
  // It starts at the mouth, even when the lane includes the Puffin's own cell.
  const cells = lane.filter((each) => each !== cell);
  if (cells.length === 0) return;
  const { x, y } = centreOf(cells[0]);
  const [across, down] = [dx(facing), dy(facing)];
  FLAME.forEach((color, heat) => {
    context.fillStyle = color;
    for (let along = -18; along < cells.length * TILE - 24 - 2 * heat; along += 6) {
      const lick = smoothNoise(along / 7 - time * 9, heat >> 1);
      const girth = Math.min(9 + 5 * lick, 5 + (along + 18) / 4) * (1 - 0.22 * heat);
      const drift = 5 * noise(along, heat >> 1) - 2.5;
      fillDisc(
        context,
        x + across * along + down * drift,
        y + down * along + across * drift,
        girth,
      );
    }
  });
  for (const { x, y } of cells.map(centreOf)) drawGlow(context, FLAME[1], x, y, 28, 0.2);
}

/** The share of its warning that is left. A Mottle's runs on until it breaks through. */
function shareLeft(critter: Critter): number {
  const { kind, action, ticks, length } = critter;
  if (kind !== 'mottle') return ticks / length;
  if (action === 'telegraph') return (1 + (2 * ticks) / length) / 3;
  return Math.max(0, ticks - TUNING.surfacing) / (length - TUNING.surfacing) / 3;
}

/** A Puffin warns where it stands, and the others where they will strike. */
function placeOfWarning({ kind, cell, targets }: Critter): Point {
  return centreOf(kind === 'puffin' ? cell : targets[0]);
}

/** What lies under the figures. */
export function drawWarnings(context: CanvasRenderingContext2D, { state }: Scene<DigState>): void {
  for (const { state: motion, cell } of state.rocks) {
    if (motion === 'resting') continue;
    const column: number[] = [];
    for (let below = next(cell, DOWN); isOpen(state.tunnels, below); below = next(below, DOWN))
      column.push(below);
    drawLane(context, column, DOWN, WARNING.rock);
  }
  for (const critter of state.critters) {
    const { kind, action, targets, facing, ticks, length } = critter;
    if (targets.length === 0) continue;
    const { x, y } = placeOfWarning(critter);
    if (kind === 'mottle')
      drawFissures(context, critter.trail, isBurrowing(critter) ? 1 : 1 - ticks / length);
    if (kind === 'puffin' && action === 'telegraph')
      drawLane(context, targets, facing, WARNING.puffin);
    drawGlow(context, WARNING[kind], x, y, 22, 0.55);
  }
  if (state.hit)
    drawRisk(context, state.hit.cells.map(centreOf), TILE - 2, WARNING[state.hit.cause]);
}

/** What lies over the figures, so that the digger cannot hide it. */
export function drawAttacks(
  context: CanvasRenderingContext2D,
  { state, time, reducedMotion }: Scene<DigState>,
): void {
  for (const { state: motion, cell, ticks } of state.rocks)
    if (motion === 'shaking')
      drawDial(context, centreOf(cell), WARNING.rock, ticks / atPace(TUNING.shake, state.pace));
  if (state.hit?.cause === 'nib') {
    const { x, y } = centreOf(state.hit.cells[0]);
    drawSprite(context, jaws(JAWS_OPEN), x, y);
  }
  for (const critter of state.critters) {
    const { kind, action, targets, cell, reach } = critter;
    if (action === 'arriving')
      drawDial(context, centreOf(cell), SAFE, critter.ticks / critter.length);
    if (targets.length === 0) continue;
    const at = placeOfWarning(critter);
    const isWarning = action === 'telegraph' || kind === 'mottle';
    if (kind === 'nib')
      drawSprite(
        context,
        jaws(isWarning ? JAWS_OPEN - Math.round(2 * (1 - shareLeft(critter))) : 1),
        at.x,
        at.y,
      );
    if (isWarning) drawDial(context, at, WARNING[kind], shareLeft(critter));
    else if (kind === 'puffin')
      drawFlame(context, critter, targets.slice(0, reach), reducedMotion ? 0 : time);
  }
}

/** While the digger lies hurt, the blow stays in the picture and its author is ringed. */
export function drawHitCause(
  context: CanvasRenderingContext2D,
  { state, time, reducedMotion }: Scene<DigState>,
): void {
  const { hit, critters } = state;
  if (!hit) return;
  const culprit = critters.find(({ id }) => id === hit.by);
  const { x, y } = centreOf(culprit && hit.cause !== 'mottle' ? culprit.cell : hit.cells[0]);
  if (culprit?.kind === 'puffin') drawFlame(context, culprit, hit.cells, reducedMotion ? 0 : time);
  drawGlow(context, WARNING[hit.cause], x, y, 22, reducedMotion ? 0.5 : 0.5 + 0.15 * wave(time, 2));
  // A Nib stands too close to be ringed; its teeth stay round the digger instead.
  if (hit.cause !== 'nib') drawDial(context, { x, y }, WARNING[hit.cause], 1);
}
