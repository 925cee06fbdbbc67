/** How one enemy moves. Its coin is an argument, so a pilot can try both sides. */
import { destinationOf, type Enemy, type EnemyKind, type Hero } from './state.js';
import {
  CELLS,
  DIAGONALS,
  DOWN_LEFT,
  DOWN_RIGHT,
  EAST,
  NO_CUBE,
  ROWS,
  UP_LEFT,
  UP_RIGHT,
  WEST,
  across,
  hopsBetween,
  neighbour,
  type Heading,
} from './pyramid.js';
import { TUNING, type Course } from './tuning.js';

export function isCrawler(kind: EnemyKind): boolean {
  return kind === 'ugg' || kind === 'wrongway';
}

export function isCoilyOrEgg(kind: EnemyKind): boolean {
  return kind === 'coily' || kind === 'egg';
}

export function isDeadly(kind: EnemyKind): boolean {
  return kind !== 'light-ball' && kind !== 'slick';
}

/** Field by field, so that every enemy has the same hidden class; spread copies are slow to step. */
export function copyOf({ id, kind, cube, heading, hop, arrival, rest }: Enemy): Enemy {
  return { id, kind, cube, heading, hop, arrival, rest };
}

export function isHatching({ kind, cube }: Enemy): boolean {
  return kind === 'egg' && CELLS[cube].row === ROWS - 1;
}

/** Whether its next tick depends on the coin. */
export function needsCoin(enemy: Enemy): boolean {
  return (
    enemy.rest === 0 &&
    enemy.hop === 0 &&
    enemy.arrival === 0 &&
    enemy.kind !== 'coily' &&
    !isHatching(enemy)
  );
}

function randomHeading(kind: EnemyKind, coin: boolean): Heading {
  if (kind === 'ugg') return coin ? WEST : UP_LEFT;
  if (kind === 'wrongway') return coin ? EAST : UP_RIGHT;
  return coin ? DOWN_LEFT : DOWN_RIGHT;
}

/** The cube that the hero last left; the hero's own if there is none, or Coily stands on it. */
function chaseTarget(coily: Enemy, hero: Hero): number {
  if (hero.left !== NO_CUBE && hero.left !== coily.cube) return hero.left;
  const landing = destinationOf(hero);
  return landing === NO_CUBE ? hero.cube : landing;
}

function chaseHeading(coily: Enemy, hero: Hero): Heading {
  if (hero.onDisc && coily.cube === hero.cube) return hero.heading;
  const goal = chaseTarget(coily, hero);
  let best: Heading = UP_LEFT;
  let least = Infinity;
  for (const heading of DIAGONALS) {
    const cube = neighbour(coily.cube, heading);
    if (cube === NO_CUBE) continue;
    // Between equal numbers of hops, the straighter line wins.
    const sideways = across(CELLS[cube]) - across(CELLS[goal]);
    const down = (CELLS[cube].row - CELLS[goal].row) / 2;
    const distance = hopsBetween(cube, goal) * 100 + sideways * sideways + down * down;
    if (distance < least) [best, least] = [heading, distance];
  }
  return best;
}

function settle(enemy: Enemy, course: Course): 'landed' {
  enemy.hop = 0;
  if (isHatching(enemy)) enemy.rest = TUNING.hatching;
  else enemy.rest = enemy.kind === 'coily' ? course.coilyRest : course.othersRest;
  return 'landed';
}

/** Plays one tick, and tells what it came to. One that has `left` is gone. */
export function moveEnemy(
  enemy: Enemy,
  hero: Hero,
  course: Course,
  coin: boolean,
): 'landed' | 'left' | 'hatched' | undefined {
  if (enemy.arrival > 0) return --enemy.arrival === 0 ? settle(enemy, course) : undefined;
  if (enemy.rest > 0) {
    enemy.rest--;
    return undefined;
  }
  if (enemy.hop === 0) {
    if (isHatching(enemy)) {
      enemy.kind = 'coily';
      settle(enemy, course);
      return 'hatched';
    }
    enemy.heading =
      enemy.kind === 'coily' ? chaseHeading(enemy, hero) : randomHeading(enemy.kind, coin);
  }
  if (++enemy.hop < TUNING.enemyHop) return undefined;
  const cube = neighbour(enemy.cube, enemy.heading);
  if (cube === NO_CUBE) return 'left';
  enemy.cube = cube;
  return settle(enemy, course);
}
