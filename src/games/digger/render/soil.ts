/** Paints a place as it is before any digging: sky, turf, strata, buried things and bedrock. */
import { lerp, times } from '../../../core/math.js';
import { light, mix, shade, type Color } from '../../../graphics/color.js';
import { CLEAR, type Grid } from '../../../graphics/grid.js';
import { memo } from '../../../graphics/memo.js';
import { noise, smoothNoise } from '../../../graphics/noise.js';
import { PEBBLES } from './art/relics.js';
import { FIELD, SIZE } from './layout.js';
import type { Theme } from './palette.js';

/** A colour for each pixel of the picture, row after row. */
export type Soil = Color[];

export const HORIZON = 12;
const STRATUM = 23;
/** How thick a seam swells, in pixels for each unit of noise. It pinches out where that is low. */
const SEAM = 3.5;
/** The share of the deep colour that each stratum adds. */
const DEEPENING = 0.055;
/** The strata's waves are sampled this far apart, as noise is dear. It divides the width. */
const WAVE_STEP = 4;

/** Five tones of a colour, from shadow to highlight. The middle one is the colour itself. */
function tones(base: Color): Color[] {
  return [shade(base, 0.3), shade(base, 0.11), base, light(base, 0.08), light(base, 0.2)];
}

/** A colour as it looks `strata` layers down. */
function sunken(color: Color, { deep }: Theme, strata: number): Color {
  return mix(color, deep, Math.max(0, strata - 2) * DEEPENING);
}

function put(soil: Soil, x: number, y: number, color: Color): void {
  if (x >= 0 && x < SIZE.width && y >= 0 && y < SIZE.height) soil[y * SIZE.width + x] = color;
}

function stamp(
  soil: Soil,
  art: Grid,
  left: number,
  top: number,
  colorOf: (letter: string) => Color,
): void {
  art.forEach((row, y) => {
    for (let x = 0; x < row.length; x++)
      if (row[x] !== CLEAR) put(soil, left + x, top + y, colorOf(row[x]));
  });
}

/** Which of a stratum's five tones a pixel takes: lit on top, ragged below, and speckled. */
function toneOf(intoStratum: number, clod: number, grain: number): number {
  if (grain > 0.992) return 4;
  if (grain < 0.012) return 0;
  if (intoStratum < 1.2) return 3;
  if (intoStratum > STRATUM - 1 - 2.5 * grain) return 1;
  return clod < 0.3 ? 1 : clod > 0.8 ? 3 : 2;
}

function* layStrata(soil: Soil, theme: Theme, salt: number): Generator<void> {
  const { strata, seam } = theme;
  const tonesAt = times(16, (depth) => tones(sunken(strata[depth % strata.length], theme, depth)));
  const samples = SIZE.width / WAVE_STEP + 1;
  const [depths, clods] = [new Float64Array(samples), new Float64Array(samples)];

  function sampleRow(y: number): void {
    for (let sample = 0; sample < samples; sample++) {
      const x = sample * WAVE_STEP;
      depths[sample] =
        y + 30 * smoothNoise(x / 70, y / 45, salt) + 3 * smoothNoise(x / 6, y / 9, salt);
      clods[sample] = smoothNoise(x / 8, depths[sample] / 2.6, salt);
    }
  }

  function paintRow(y: number): void {
    for (let x = 0; x < SIZE.width; x++) {
      const sample = Math.floor(x / WAVE_STEP);
      const share = x / WAVE_STEP - sample;
      const grain = noise(x, y, salt);
      const depth = lerp(depths[sample], depths[sample + 1], share);
      const clod = lerp(clods[sample], clods[sample + 1], share) + 0.12 * grain;
      const stratum = Math.floor(depth / STRATUM);
      const into = depth - stratum * STRATUM;
      const isSeam = seam && into < SEAM * (clod - 0.35);
      soil[y * SIZE.width + x] = isSeam ? seam : tonesAt[stratum][toneOf(into, clod, grain)];
    }
  }

  for (let y = HORIZON; y < SIZE.height; y++) {
    sampleRow(y);
    yield paintRow(y);
  }
}

/** Buries at most one thing in each square of side `spacing`, so that they never bunch. */
function bury(
  soil: Soil,
  theme: Theme,
  things: readonly Grid[],
  color: Color,
  spacing: number,
  salt: number,
): void {
  for (let top = FIELD.top + 8; top < SIZE.height; top += spacing) {
    const [deepest, , base, , bright] = tones(sunken(color, theme, top / STRATUM));
    const shadow = shade(deepest, 0.35);
    for (let left = 0; left < SIZE.width; left += spacing) {
      const roll = (purpose: number, sides: number): number =>
        Math.floor(noise(left + purpose, top, salt) * sides);
      const thing = things[roll(0, things.length * 1.4)];
      if (!thing) continue;

      const [x, y] = [left + roll(1, spacing - 8), top + roll(2, spacing - 8)];
      stamp(soil, thing, x, y + 1, () => shadow);
      stamp(soil, thing, x, y, (letter) => [deepest, base, bright][Number(letter) - 1]);
    }
  }
}

