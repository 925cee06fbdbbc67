/** Where a hopper is drawn, from the ticks of its hop, ride, arrival or fall. */
import type { Point } from '../../../core/game.js';
import { clamp, lerp } from '../../../core/math.js';
import { interpolate } from '../../../graphics/animation.js';
import { drawSprite, type Figure } from '../../../graphics/sprite.js';
import { isCrawler } from '../sim/enemy.js';
import { across, CELLS, cellToward, neighbour, NO_CUBE, TOP } from '../sim/pyramid.js';
import type { Enemy, Hero, Hopper } from '../sim/state.js';
import { TUNING } from '../sim/tuning.js';
import { shadowSprite } from './art/props.js';
import { placeOf, PLACES, ROCK, SIZE } from './layout.js';

/** A point on the ground, and how many pixels above it the feet are. */
export interface Stance extends Point {
  lift: number;
  squash: number;
  hasShadow: boolean;
}

/** The share of a ride after which the hero hops off. */
export const DISMOUNT = 0.78;
/** Feet are this far below the middle of a top face. */
const FOOTING = 5;

function leap(from: Point, to: Point, share: number, height: number, hasShadow: boolean): Stance {
  return {
    x: lerp(from.x, to.x, share),
    y: lerp(from.y, to.y, share),
    lift: height * 4 * share * (1 - share),
    // It crouches to spring, and stretches where it is quickest.
    squash: share && (share < 0.1 ? 0.18 : -0.2 * Math.abs(1 - 2 * share)),
    hasShadow,
  };
}

export function landingOf({ cube, heading }: Hopper): Point {
  return placeOf(cellToward(cube, heading));
}

function hopOf(hopper: Hopper, ticks: number, height: number): Stance {
  const share = hopper.hop / ticks;
  const hasShadow = share < 0.3 || neighbour(hopper.cube, hopper.heading) !== NO_CUBE;
  return leap(PLACES[hopper.cube], landingOf(hopper), share, height, hasShadow);
}

/** Where the hero's disc is: waiting, then gliding up the side to just beside the summit. */
export function discUnder(hero: Hero): Point {
  const from = landingOf(hero);
  const share = Math.min(1, hero.ride / TUNING.ride / DISMOUNT);
  const eased = share * share * (3 - 2 * share);
  const side = Math.sign(from.x - SIZE.width / 2);
  return {
    x: lerp(from.x, PLACES[TOP].x + side * 26, eased),
    y: lerp(from.y, PLACES[TOP].y - 18, eased),
  };
}

export function heroStance(hero: Hero): Stance {
  if (!hero.onDisc || (hero.hop && !hero.ride)) return hopOf(hero, TUNING.heroHop, 19);
  const share = clamp((hero.ride / TUNING.ride - DISMOUNT) / (1 - DISMOUNT), 0, 1);
  return leap(discUnder(hero), PLACES[TOP], share, 13, share > 0.5);
}

export function enemyStance(enemy: Enemy): Stance {
  if (!enemy.arrival) return hopOf(enemy, TUNING.enemyHop, isCrawler(enemy.kind) ? 9 : 16);
  const { x, y } = PLACES[enemy.cube];
  const left = enemy.arrival / TUNING.arrival;
  if (!isCrawler(enemy.kind))
    return { x, y, lift: (y + 4) * left * (2 - left), squash: -0.15, hasShadow: false };
  // A crawler climbs the outer wall of its corner, then steps in.
  const out = Math.sign(across(CELLS[enemy.cube])) * Math.min(1, 4 * left) * (ROCK.width / 2 - 2);
  return { x: x + out, y, lift: -Math.max(0, left - 0.25) * 70, squash: 0, hasShadow: false };
}

/** The stance `blend` of the way from the last tick's to this one's. */
export function between(before: Stance, now: Stance, blend: number): Stance {
  return {
    ...now,
    ...interpolate(before, now, blend, 8),
    lift: lerp(before.lift, now.lift, blend),
  };
}

export function drawShadow(context: CanvasRenderingContext2D, { x, y }: Point, size: number): void {
  context.globalAlpha = 0.38;
  drawSprite(context, shadowSprite(4 * Math.round(2 + 3 * clamp(size, 0, 1))), x, y + 2);
  context.globalAlpha = 1;
}

export function middleOf(figure: Figure, { y, lift }: Stance): number {
  return y + FOOTING - lift - figure.height / 2 + ('margin' in figure ? figure.margin : 0);
}

export function drawStanding(
  context: CanvasRenderingContext2D,
  sprite: Figure,
  stance: Stance,
): void {
  const { x, lift, squash, hasShadow } = stance;
  if (hasShadow) drawShadow(context, stance, 1 - lift / 30);
  drawSprite(context, sprite, x, middleOf(sprite, stance), squash);
}
