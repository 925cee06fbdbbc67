/** Makes a world from its seed. */
import { times } from '../../../core/math.js';
import { below, chance, fraction, randomFrom, type Random } from '../../../core/random.js';
import { bottomOf, layerAt } from './ground.js';
import type { Ground } from './state.js';
import {
  AIR,
  DIRT,
  STONE,
  TILES,
  UNOBTANIUM,
  WALL,
  isOre,
  tileNamed,
  type TileName,
} from './tiles.js';
import { COLUMNS, CRYSTAL, LAYERS, MANTLE, PERMAFROST, ROWS, TUNING } from './tuning.js';

/** No pockets this near the surface, so that the first dig is not a fall. */
const CRUST_ROWS = 3;
const CAVERNS = 6;

/** Each layer's ores and their share of its tiles, from the rarest to the commonest. */
export const ORES = LAYERS.map(({ ores }) =>
  Object.entries(ores)
    .map(([name, percent]) => ({ ore: tileNamed(name as TileName), share: percent / 100 }))
    .sort((a, b) => a.share - b.share),
);

function rollRow(random: Random, row: number): Uint8Array {
  const layer = layerAt(row);
  const { top, stone } = LAYERS[layer];
  const growth = 1 + TUNING.oreGrowth * (row - top);
  const ores = ORES[layer];
  const hasPockets = row >= CRUST_ROWS && layer !== PERMAFROST;
  return new Uint8Array(COLUMNS).map(() => {
    for (let i = 0; i < ores.length; i++)
      if (chance(random, ores[i].share * growth)) return ores[i].ore;
    if (hasPockets && chance(random, TUNING.airPockets)) return AIR;
    return chance(random, stone) ? STONE : DIRT;
  });
}

function rowIn(random: Random, layer: number, margin: number): number {
  const top = LAYERS[layer].top + margin;
  return top + below(random, bottomOf(layer) - margin - top);
}

/** An oval hollow with a ragged edge. Ore on the edge stays, to glitter in the walls. */
function hollowCavern(rows: Uint8Array[], random: Random): void {
  const centre = { x: 3 + below(random, COLUMNS - 6), y: rowIn(random, CRYSTAL, 4) };
  const radius = { x: 3 + 3 * fraction(random), y: 1.6 + 1.4 * fraction(random) };
  for (let row = centre.y - 3; row <= centre.y + 3; row++) {
    for (let column = 0; column < COLUMNS; column++) {
      const across = (column - centre.x) / radius.x;
      const down = (row - centre.y) / radius.y;
      const edge = isOre(rows[row][column]) ? 0.6 : 0.8 + 0.4 * fraction(random);
      if (across * across + down * down < edge) rows[row][column] = AIR;
    }
  }
}

function bury(rows: Uint8Array[], random: Random, tile: number, layer: number): void {
  for (;;) {
    const [row, column] = [rowIn(random, layer, 2), below(random, COLUMNS)];
    if (isOre(rows[row][column])) continue;
    rows[row][column] = tile;
    return;
  }
}

export function makeWorld(seed: string): Ground {
  const random = randomFrom(seed, 'world');
  const rows = times(ROWS, (row) => rollRow(random, row));
  for (let count = 0; count < CAVERNS; count++) hollowCavern(rows, random);
  rows[0].fill(WALL, TUNING.pad[0], TUNING.station[1] + 1);
  for (let count = 0; count < TUNING.unobtanium.placed; count++)
    bury(rows, random, UNOBTANIUM, MANTLE);
  // Every world holds every ore.
  TILES.forEach((_, tile) => {
    if (!isOre(tile) || rows.some((row) => row.includes(tile))) return;
    bury(
      rows,
      random,
      tile,
      ORES.findIndex((ores) => ores.some(({ ore }) => ore === tile)),
    );
  });
  return rows;
}
