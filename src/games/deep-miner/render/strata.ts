/** What each layer is made of. A texture gives a pixel's tone: 0 is plain, and less is darker. */
import type { Color } from '../../../graphics/color.js';
import { noise, smoothNoise } from '../../../graphics/noise.js';
import { BONE, CRYSTALS, FISH, PEBBLE, SKULL, WORM } from './art/props.js';

/** Tones from here up are no longer rock but the layer's `vein` colour, ever brighter. */
export const VEIN = 20;

interface Stratum {
  texture: (x: number, y: number) => number;
  /** Things that lie in its dirt. */
  props?: { color: Color; arts: readonly string[] };
}

/** The x, y and tone of 32 x 32 lumps. Hashing them afresh for each pixel is too slow. */
let lumps: Float32Array | undefined;

/** Rock broken into lumps about a unit wide: how far a point is from a crack, and its lump's tone. */
function lumpAt(x: number, y: number): { gap: number; tone: number } {
  lumps ??= new Float32Array(3 * 32 * 32).map((_, index) => noise(index, 0));
  const left = Math.floor(x) - 1;
  const top = Math.floor(y) - 1;
  let nearest = 9;
  let second = 9;
  let tone = 0;
  for (let row = top; row < top + 3; row++) {
    for (let column = left; column < left + 3; column++) {
      const seed = 3 * (32 * (row & 31) + (column & 31));
      const across = x - column - lumps[seed];
      const down = y - row - lumps[seed + 1];
      const distance = across * across + down * down;
      if (distance < nearest) {
        second = nearest;
        nearest = distance;
        tone = lumps[seed + 2] * 1.4 - 0.7 - (across + down) * 1.1;
      } else if (distance < second) second = distance;
    }
  }
  return { gap: Math.sqrt(second) - Math.sqrt(nearest), tone };
}

function cracked(x: number, y: number, crackTone: number, crackWidth: number): number {
  const { gap, tone } = lumpAt(x, y);
  return gap < crackWidth ? crackTone : tone;
}

/** The tones of the topsoil's beds, from the dark earth under the grass down. */
const BEDS = [-4, -3, -1, 1, 0, -3, -1, -2, 1, -2, 0];

const ROOT_GAP = 46;

/** Each plant has a tapering tap root, and thinner ones that fork from it on either side. */
function isRoot(x: number, y: number): boolean {
  const plant = Math.floor(x / ROOT_GAP);
  const length = 24 + 50 * noise(plant, 2);
  if (y > length) return false;
  const aside = (x % ROOT_GAP) - 19 - 9 * smoothNoise(plant * 3, y / 8);
  const fork = y - Math.abs(aside) * 0.9 + (aside < 0 ? 7 : 0) + 3 * smoothNoise(x / 4, plant);
  return (
    Math.abs(aside) < 1.5 - y / length ||
    (fork % 15 < 1.2 && fork > 9 && Math.abs(aside) < (length - y) / 3)
  );
}

export function stoneTexture(x: number, y: number): number {
  return 1.3 * cracked(x / 13, y / 11, -2, 0.09);
}

/** Riveted plates, with warning stripes where they meet the daylight. */
export function wallTexture(x: number, y: number): number {
  if (y > 1 && y < 7) return (x + y) & 4 ? VEIN + 1 : -7;
  const across = (x + 24) % 24;
  const down = y % 24;
  if (across === 23 || down === 23 || y === 7) return -6;
  if (across === 0 || down === 0) return 3;
  if (across % 17 === 3 && down % 9 === 1) return 6;
  return across % 17 === 3 && down % 9 === 2 ? -5 : -down / 10;
}

/** In the order of `LAYERS`. */
export const STRATA: readonly Stratum[] = [
  {
    texture(x, y) {
      if (isRoot(x, y)) return VEIN;
      const folded = (y + 20 * smoothNoise(x / 56, y / 30)) / 13;
      // The two beds of dark earth lie level, and the older ones under them dip.
      const depth = folded < 2 ? folded : folded + x / 110;
      const tone = BEDS[Math.floor(depth) % BEDS.length];
      const within = depth % 1;
      if (within < 0.1) return tone + 2;
      // The darkest beds are gravel, and the others crumble toward their foot.
      const grit = noise(x >> 1, y >> 1);
      return tone + (tone < -2 && grit > 0.88 ? 3 : within + grit / 3 > 1 ? -1 : 0);
    },
    props: { color: '#b08870', arts: [PEBBLE, PEBBLE, WORM] },
  },
  {
    texture(x, y) {
      const down = y + Math.floor(5 * smoothNoise(x / 26, y / 30));
      const course = Math.floor(down / 13);
      const width = 17 + Math.floor(18 * noise(course, 0));
      const across = x + course * 11 + ((down % 13) >> 2);
      if (down % 13 === 0 || across % width === 0) return -2;
      return (down % 13 === 1 ? 1 : 0) + 2 * noise(Math.floor(across / width), course) - 1;
    },
    props: { color: '#8a7a70', arts: [PEBBLE] },
  },
  {
    texture: (x, y) =>
      cracked((x + y / 2) / 30, y / 42, VEIN, 0.03) +
      (smoothNoise((x + y) / 4, (x - y) / 50) > 0.84 ? 2 : 0),
  },
  {
    texture: (x, y) =>
      4.5 * (smoothNoise(x / 90, (y + 14 * smoothNoise(x / 45, y / 60)) / 5, 1) - 0.5),
    props: { color: '#cdb58c', arts: [BONE, FISH, SKULL] },
  },
  {
    texture: (x, y) => cracked(x / 34, (y + x / 3) / 8, -3, 0.1),
    props: { color: '#5c5670', arts: [PEBBLE] },
  },
  {
    texture(x, y) {
      const { gap, tone } = lumpAt(x / 30 + smoothNoise(x / 9, y / 9) / 4, y / 26);
      const heat = smoothNoise(x / 50, y / 50, 3) * 0.2 - 0.06 - gap;
      return heat > -0.04 ? VEIN + Math.max(heat * 20 + 0.7, 0) : gap < 0.05 ? -3 : tone;
    },
  },
  {
    texture: (x, y) =>
      noise(x, y, 4) < 0.004 ? VEIN + 3 : 1.5 * cracked((x - y / 2) / 13, y / 28, 1, 0.05),
    props: { color: '#7c5cc4', arts: [CRYSTALS] },
  },
  {
    texture(x, y) {
      const flow =
        (smoothNoise(x / 60, y / 34, 5) * 3 + y / 40 + smoothNoise(x / 11, y / 11) / 5) % 1;
      return flow < 0.13 ? VEIN + flow * 20 : 1 - 4.5 * flow;
    },
  },
];
