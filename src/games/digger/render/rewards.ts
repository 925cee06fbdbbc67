/** What shows that a reward is near, or won: the streak's pips, and a new life's heart. */
import type { Point } from '../../../core/game.js';
import { clamp, lerp } from '../../../core/math.js';
import { drawDigits } from '../../../graphics/digits.js';
import { drawGlow } from '../../../graphics/glow.js';
import { wave } from '../../../graphics/animation.js';
import { drawSprite } from '../../../graphics/sprite.js';
import type { Scene } from '../../../graphics/renderer.js';
import type { DiggerState } from '../sim/state.js';
import { TUNING } from '../sim/tuning.js';
import { INK, PAINT, STEEL } from './art/colors.js';
import { heartSprite } from './art/props.js';
import { placeOfDigger } from './digger.js';
import { SIZE, TILE } from './layout.js';
import { paletteOf } from './palette.js';

/** Pips show from this many emeralds on. Each is `size` pixels square, with one between. */
const PIPS = { from: 3, size: 3, below: 13 };

/** A heart rises out of the digger, beats, and then flies off toward the HUD's lives. */
const HEART = { rising: 0.3, beating: 1.1, flying: 0.5, goal: { x: SIZE.width - TILE, y: -TILE } };
export const NEW_LIFE_SECONDS = HEART.rising + HEART.beating + HEART.flying;

export function drawStreak(context: CanvasRenderingContext2D, scene: Scene<DiggerState>): void {
  const { streak } = scene.state;
  if (streak < PIPS.from) return;
  const { x, y } = placeOfDigger(scene);
  const pitch = PIPS.size + 1;
  const width = TUNING.streakLength * pitch + 1;
  const [left, top] = [clamp(x - (width >> 1), 0, SIZE.width - width), y + PIPS.below];
  context.fillStyle = INK.o;
  context.fillRect(left, top, width, pitch + 1);
  for (let pip = 0; pip < TUNING.streakLength; pip++) {
    context.fillStyle = pip < streak ? paletteOf(scene.skin.colours).sparkles[1] : STEEL[0];
    context.fillRect(left + 1 + pip * pitch, top + 1, PIPS.size, PIPS.size);
  }
}

export function drawNewLife(context: CanvasRenderingContext2D, from: Point, age: number): void {
  const risen = 1 - (1 - Math.min(1, age / HEART.rising)) ** 3;
  const flown = Math.max(0, 1 - (NEW_LIFE_SECONDS - age) / HEART.flying) ** 2;
  // On the top rows there is no room above.
  const lift = 1.75 * TILE * (from.y < 3 * TILE ? -1 : 1);
  const x = lerp(from.x, HEART.goal.x, flown);
  const y = lerp(from.y - lift * risen, HEART.goal.y, flown);
  drawGlow(context, PAINT[3], x, y, 20, 0.45);
  drawSprite(context, heartSprite(), x, y, 0.12 * wave(age, 2.5));
  drawDigits(context, '+1', x, y + 14, INK.w);
}
