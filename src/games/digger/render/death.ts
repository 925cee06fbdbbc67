/** A death: the wreck, then the gravestone and the ghost. Whatever killed it stays in sight. */
import { RIGHT } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { clamp } from '../../../core/math.js';
import { TICKS_PER_SECOND } from '../../../core/time.js';
import { drawGlow } from '../../../graphics/glow.js';
import { wave } from '../../../graphics/animation.js';
import { drawSprite } from '../../../graphics/sprite.js';
import type { Scene } from '../../../graphics/renderer.js';
import type { Bag, DiggerState } from '../sim/state.js';
import { TUNING } from '../sim/tuning.js';
import { FLAME } from './art/colors.js';
import { ghostSprite, gravestoneSprite } from './art/props.js';
import { heroFigure } from './characters.js';
import { placeOf } from './layout.js';

/** Seconds after a death at which the wreck blows up and the gravestone has risen. */
const BLOW_UP = TUNING.wreck / TICKS_PER_SECOND;
const RISEN = 1.7;
/** Pixels from the middle of a cell to its floor, and the height of a flattened wreck. */
const FLOOR = 11;
const FLATTENED = 9;

function secondsDead({ phase, phaseTicks }: Readonly<DiggerState>): number {
  return phase === 'dying' ? (TUNING.pause.dying - phaseTicks) / TICKS_PER_SECOND : 0;
}

/** Whether the wreck has given way to the gravestone. */
export function isBuried(state: Readonly<DiggerState>): boolean {
  return secondsDead(state) >= BLOW_UP;
}

/** How far the gravestone has risen, from 0 to 1. */
export function graveProgress(state: Readonly<DiggerState>): number {
  return clamp((secondsDead(state) - BLOW_UP) / (RISEN - BLOW_UP), 0, 1);
}

/** The bag that crushed the digger: the highest in its column to have come down that far. */
function killerBag({ deathCause, bags, digger }: Readonly<DiggerState>): Bag | undefined {
  if (deathCause !== 'bag') return undefined;
  return bags
    .filter(({ x, y }) => Math.abs(x - digger.x) < TUNING.grab && y > digger.y - TUNING.touch)
    .sort((one, other) => one.y - other.y)[0];
}

/** A bag carries the wreck down with it. */
export function placeOfWreck(state: Readonly<DiggerState>): Point {
  const { x, y } = killerBag(state) ?? state.digger;
  return placeOf({ x, y: Math.max(y, state.digger.y) });
}

/** Pixels by which a bag is held up, as it lies on the wreck and then on the gravestone. */
export function bagLiftOf(bag: Bag, state: Readonly<DiggerState>): number {
  if (bag !== killerBag(state)) return 0;
  const height = Math.max(
    FLATTENED,
    Math.round((gravestoneSprite().height - 2) * graveProgress(state)),
  );
  return Math.max(0, height - (placeOfWreck(state).y - placeOf(bag).y));
}

function drawGrave(context: CanvasRenderingContext2D, { state, time }: Scene<DiggerState>): void {
  const { x, y } = placeOfWreck(state);
  const stone = gravestoneSprite();
  const { width, height } = stone;
  const shown = Math.max(1, Math.ceil(height * graveProgress(state)));
  drawGlow(context, '#9fb4ff', x, y, 20, 0.2);
  context.drawImage(stone, 0, 0, width, shown, x - width / 2, y + FLOOR - shown, width, shown);
  const flown = secondsDead(state) - RISEN;
  if (flown < 0) return;
  context.globalAlpha = clamp(Math.min(flown * 3, 2.2 - flown), 0, 0.9);
  drawSprite(context, ghostSprite(), x + 3 * wave(time, 0.7), y - 12 - 15 * flown);
  context.globalAlpha = 1;
}

export function drawDeath(context: CanvasRenderingContext2D, scene: Scene<DiggerState>): void {
  const { state, time, reducedMotion } = scene;
  if (isBuried(state)) return drawGrave(context, scene);
  const { x, y } = placeOfWreck(state);
  const isCrushed = state.deathCause === 'bag';
  const facing = isCrushed ? RIGHT : state.digger.facing;
  const sprite = heroFigure(scene, facing, 'wrecked', 0, 0, scene.look);
  const rattle = reducedMotion ? 0 : wave(time, 12);
  drawGlow(context, FLAME[0], x, y, 20, 0.5);
  drawSprite(context, sprite, x + rattle, y, isCrushed ? 0.4 : 0);
}
