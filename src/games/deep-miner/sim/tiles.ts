/** What the ground is made of. A tile is an index into `TILES`. */

export interface TileKind {
  readonly name: string;
  /** Stands for it in a save, for good. */
  readonly letter: string;
  readonly hitPoints: number;
  /** 0 for all that is not ore. */
  readonly price: number;
  /** The drill level that it needs. */
  readonly drill: number;
}

function kind<Name extends string>(
  name: Name,
  letter: string,
  hitPoints: number,
  price = 0,
  drill = 1,
): TileKind & { name: Name } {
  return { name, letter, hitPoints, price, drill };
}

/** The ores come last, from the cheapest to the dearest. */
export const TILES = [
  kind('air', '_', 0),
  kind('dirt', 'd', 1),
  kind('stone', 's', 2),
  kind('wall', 'w', 0),
  kind('coal', 'A', 2, 5),
  kind('copper', 'B', 2, 12),
  kind('bauxite', 'C', 3, 25),
  kind('iron', 'D', 3, 35),
  kind('pyrite', 'E', 3, 60),
  kind('silver', 'F', 3, 90),
  kind('cinnabar', 'G', 4, 140),
  kind('methane-ice', 'H', 4, 180),
  kind('gold', 'I', 4, 200),
  kind('obsidian', 'J', 4, 280),
  kind('amber', 'K', 3, 350),
  kind('trilobite', 'L', 4, 600),
  kind('uranium', 'M', 5, 800, 3),
  kind('emerald', 'N', 5, 900),
  kind('ruby', 'O', 5, 1400),
  kind('tanzanite', 'P', 5, 2000),
  kind('diamond', 'Q', 6, 3000, 4),
  kind('painite', 'R', 6, 6000),
  kind('unobtanium', 'S', 9, 12_000),
] as const;

export type TileName = (typeof TILES)[number]['name'];

export function tileNamed(name: TileName): number {
  return TILES.findIndex((tile) => tile.name === name);
}

export const AIR = 0;
export const DIRT = 1;
export const STONE = 2;
/** The world's sides and floor, and the foundations of the pad and the station. */
export const WALL = 3;
export const UNOBTANIUM = TILES.length - 1;

export function isOre(tile: number): boolean {
  return tile > WALL;
}