function growRoots(soil: Soil, { roots, strata }: Theme, salt: number): void {
  const [thick, thin] = [mix(roots, strata[0], 0.25), mix(roots, strata[0], 0.55)];
  const grow = (x: number, top: number, length: number, drift: number): void => {
    for (let step = 0; step < length; step++) {
      const y = top + step;
      x += drift + 1.8 * (smoothNoise(x / 9, y / 3, salt) - 0.5);
      const column = Math.round(x);
      put(soil, column, y, length - step > 7 ? thick : thin);
      if (length - step > 20) put(soil, column + 1, y, thin);
      if (drift === 0 && step % 9 === 8) grow(x, y, (length - step) / 2, step % 2 ? 0.8 : -0.8);
    }
  };
  for (let x = 14; x < SIZE.width; x += 31) {
    grow(x + 18 * noise(x, 0, salt), HORIZON + 3, 14 + 34 * noise(x, 1, salt), 0);
  }
}

/** Rough blocks down both sides and along the bottom. */
function layBedrock(soil: Soil, { stone }: Theme): void {
  const [joint, dark, base, , bright] = tones(shade(stone, 0.42));
  const mortar = shade(joint, 0.6);
  const block = (along: number, across: number): Color => {
    const into = (along + Math.floor(5 * noise(Math.floor(along / 13), 0))) % 13;
    if (into === 0 || across === 0 || across === FIELD.left - 1) return mortar;
    if (into === 1 || across === 1) return bright;
    return into === 12 || noise(along, across) < 0.25 ? dark : base;
  };
  for (let across = 0; across < FIELD.left; across++) {
    for (let y = HORIZON; y < SIZE.height; y++) {
      put(soil, across, y, block(y, across));
      put(soil, FIELD.left + FIELD.width + across, y, block(y + 400, across));
    }
  }
  for (let across = 0; across < FIELD.left; across++) {
    for (let x = 0; x < SIZE.width; x++)
      put(soil, x, FIELD.top + FIELD.height + across, block(x, across));
  }
}

function paintSurface(soil: Soil, { sky, landmark, turf, strata }: Theme, salt: number): void {
  const skyAt = memo((y: number) => mix(...sky, y / HORIZON));
  const hills = mix(sky[1], shade(sky[0], 0.3), 0.55);
  const near = shade(mix(sky[0], turf, 0.3), 0.55);
  const [deepest, dark, base, , bright] = tones(turf);
  const shadow = shade(strata[0], 0.4);
  for (let x = 0; x < SIZE.width; x++) {
    const ridge = 3 + 8 * smoothNoise(x / 22, 0, salt) + 1.5 * smoothNoise(x / 5, 1, salt);
    for (let y = 0; y < HORIZON; y++) put(soil, x, y, y > ridge ? hills : skyAt(y));
  }
  for (let x = 0; x < SIZE.width; x += 26) {
    const [left, sunk] = [
      x + Math.floor(18 * noise(x, 2, salt)),
      Math.floor(3 * noise(x, 3, salt)),
    ];
    if (noise(x, 4, salt) < 0.65)
      stamp(soil, landmark, left, HORIZON - landmark.length + sunk, () => near);
  }
  for (let x = 0; x < SIZE.width; x++) {
    const fringe = smoothNoise(x / 2, 5, salt);
    const column = [bright, base, base, ...(fringe > 0.5 ? [dark] : []), deepest, shadow];
    column.forEach((color, y) => put(soil, x, HORIZON + y, color));
    if (noise(x, 6, salt) < 0.22) put(soil, x, HORIZON - 1, bright);
  }
}

export function* paintSoil(theme: Theme, salt: number): Generator<void, Soil> {
  const soil: Soil = new Array<Color>(SIZE.width * SIZE.height).fill(theme.sky[0]);
  yield* layStrata(soil, theme, salt);
  bury(soil, theme, PEBBLES, mix(theme.stone, theme.strata[0], 0.35), 21, salt);
  bury(soil, theme, theme.relics, mix(theme.relic, theme.strata[0], 0.2), 53, salt + 1);
  yield growRoots(soil, theme, salt);
  layBedrock(soil, theme);
  paintSurface(soil, theme, salt);
  return soil;
}
