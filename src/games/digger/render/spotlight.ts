/** A spotlight picks out a death or a win, and an iris closes and opens between lives and levels. */
import type { Point } from '../../../core/game.js';
import { clamp, lerp } from '../../../core/math.js';
import { seconds } from '../../../core/time.js';
import { fillRing } from '../../../graphics/glow.js';
import type { Scene } from '../../../graphics/renderer.js';
import type { DiggerState } from '../sim/state.js';
import { TUNING } from '../sim/tuning.js';
import { INK } from './art/colors.js';
import { placeOfWreck } from './death.js';
import { FARTHEST, placeOf, SIZE } from './layout.js';

const IRIS_TICKS = seconds(0.45);
const SPOT = { radius: 46, ticks: seconds(0.3), gloom: 0.55 };

/** How far open the iris is, from 0 to 1. It stays open on the title and at the end of a run. */
function opening({ phase, phaseTicks, tick, lives }: Readonly<DiggerState>): number {
  const { ready } = TUNING.pause;
  if (phase === 'playing' || tick <= ready || lives === 0) return 1;
  return clamp((phase === 'ready' ? ready - phaseTicks : phaseTicks) / IRIS_TICKS, 0, 1);
}

function focusOf(state: Readonly<DiggerState>): Point {
  return state.phase === 'dying' ? placeOfWreck(state) : placeOf(state.digger);
}

export function drawSpotlight(
  context: CanvasRenderingContext2D,
  { state, reducedMotion }: Scene<DiggerState>,
): void {
  const { phase, phaseTicks } = state;
  if (reducedMotion || state.team || phase === 'playing' || phase === 'ready') return;
  const share = Math.min(1, (TUNING.pause[phase] - phaseTicks) / SPOT.ticks);
  context.fillStyle = INK.o;
  context.globalAlpha = SPOT.gloom * share;
  fillRing(context, SIZE, focusOf(state), lerp(3, 1, share) * SPOT.radius, Infinity);
  context.globalAlpha = 1;
}

export function drawIris(
  context: CanvasRenderingContext2D,
  { state, reducedMotion }: Scene<DiggerState>,
): void {
  const open = opening(state);
  if (reducedMotion || open === 1) return;
  context.fillStyle = INK.o;
  fillRing(context, SIZE, focusOf(state), FARTHEST * open * open, Infinity);
}
