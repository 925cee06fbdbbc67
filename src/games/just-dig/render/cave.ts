/** The cave behind the tunnels: far haze, three ranks of pillars, and what grows among them. */
import { letterAt } from '../../../graphics/grid.js';
import { noise, smoothNoise } from '../../../graphics/noise.js';
import { TILE } from './layout.js';
import type { Biome } from './palette.js';

/** Tones run from 0, the deepest shadow, through the brightest haze, to a lamp's own light. */
export const HAZIEST = 12;
export const BRIGHTEST = 18;
const RANKS = 3;
/** Mushrooms stand, bubbles float and lanterns hang. */
const MOTIF_TOPS = [18, 12, 9];
const MOTIF_TONES: Record<string, number> = { '.': 0, d: 11, l: 14, c: BRIGHTEST };

function motifTone(biome: Biome, x: number, y: number): number {
  const roll = noise(Math.round(x / TILE), Math.round(y / TILE), biome.index);
  if (roll > 0.24) return 0;
  const across = (x + TILE / 2) % TILE;
  const down = (y + TILE / 2) % TILE;
  const left = 4 + Math.floor(roll * 45);
  return MOTIF_TONES[letterAt(biome.motif, across - left, down - MOTIF_TOPS[biome.index])];
}

export function caveTone(biome: Biome, x: number, y: number): number {
  const motif = motifTone(biome, x, y);
  if (motif) return motif;
  // Pillars swell and pinch, where stalactite meets stalagmite.
  const flare = 1 - Math.abs(Math.sin(y / 17 + x / 47));
  for (let rank = 0; rank < RANKS; rank++) {
    const bulk =
      smoothNoise(x / (14 - 3 * rank), y / 40, rank + RANKS * biome.index) +
      0.42 * flare -
      0.93 +
      0.09 * rank;
    if (bulk > 0) return 2 + 2 * rank + (bulk < 0.05 ? 1 : 0);
  }
  const dither = (x + y) % 2 ? 0.2 : 0;
  return Math.floor(7.2 + 3 * smoothNoise((x + y / 2) / 18, y / 120, biome.index) + dither);
}
