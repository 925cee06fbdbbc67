/** The cave behind the tunnels: far haze, three ranks of pillars, and what grows among them. */
import { letterAt } from '../../../graphics/grid.js';
import { noise, smoothNoise } from '../../../graphics/noise.js';
import { TILE } from './layout.js';
import { LOOKS } from './props/biomes.js';

/** Tones run from 0, the deepest shadow, to this, the brightest haze. */
export const BRIGHTEST = 14;
const RANKS = 3;
const MOTIF_LIGHT: Record<string, number> = { '.': 0, d: 7, l: 11, c: BRIGHTEST };

function motifLight(biome: number, x: number, y: number): number {
  const roll = noise(Math.round(x / TILE), Math.round(y / TILE), biome);
  if (roll > 0.3) return 0;
  const [across, down] = [x, y].map((along) => (along + TILE / 2) % TILE);
  const left = 4 + Math.floor(roll * 36);
  return MOTIF_LIGHT[letterAt(LOOKS[biome].motif, across - left, down - [18, 12, 9][biome])];
}

export function caveTone(biome: number, x: number, y: number): number {
  const motif = motifLight(biome, x, y);
  if (motif) return motif;
  // Pillars are pinched half way up each row, where stalactite meets stalagmite.
  const flare = (((y + TILE / 2) % TILE) / (TILE / 2) - 1.1) ** 2;
  for (let rank = 0; rank < RANKS; rank++) {
    const bulk =
      smoothNoise(x / (11 - 3 * rank), y / 40, rank + RANKS * biome) +
      0.42 * flare -
      0.93 +
      0.09 * rank;
    if (bulk > 0) return 2 + 2 * rank + (bulk < 0.05 ? 1 : 0);
  }
  const dither = (x + y) % 2 ? 0.2 : 0;
  return Math.floor(7.2 + 3 * smoothNoise((x + y / 2) / 18, y / 120, biome) + dither);
}
