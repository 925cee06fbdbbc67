import { channels, type Color } from './color.js';
import { CLEAR, widthOf, type Grid } from './grid.js';
import { createLayer } from './layer.js';
import { memo } from './memo.js';

/** The colour of each letter of a grid. */
export type Palette = Readonly<Record<string, Color>>;

export type Sprite = HTMLCanvasElement;

/** Turns a grid into a picture. This needs the DOM, so call it through `memo`. */
export function bake(art: Grid, palette: Palette): Sprite {
  const width = widthOf(art);
  const image = new ImageData(width, art.length);
  const pixelOf = memo((letter: string) => {
    if (!palette[letter]) throw new RangeError(`The palette has no colour for "${letter}".`);
    return [...channels(palette[letter]), 255];
  });
  art.forEach((row, y) => {
    [...row].forEach((letter, x) => {
      if (letter !== CLEAR) image.data.set(pixelOf(letter), (y * width + x) * 4);
    });
  });
  const layer = createLayer(width, art.length);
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
  sprite: Sprite,
  x: number,
  y: number,
  squash = 0,
): void {
  const width = sprite.width + 2 * Math.round((sprite.width * squash) / 4);
  const height = Math.round(sprite.height * (1 - squash));
  const bottom = Math.round(y + sprite.height / 2);
  context.drawImage(sprite, Math.round(x - width / 2), bottom - height, width, height);
}
