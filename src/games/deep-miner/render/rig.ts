/** Draws the rig at work: its pose, its load, its drill, its flame and its shield. */
import { DOWN, dx } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { mix } from '../../../graphics/color.js';
import { drawGlow } from '../../../graphics/glow.js';
import { CLEAR, plot } from '../../../graphics/grid.js';
import { memo } from '../../../graphics/memo.js';
import { interpolate, frameAt, wave } from '../../../graphics/animation.js';
import { cutout } from '../../../graphics/skin.js';
import { bake, drawSprite, type Sprite } from '../../../graphics/sprite.js';
import type { Scene } from '../../../graphics/renderer.js';
import { layerAt, tileOf } from '../sim/ground.js';
import { heatOf } from '../sim/readings.js';
import type { MinerState, Rig } from '../sim/state.js';
import { CAPACITY, LAYERS, TUNING } from '../sim/tuning.js';
import { FIRE, GLASS, GOLD, STEEL, WHITE } from './art/colors.js';
import { headroomOf, LOOKS } from './art/looks.js';
import { oreColor } from './art/ores.js';
import { bitSprite, hopperSprite, rigSprite, type Mood } from './art/rig.js';
import { placeOf, TILE } from './layout.js';

const RED_HOT = '#ff3018';
/** By the drill's level: iron, steel, bronze, gold, emerald and diamond. */
const BITS = [STEEL, '#c4cde4', '#d98a4e', GOLD, '#4fe0a0', GLASS];

const flame = memo((length: number): Sprite => {
  const art = plot(10, length, (x, y) => {
    const heat = 5 * (1 - (y / length) ** 2) - Math.abs(x - 4.5) - y / 8;
    return heat > 0 ? 'fyww'[Math.floor(heat / 1.5)] : CLEAR;
  });
  return bake(art, { f: FIRE, y: GOLD, w: WHITE });
});

/** A ring for each level. */
const shield = memo((level: number): Sprite => {
  const art = plot(40, 40, (x, y) => {
    const inset = Math.floor(20 - Math.hypot(x - 19.5, y - 19.5));
    return inset === 2 || (inset === 0 && level > 1) ? 'G' : CLEAR;
  });
  return bake(art, { G: GLASS });
});

export function placeOfRig({ state, previous, blend }: Scene<MinerState>): Point {
  return interpolate(placeOf(previous.rig), placeOf(state.rig), blend, 2 * TILE);
}

/** Moves the origin to the rig's sprite, which is taller than its box, and mirrors it if it faces left. */
export function faceWithRig(context: CanvasRenderingContext2D, rig: Rig, { x, y }: Point): void {
  context.transform(dx(rig.facing), 0, 0, 1, Math.round(x), Math.round(y) - 1);
}

function moodOf({ state, time, reducedMotion }: Scene<MinerState>, squash: number): Mood {
  const { rig } = state;
  if (squash > 0.15 || state.isLockedOut || state.fuel === 0) return 'hurt';
  if (rig.drilling === DOWN || rig.vy > TUNING.safeLanding / 2) return 'down';
  if (rig.drilling) return 'fierce';
  if (rig.thrusting || state.won) return 'up';
  return !reducedMotion && time % 3 > 2.85 ? 'shut' : 'ahead';
}

function drawBit(
  context: CanvasRenderingContext2D,
  { state, time }: Scene<MinerState>,
  squash: number,
  isCutting: boolean,
): void {
  const { rig, cut, upgrades } = state;
  const isDown = isCutting && cut?.row !== tileOf(rig.y);
  const isHeated = upgrades.heatedDrill > 0;
  const spin = isCutting ? frameAt(time, 24, 4) : 0;
  const length = (isCutting ? 10 : 6) + 2 * (upgrades.drill >> 1);
  const reach = 9 + length / 2;
  const [x, y] = isDown ? [0, reach] : [reach + 1, 3 + 8 * squash];
  if (isHeated && isCutting) drawGlow(context, FIRE, x, y, 10, 0.5);
  drawSprite(context, bitSprite(BITS[upgrades.drill - 1], length, isHeated, spin, isDown), x, y);
}

/** Draws round the origin, facing right. */
export function drawRig(
  context: CanvasRenderingContext2D,
  scene: Scene<MinerState>,
  squash: number,
  isSputtering: boolean,
): void {
  const { state, time, reducedMotion, look = 0 } = scene;
  const { rig, cargo, upgrades } = state;
  const ahead = dx(rig.facing);
  const isCutting = rig.drilling !== 0 || state.isLockedOut;
  const isHot = heatOf(state) > 0;
  const pulse = reducedMotion ? 0 : 0.15 * wave(time, 1.5);
  if ((isCutting || isSputtering) && !reducedMotion)
    context.translate(0, -frameAt(time, isCutting ? 20 : 7, 2));

  if (rig.thrusting || state.won) {
    const length = (isSputtering ? 6 : 12) + (reducedMotion ? 0 : 2 * frameAt(time, 14, 3));
    drawGlow(context, FIRE, 0, 16, 14, 0.35);
    context.drawImage(flame(length), -5, 11);
  }
  drawGlow(context, isHot ? RED_HOT : GOLD, 0, 0, 22, isHot ? 0.5 + pulse : 0.2);
  if (upgrades.heatShield && LAYERS[layerAt(tileOf(rig.y))].heat) {
    context.globalAlpha = 0.7 + pulse;
    drawSprite(context, shield(upgrades.heatShield), 0, 0);
    context.globalAlpha = 1;
  }
  drawBit(context, scene, squash, isCutting);

  const roll = rig.onGround ? (((placeOf(rig).x * ahead) >> 1) + 999) % 3 : 0;
  const tilt = rig.onGround ? 0 : Math.round((2 * rig.vx * ahead) / TUNING.topSide);
  const breath = rig.onGround && !isCutting && !reducedMotion ? 0.05 * frameAt(time, 2, 2) : 0;
  const own = cutout(scene, 'hero', TILE, {
    lean: rig.onGround && rig.vx ? roll - 1 : tilt,
    tint: isHot && `${RED_HOT}80`,
  });
  if (own) return drawSprite(context, own, 0, 0, squash || breath);
  const paint = mix(LOOKS[look].paint, RED_HOT, isHot ? 0.5 : 0);
  const heap = Math.ceil((4 * cargo.length) / CAPACITY.cargo(upgrades.cargo));
  const load = heap ? oreColor(cargo[cargo.length - 1]) : STEEL;
  const body = rigSprite(
    paint,
    upgrades.hull,
    upgrades.fuel,
    moodOf(scene, squash),
    roll,
    tilt,
    look,
  );
  drawSprite(context, hopperSprite(load, upgrades.cargo, heap), tilt, 0, squash || breath);
  drawSprite(context, body, 0, -headroomOf(look) / 2, squash || breath);
}
