/** Draws the rig: its pose, its drill, its flame and its lamp. */
import { DOWN, dx, LEFT } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { clamp } from '../../../core/math.js';
import { mix } from '../../../graphics/color.js';
import { drawGlow } from '../../../graphics/glow.js';
import { glide } from '../../../graphics/motion.js';
import { frameAt, wave } from '../../../graphics/rhythm.js';
import { drawSprite } from '../../../graphics/sprite.js';
import type { Scene } from '../../../graphics/view.js';
import { tileOf } from '../sim/ground.js';
import { heatOf } from '../sim/readings.js';
import type { MinerState } from '../sim/state.js';
import { TUNING } from '../sim/tuning.js';
import { fill, FIRE, GOLD, WHITE } from './art/ink.js';
import { bitSprite, rigSprite, type Mood } from './art/rig.js';
import { placeOf, TILE } from './layout.js';

const PAINT = '#ffb524';
const SCORCHED = '#5c5068';

export function placeOfRig({ state, previous, blend }: Scene<MinerState>): Point {
  return glide(placeOf(previous.rig), placeOf(state.rig), blend, 2 * TILE);
}

function moodOf({ state, time }: Scene<MinerState>, squash: number): Mood {
  const { rig } = state;
  if (squash > 0.15 || state.isLockedOut) return 'hurt';
  if (rig.drilling === DOWN || rig.vy > TUNING.safeLanding / 2) return 'down';
  if (rig.drilling) return 'fierce';
  if (rig.thrusting) return 'up';
  return time % 3 > 2.85 ? 'shut' : 'ahead';
}

/** A pool of light round the rig and a beam ahead of it, both growing with depth. */
export function drawLamp(
  context: CanvasRenderingContext2D,
  { state }: Scene<MinerState>,
  { x, y }: Point,
): void {
  const strength = state.wreckTicks ? 0 : clamp(y / (30 * TILE), 0, 1);
  drawGlow(context, '#ffd9a0', x, y, 56, 0.13 * strength);
  for (const reach of [10, 16, 22])
    drawGlow(
      context,
      '#ffd9a0',
      x + dx(state.rig.facing) * reach * 1.6,
      y - 3,
      reach - 2,
      0.1 * strength,
    );
}

export function drawRig(
  context: CanvasRenderingContext2D,
  scene: Scene<MinerState>,
  place: Point,
  squash: number,
  isSputtering: boolean,
): void {
  const { state, time, calm } = scene;
  const { rig, cut, isLockedOut } = state;
  const isLeft = rig.facing === LEFT;
  const ahead = dx(rig.facing);
  const isCutting = rig.drilling !== 0 || isLockedOut;
  const judder = (isCutting || isSputtering) && !calm ? frameAt(time, isCutting ? 20 : 7, 2) : 0;
  const x = Math.round(place.x);
  const y = Math.round(place.y) - judder;

  if (state.wreckTicks) {
    drawGlow(context, FIRE, x, y, 20, 0.3);
    drawSprite(context, rigSprite(SCORCHED, 'dead', 0, -2, isLeft), x, y, 0.15);
    return;
  }
  if (rig.thrusting) {
    const length = (isSputtering ? 5 : 10) + (calm ? 0 : 2 * frameAt(time, 14, 3));
    drawGlow(context, FIRE, x, y + 14, 14, 0.35);
    [FIRE, GOLD, WHITE].forEach((color, core) => {
      for (let half = 4 - core; half > 0; half--)
        fill(
          context,
          color,
          x - half,
          y + 9,
          2 * half,
          Math.round((length * (5 - core - half)) / 4),
        );
    });
  }
  const isHot = heatOf(state) > 0;
  if (isHot) drawGlow(context, '#ff3018', x, y, 20, 0.5 + (calm ? 0 : 0.15 * wave(time, 1.5)));

  const isDown = isCutting && cut?.row !== tileOf(rig.y);
  const isHeated = state.upgrades.heatedDrill > 0;
  const spin = isCutting ? frameAt(time, 24, 4) : 0;
  const length = isCutting ? 11 : 7;
  const bit = bitSprite(isHeated ? '#ff5230' : '#b4bdd6', length, spin, isDown, isLeft);
  const [bitX, bitY] = isDown ? [x, y + 13] : [x + ahead * (8 + length / 2), y + 2 + 8 * squash];
  if (isHeated) drawGlow(context, FIRE, bitX, bitY, 9, isCutting ? 0.6 : 0.25);
  drawSprite(context, bit, bitX, bitY);

  const roll = rig.onGround ? (((x * ahead) >> 1) + 999) % 3 : 0;
  const tilt = rig.onGround ? 0 : Math.round((2 * rig.vx * ahead) / TUNING.topSide);
  const breath = rig.onGround && !isCutting && !calm ? 0.05 * frameAt(time, 2, 2) : 0;
  const paint = isHot ? mix(PAINT, '#ff3018', 0.5) : PAINT;
  drawSprite(
    context,
    rigSprite(paint, moodOf(scene, squash), roll, tilt, isLeft),
    x,
    y,
    squash || breath,
  );
}
