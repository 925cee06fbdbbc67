/** The colour of each pixel in or beside a tunnel: the cave behind, its floor, and its walls. */
import { times } from '../../../core/math.js';
import { mix, pack, shade } from '../../../graphics/color.js';
import { memo } from '../../../graphics/memo.js';
import { noise, smoothNoise } from '../../../graphics/noise.js';
import { INK } from './art/stamps.js';
import { BRIGHTEST, HAZIEST, caveTone } from './cave.js';
import { SIZE } from './layout.js';
import type { Biome } from './palette.js';

const { width, height } = SIZE;

export const UNTOUCHED = 0;
const EDGE = pack(INK, 190);
const UNDERSIDE = pack(INK, 70);
const LIT_WALL = pack('#fff3c4', 60);

export const paintsOf = memo((biome: Biome) => {
  const { haze, pillars, cover, lamp } = biome;
  return {
    biome,
    cave: times(BRIGHTEST + 1, (tone) => {
      if (tone < 2) return pack(shade(pillars, 0.6 - 0.3 * tone));
      if (tone <= HAZIEST) return pack(mix(pillars, haze, (tone - 1) / (HAZIEST - 1)));
      return pack(mix(haze, lamp, (0.8 * (tone - HAZIEST)) / (BRIGHTEST - HAZIEST)));
    }),
    /** The cave's tone at each pixel, worked out when it is first uncovered. */
    tones: new Uint8Array(width * height),
    cover: [0, 0.25, 0.5].map((depth) => pack(shade(cover, depth))),
  };
});

/** Solid, with open space above it on both sides, which a bump in a wall has not. */
function isFloor(hollow: Uint8Array, pixel: number): boolean {
  const above = pixel - 7 * width;
  return !hollow[pixel] && hollow[above - 3] + hollow[above + 3] === 2;
}

/** `hollow` is 1 for each pixel of the picture that has been dug away. */
export function pixelAt(
  hollow: Uint8Array,
  x: number,
  y: number,
  { biome, cave, cover, tones }: ReturnType<typeof paintsOf>,
  hasBackdrop: boolean,
): number {
  const here = y * width + x;
  if (hollow[here]) {
    const tuft = noise(x, y >> 5, biome.index);
    if (tuft < 0.3 && isFloor(hollow, here + Math.ceil(tuft * (14 - 4 * biome.index)) * width))
      return cover[2];
    const isShaded = !hollow[here - 4 * width] || !hollow[here - 3];
    const isDim = !hollow[here - 7 * width] || !hollow[here - 5] || !hollow[here + 2];
    // A host's picture is dimmed, so that the critters still stand out.
    if (hasBackdrop) return pack(INK, isShaded ? 190 : isDim ? 140 : 90);
    tones[here] ||= caveTone(biome, x, y);
    return cave[Math.max(0, tones[here] - (isShaded ? 5 : isDim ? 2 : 0))];
  }
  for (let depth = 0; depth < 6 && !hollow[here - depth * width]; depth++) {
    if (!isFloor(hollow, here - depth * width) || !hollow[here - (depth + 1) * width]) continue;
    const thickness = 2 + 3 * smoothNoise(x / 3, y >> 5);
    if (depth < thickness + 1) return depth < thickness ? cover[depth < 2 ? 0 : 1] : UNDERSIDE;
  }
  if (hollow[here - width] || hollow[here + width] || hollow[here + 1] || hollow[here - 1])
    return EDGE;
  if (hollow[here - 3] || hollow[here - 2]) return LIT_WALL;
  return hollow[here + 4 * width] || hollow[here + 3] ? UNDERSIDE : UNTOUCHED;
}
