/** The rig in trouble: a wreck that shows what caused it, and the sign of a tank running dry. */
import type { Point } from '../../../core/game.js';
import type { Color } from '../../../graphics/color.js';
import { drawGlow } from '../../../graphics/glow.js';
import { flash } from '../../../graphics/animation.js';
import { cutout } from '../../../graphics/skin.js';
import { drawSprite } from '../../../graphics/sprite.js';
import type { Scene } from '../../../graphics/renderer.js';
import type { DeathCause, MinerState } from '../sim/state.js';
import { TUNING } from '../sim/tuning.js';
import { FIRE, RED, spriteOf, STEEL, WHITE } from './art/colors.js';
import { headroomOf, LOOKS } from './art/looks.js';
import { BUBBLE, FUEL_CAN, PUDDLE } from './art/props.js';
import { rigSprite } from './art/rig.js';
import { TILE } from './layout.js';

/** How flat each wreck ends up, and in how many ticks: crushed at once, melted slowly, or just cold. */
const WRECKS: Record<DeathCause, { paint?: Color; squash: number; ticks: number }> = {
  fall: { squash: 0.5, ticks: 2 },
  heat: { paint: '#ff4a20', squash: 0.55, ticks: 90 },
  fuel: { paint: STEEL, squash: 0.1, ticks: 40 },
};

/** Draws round the origin, facing right. */
export function drawWreck(
  context: CanvasRenderingContext2D,
  scene: Scene<MinerState>,
  cause: DeathCause,
): void {
  const { upgrades, wreckTicks } = scene.state;
  const { look = 0 } = scene;
  const { paint = LOOKS[look].paint, squash, ticks } = WRECKS[cause];
  const share = Math.min((TUNING.wreckPause - wreckTicks) / ticks, 1);
  const own = cutout(scene, 'hero', TILE, { lean: -3, tint: `${paint}90` });
  const sprite = own ?? rigSprite(paint, upgrades.hull, upgrades.fuel, 'dead', 0, -2, look);
  drawSprite(context, sprite, 0, own ? 0 : -headroomOf(look) / 2, squash * share);
  if (cause !== 'heat') return;
  drawSprite(context, spriteOf(PUDDLE, FIRE), 0, 8, 1 - share);
  drawGlow(context, FIRE, 0, 5, 20, 0.35);
}

/** A fuel can in a bubble over the rig, where the player is looking. */
export function drawLowFuel(
  context: CanvasRenderingContext2D,
  scene: Scene<MinerState>,
  { x, y }: Point,
): void {
  drawSprite(context, spriteOf(BUBBLE, WHITE), x, y - 23);
  drawSprite(context, spriteOf(FUEL_CAN, flash(scene, 1.5) ? RED : STEEL), x, y - 24);
}
