import { pack, type Color } from './color.js';
import { CLEAR, widthOf, type Grid } from './grid.js';
import { createLayer } from './layer.js';

/** The colour of each letter of a grid. */
export type Palette = Readonly<Record<string, Color>>;

export type Sprite = HTMLCanvasElement;

/** A host's picture in place of a sprite. Its measures are in art pixels, though its image is finer. */
export interface Cutout {
  image: Sprite;
  width: number;
  height: number;
  /** The clear room round it, in which it can lean. */
  margin: number;
}

export type Figure = Sprite | Cutout;

export function imageOf(figure: Figure): Sprite {
  return 'image' in figure ? figure.image : figure;
}

/** Turns a grid into a picture. This needs the DOM, so call it through `memo`. */
export function bake(art: Grid, palette: Palette): Sprite {
  const width = widthOf(art);
  const image = new ImageData(width, art.length);
  const pixels = new Int32Array(image.data.buffer);
  const packed: Record<string, number> = { [CLEAR]: 0 };
  function pixelOf(letter: string): number {
    if (!palette[letter]) throw new RangeError(`The palette has no colour for "${letter}".`);
    return pack(palette[letter]);
  }
  art.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) pixels[y * width + x] = packed[row[x]] ??= pixelOf(row[x]);
  });
  return spriteOf(image);
}

export function spriteOf(image: ImageData): Sprite {
  const layer = createLayer(image.width, image.height);
  layer.putImageData(image, 0, 0);
  return layer.canvas;
}

/** Gives the letters of `letters` the colours of `colors`, in order. */
export function ramp(letters: string, colors: readonly Color[]): Palette {
  return Object.fromEntries([...letters].map((letter, index) => [letter, colors[index]]));
}

/**
 * Draws a sprite centred on a point. A `squash` from 0 to 1 flattens and widens it, and one below
 * 0 stretches it; either way its feet stay where they were.
 */
export function drawSprite(
  context: CanvasRenderingContext2D,
  sprite: Figure,
  x: number,
  y: number,
  squash = 0,
): void {
  const width = sprite.width + 2 * Math.round((sprite.width * squash) / 4);
  const height = Math.round(sprite.height * (1 - squash));
  const margin = 'margin' in sprite ? sprite.margin : 0;
  const bottom = Math.round(y + sprite.height / 2 - margin * squash);
  context.drawImage(imageOf(sprite), Math.round(x - width / 2), bottom - height, width, height);
}
