/** When the hero and an enemy meet, and what comes of it. The pilots forecast by the same rule. */
import { isDeadly } from './enemy.js';
import { NO_CUBE, neighbour } from './pyramid.js';
import type { Enemy, Hero, Hopper } from './state.js';
import { TUNING } from './tuning.js';

const { heroHop, enemyHop } = TUNING;

/** A hopper counts on its source for the first third of a hop, and on its target for the last. */
function countsOn({ cube, heading, hop }: Hopper, length: number): number {
  if (hop * 3 <= length) return cube;
  return hop * 3 > length * 2 ? neighbour(cube, heading) : NO_CUBE;
}

/** Each is hopping to the other's cube, and they have met on the way. */
function tradeCubes(hero: Hero, enemy: Enemy): boolean {
  return (
    hero.hop * enemyHop + enemy.hop * heroHop >= heroHop * enemyHop &&
    neighbour(hero.cube, hero.heading) === enemy.cube &&
    neighbour(enemy.cube, enemy.heading) === hero.cube
  );
}

function touches(hero: Hero, enemy: Enemy): boolean {
  if (enemy.arrival > 0 || (hero.onDisc && hero.hop === 0)) return false;
  const cube = countsOn(hero, heroHop);
  return (cube !== NO_CUBE && cube === countsOn(enemy, enemyHop)) || tradeCubes(hero, enemy);
}

/** It kills the hero; or the hero takes it, which for a ball freezes the others. */
export type Contact = 'kill' | 'catch' | 'freeze';

/** `null` if they do not touch. A frozen enemy cannot kill, but can be taken. */
export function contactOf(hero: Hero, enemy: Enemy, frozenTicks: number): Contact | null {
  if (!touches(hero, enemy)) return null;
  if (isDeadly(enemy.kind)) return frozenTicks > 0 ? null : 'kill';
  return enemy.kind === 'slick' ? 'catch' : 'freeze';
}
