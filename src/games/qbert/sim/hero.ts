/** How the hero moves. It needs nothing but the hero, so a pilot can play it by itself. */
import { destinationOf, type Disc, type Hero } from './state.js';
import {
  CELLS,
  NO_CUBE,
  TOP,
  UP_LEFT,
  UP_RIGHT,
  DOWN_LEFT,
  cubeAt,
  neighbour,
  type Cell,
  type Heading,
} from './pyramid.js';
import { TUNING } from './tuning.js';

export function heroOn(cube: number): Hero {
  return { cube, heading: DOWN_LEFT, hop: 0, onDisc: false, ride: 0, left: NO_CUBE };
}

export function copyOfHero({ cube, heading, hop, onDisc, ride, left }: Hero): Hero {
  return { cube, heading, hop, onDisc, ride, left };
}

export function isStanding(hero: Hero): boolean {
  return hero.hop === 0 && !hero.onDisc;
}

/** On the summit, with no hop yet made in this life and round. */
export function isFreshOnTop({ cube, left }: Hero): boolean {
  return cube === TOP && left === NO_CUBE;
}

/** Looking over the summit's edge, after a press that would have led off it. */
export function isTeetering(hero: Hero): boolean {
  return isFreshOnTop(hero) && hero.heading < DOWN_LEFT;
}

/** The cube that the next hop will start from; `NO_CUBE` if this one ends in a fall. */
export function nextFooting(hero: Hero): number {
  return hero.onDisc ? TOP : destinationOf(hero);
}

/** The cube that a disc is hopped from. */
export function cubeBeside({ side, row }: Disc): number {
  return cubeAt(row, side === 'left' ? 0 : row);
}

/** Where a disc floats, just off the pyramid. */
export function cellOfDisc({ side, row }: Disc): Cell {
  return { row: row - 1, col: side === 'left' ? -1 : row };
}

/** The disc that this hop would land on. */
export function discToward(
  discs: readonly Disc[],
  cube: number,
  heading: Heading,
): Disc | undefined {
  return discs.find(
    (disc) => cubeBeside(disc) === cube && heading === (disc.side === 'left' ? UP_LEFT : UP_RIGHT),
  );
}

/** The disc that a hero with `onDisc` is hopping to. */
export function discAhead({ cube, heading }: Hero): Disc {
  return { side: heading === UP_LEFT ? 'left' : 'right', row: CELLS[cube].row };
}

/** Plays the first tick of a hop. */
export function takeOff(hero: Hero, heading: Heading, ontoDisc: boolean): void {
  hero.heading = heading;
  hero.hop = 1;
  hero.onDisc = ontoDisc;
  hero.left = hero.cube;
}

function land(hero: Hero, cube: number): 'landed' {
  // Coily needs a trail that ends beside the hero, and a ride leaves none.
  if (hero.onDisc) hero.left = cube;
  hero.cube = cube;
  hero.hop = hero.ride = 0;
  hero.onDisc = false;
  return 'landed';
}

/** Plays any later tick of a hop or a ride, and tells if that ended it. */
export function carryOn(hero: Hero): 'landed' | 'boarded' | 'fell' | undefined {
  if (hero.hop === 0)
    return hero.onDisc && ++hero.ride === TUNING.ride ? land(hero, TOP) : undefined;
  if (++hero.hop < TUNING.heroHop) return undefined;
  const cube = neighbour(hero.cube, hero.heading);
  if (cube !== NO_CUBE) return land(hero, cube);
  if (!hero.onDisc) return 'fell';
  hero.hop = 0;
  return 'boarded';
}
