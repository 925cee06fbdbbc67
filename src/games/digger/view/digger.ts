/** Draws the digger, its fireball and its death. */
import { dx, dy, RIGHT } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { clamp } from '../../../core/math.js';
import { TICKS_PER_SECOND } from '../../../core/time.js';
import { drawGlow } from '../../../graphics/glow.js';
import { earlier } from '../../../graphics/motion.js';
import { frameAt, wave } from '../../../graphics/rhythm.js';
import { drawSprite } from '../../../graphics/sprite.js';
import type { Scene } from '../../../graphics/view.js';
import type { DiggerState } from '../sim/state.js';
import { TUNING } from '../sim/tuning.js';
import { FLAME, GOLD } from './art/ink.js';
import { GAUGE_LAMPS, machineSprite, MOTION_FRAMES, type Mood } from './art/machine.js';
import { FIREBALL_FRAMES, fireballSprite, ghostSprite, gravestoneSprite } from './art/props.js';
import type { Effects } from './effects.js';
import { placeOf } from './layout.js';

/** Seconds after a death at which the wreck blows up and the gravestone has risen. */
const BLOW_UP = 0.9;
const RISEN = 1.7;
/** Ticks for which a shot shows on the digger. */
const RECOIL = 14;

export function placeOfDigger({ state, previous, blend }: Scene<DiggerState>): Point {
  return placeOf(state.digger, earlier([previous.digger], state.digger), blend);
}

function secondsDead({ phase, phaseTicks }: Readonly<DiggerState>): number {
  return phase === 'dying' ? (TUNING.pause.dying - phaseTicks) / TICKS_PER_SECOND : 0;
}

/** Whether the wreck has given way to the gravestone. */
export function isBuried(state: Readonly<DiggerState>): boolean {
  return secondsDead(state) >= BLOW_UP;
}

/** How much of the monsters shows: they fade, to leave the gravestone alone. */
export function monsterOpacity(state: Readonly<DiggerState>): number {
  return clamp((RISEN - secondsDead(state)) / (RISEN - BLOW_UP), 0, 1);
}

function drawGrave(
  context: CanvasRenderingContext2D,
  { x, y }: Point,
  { state, time }: Scene<DiggerState>,
): void {
  const dead = secondsDead(state);
  const stone = gravestoneSprite();
  const shown = Math.ceil(stone.height * clamp((dead - BLOW_UP) / (RISEN - BLOW_UP), 0.01, 1));
  drawGlow(context, '#9fb4ff', x, y, 20, 0.2);
  context.drawImage(
    stone,
    0,
    0,
    stone.width,
    shown,
    x - stone.width / 2,
    y + 11 - shown,
    stone.width,
    shown,
  );
  const flown = dead - RISEN;
  if (flown < 0) return;
  context.globalAlpha = clamp(Math.min(flown * 3, 2.2 - flown), 0, 0.9);
  drawSprite(context, ghostSprite(), x + 3 * wave(time, 0.7), y - 12 - 15 * flown);
  context.globalAlpha = 1;
}

function drawWreck(
  context: CanvasRenderingContext2D,
  { x, y }: Point,
  { state, time, calm }: Scene<DiggerState>,
): void {
  const sprite = machineSprite(state.digger.facing, 'wrecked', 0, 0);
  const rattle = calm ? 0 : wave(time, 12);
  drawGlow(context, FLAME[0], x, y, 20, 0.5);
  drawSprite(context, sprite, x + rattle, y, state.deathCause === 'bag' ? 0.5 : 0);
}

export function drawDigger(
  context: CanvasRenderingContext2D,
  scene: Scene<DiggerState>,
  effects: Effects,
): void {
  const { state, time } = scene;
  const at = placeOfDigger(scene);
  if (state.phase === 'dying') return (isBuried(state) ? drawGrave : drawWreck)(context, at, scene);

  const { facing, moving, rechargeTicks } = state.digger;
  const sinceShot = state.difficulty.rechargeTicks - rechargeTicks;
  const recoil = rechargeTicks > 0 ? Math.max(0, 1 - sinceShot / RECOIL) : 0;
  const lampsLit = Math.floor((GAUGE_LAMPS * sinceShot) / state.difficulty.rechargeTicks);
  const cheering = state.phase === 'cleared';
  const running = moving && state.phase === 'playing';

  let mood: Mood = time % 3.2 > 3.05 ? 'blink' : 'awake';
  if (cheering) mood = 'happy';
  else if (recoil > 0 || state.bonusTicks > 0) mood = 'fierce';

  // At rest it ticks over: only the frames between which the hull bobs.
  const frame = running ? frameAt(time, 18, MOTION_FRAMES) : 1 + frameAt(time, 2.5, 2);
  const push = (effects.isDigging ? frame % 2 : 0) - Math.round(3 * recoil);
  const hop = cheering ? 4 * Math.abs(wave(time, 1.2)) : 0;
  const x = at.x + dx(facing) * push;
  const y = at.y + dy(facing) * push - hop;
  drawGlow(
    context,
    GOLD[2],
    x + 3 * dx(facing),
    y + 3 * dy(facing),
    22,
    state.bonusTicks > 0 ? 0.4 : 0.15,
  );
  drawSprite(context, machineSprite(cheering ? RIGHT : facing, mood, frame, lampsLit), x, y);
}

export function drawFireball(
  context: CanvasRenderingContext2D,
  { state, previous, blend, time }: Scene<DiggerState>,
): void {
  const { fireball } = state;
  if (!fireball) return;
  const { x, y } = placeOf(fireball, previous.fireball, blend);
  drawGlow(context, FLAME[1], x, y, 20, 0.5);
  drawSprite(context, fireballSprite(frameAt(time, 14, FIREBALL_FRAMES)), x, y);
}
