/** The rig as a box against the tile grid, moved one axis at a time so that it slides along walls. */
import { LEFT, RIGHT } from '../../../core/direction.js';
import { clamp } from '../../../core/math.js';
import { tileAt, tileOf } from './ground.js';
import type { Ground, Rig } from './state.js';
import { AIR } from './tiles.js';
import { TILE, TUNING } from './tuning.js';

const { halfWidth, halfHeight, clip, glide } = TUNING;

/** Whether a rig centred here would overlap anything solid, or the top of the sky. */
export function isBlocked(ground: Ground, x: number, y: number): boolean {
  const left = tileOf(x - halfWidth);
  const right = tileOf(x + halfWidth - 1);
  const top = tileOf(y - halfHeight);
  const bottom = tileOf(y + halfHeight - 1);
  return (
    top < -TUNING.sky ||
    tileAt(ground, left, top) !== AIR ||
    tileAt(ground, right, top) !== AIR ||
    tileAt(ground, left, bottom) !== AIR ||
    tileAt(ground, right, bottom) !== AIR
  );
}

function approach(value: number, goal: number, step: number): number {
  return value + clamp(goal - value, -step, step);
}

/** The position at which a box of this half size lies wholly within the tile that holds its centre. */
function within(position: number, half: number): number {
  const start = tileOf(position) * TILE;
  return clamp(position, start + half, start + TILE - half);
}

/** Where a box stops when a move from `position` is blocked. */
function flush(position: number, half: number, speed: number): number {
  return speed > 0
    ? (tileOf(position + half - 1) + 1) * TILE - half
    : tileOf(position - half) * TILE + half;
}

/** `side` is -1, 0 or 1. */
export function accelerate(rig: Rig, side: number, topSide: number): void {
  const drag = rig.onGround ? TUNING.groundDrag : TUNING.airDrag;
  // Steering against the motion never brakes less than letting go would.
  const change = side === 0 ? drag : side * rig.vx < 0 ? TUNING.steering + drag : TUNING.steering;
  rig.vx = approach(rig.vx, side * topSide, change) || 0;
  if (side !== 0) rig.facing = side < 0 ? LEFT : RIGHT;
  if (rig.thrusting) rig.vy = Math.max(rig.vy - TUNING.thrust, -TUNING.topClimb);
  else rig.vy = Math.min(rig.vy + TUNING.gravity, TUNING.topFall);
}

/** Toward the middle of its own column, where there is always room. */
export function glideToMiddle(rig: Rig): void {
  rig.vx = 0;
  rig.x = approach(rig.x, (tileOf(rig.x) + 0.5) * TILE, glide);
}

/** Returns whether a wall stopped it. */
export function moveAcross(ground: Ground, rig: Rig): boolean {
  if (rig.vx === 0) return false;
  const x = rig.x + rig.vx;
  if (!isBlocked(ground, x, rig.y)) {
    rig.x = x;
    return false;
  }
  const y = within(rig.y, halfHeight);
  // A rig that has just nosed up into a shaft is not dragged back out of it.
  const isTurningUp = rig.thrusting && y > rig.y && rig.vy > -TUNING.topClimb;
  if (!isTurningUp && Math.abs(y - rig.y) <= clip && !isBlocked(ground, x, y)) {
    // Gravity or thrust would drag it back onto the corner, so this slip takes no time.
    [rig.x, rig.y, rig.vy] = [x, y, 0];
    return false;
  }
  rig.x = flush(rig.x, halfWidth, rig.vx);
  rig.vx = 0;
  return true;
}

/** Returns the speed at which it has just landed, or 0. */
export function moveUpOrDown(ground: Ground, rig: Rig): number {
  const { vy, onGround: wasOnGround } = rig;
  const y = rig.y + vy;
  rig.onGround = false;
  if (!isBlocked(ground, rig.x, y)) {
    rig.y = y;
    return 0;
  }
  rig.y = flush(rig.y, halfHeight, vy);
  const x = within(rig.x, halfWidth);
  // A rig that stands on a ledge, or steers onto one or under one, is not pulled off it.
  const maySlip = (vy < 0 || !wasOnGround) && (x - rig.x) * rig.vx >= 0;
  if (maySlip && Math.abs(x - rig.x) <= clip && !isBlocked(ground, x, y)) {
    rig.x = approach(rig.x, x, glide + Math.abs(vy));
    return 0;
  }
  rig.vy = 0;
  rig.onGround = vy > 0;
  return rig.onGround && !wasOnGround ? vy : 0;
}
