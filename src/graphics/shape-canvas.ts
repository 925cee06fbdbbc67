/** Pixel art modelled from round lumps, which it shades from the top left and outlines. */
import { mix, pack, shade, type Color } from './color.js';
import type { Grid } from './grid.js';
import { memo } from './memo.js';
import { spriteOf, type Palette, type Sprite } from './sprite.js';

/** Right, down and toward the viewer, in pixels from the sprite's centre. */
export type Vector = readonly [number, number, number];

export interface ShapeOptions {
  /** 1 keeps only the top half, and -1 the bottom. */
  readonly half?: number;
  /** Clockwise, in radians. */
  readonly turn?: number;
  /** It has no bulk, and only colours the surfaces that lie inside it. */
  readonly stain?: boolean;
}

export interface ShapeCanvas {
  lump(color: Color, centre: Vector, radii: Vector, finish?: ShapeOptions): void;
  /** Draws flat art, centred on a point, over what is there. */
  stamp(art: Grid, palette: Palette, x: number, y: number): void;
  bake(ink: Color): Sprite;
}

const GLOSS = '#fffff0';
/** Tones 0 to 3 run from shadow to gloss, and the darkest comes last. */
const CREASE = 4;
const FLAT = 2;
/** A lump this much nearer than another casts a crease on it. */
const OVERHANG = 2.5;

const tonesOf = memo((color: Color) =>
  [shade(color, 0.4), shade(color, 0.15), color, mix(color, GLOSS, 0.5), shade(color, 0.66)].map(
    (tone) => pack(tone),
  ),
);

/** A square sprite in the making. Nothing shows below `floor`. */
export function createShapeCanvas(size: number, floor = size): ShapeCanvas {
  const middle = size / 2;
  const depths = new Float32Array(size * size).fill(-size);
  const tones = new Uint8Array(size * size);
  const owners = new Uint8Array(size * size);
  // A pixel with nothing on it is a hole, which `forEach` skips.
  const paints: number[][] = Array(size * size);
  const indexOf = (x: number, y: number): number => (y + middle) * size + x + middle;
  // The border stays clear for the outline.
  const shows = (x: number, y: number): boolean =>
    y < floor && Math.max(Math.abs(x + 0.5), Math.abs(y + 0.5)) < middle - 1;
  let lumps = 0;

  return {
    lump(color, [midX, midY, midZ], [wide, tall, deep], { half = 0, turn = 0, stain } = {}): void {
      const reach = Math.max(wide, tall);
      const cos = Math.cos(turn);
      const sin = Math.sin(turn);
      const paint = tonesOf(color);
      lumps++;
      for (let y = Math.floor(midY - reach); y < midY + reach; y++) {
        for (let x = Math.floor(midX - reach); x < midX + reach; x++) {
          const right = x + 0.5 - midX;
          const down = y + 0.5 - midY;
          const along = (right * cos + down * sin) / wide;
          const below = (down * cos - right * sin) / tall;
          const bulge = Math.sqrt(1 - along * along - below * below);
          if (!bulge || below * half > 0 || !shows(x, y)) continue;
          const index = indexOf(x, y);
          if (stain) {
            if (Math.abs(depths[index] - midZ) < bulge * deep) paints[index] = paint;
          } else if (midZ + bulge * deep > depths[index]) {
            const lit = 0.75 * bulge - 0.4 * along - 0.53 * below;
            depths[index] = midZ + bulge * deep;
            tones[index] = lit > 0.94 ? 3 : lit > 0.5 ? 2 : lit > 0.05 ? 1 : 0;
            owners[index] = lumps;
            paints[index] = paint;
          }
        }
      }
    },

    stamp(art, palette, midX, midY): void {
      art.forEach((row, down) => {
        [...row].forEach((letter, right) => {
          const x = Math.round(midX - row.length / 2) + right;
          const y = Math.round(midY - art.length / 2) + down;
          if (!palette[letter] || !shows(x, y)) return;
          paints[indexOf(x, y)] = tonesOf(palette[letter]);
          tones[indexOf(x, y)] = FLAT;
          owners[indexOf(x, y)] = 0;
        });
      });
    },

    bake(ink): Sprite {
      const image = new ImageData(size, size);
      const pixels = new Int32Array(image.data.buffer);
      const sides = [-1, 1, -size, size];
      const edge = tonesOf(ink)[FLAT];
      paints.forEach((paint, index) => {
        let tone = tones[index];
        for (const side of sides) {
          const next = index + side;
          if (!paints[next]) pixels[next] = edge;
          else if (
            owners[index] &&
            owners[next] !== owners[index] &&
            depths[next] > depths[index] + OVERHANG
          )
            tone = CREASE;
        }
        pixels[index] = paint[tone];
      });
      return spriteOf(image);
    },
  };
}
