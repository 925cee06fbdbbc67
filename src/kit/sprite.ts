import { CLEAR, grid, widthOf } from '../graphics/grid.js';
import { createLayer } from '../graphics/layer.js';
import { memo } from '../graphics/memo.js';
import { check, OBJECT, TEXT } from './checks.js';

/**
 * Pixel art as text: a letter for each pixel, a dot for none, and white space between rows.
 * Gives the function that draws it with its top left corner at a point.
 */
export function sprite(
  rows: string,
  colours: Readonly<Record<string, string>>,
): (context: CanvasRenderingContext2D, x: number, y: number) => void {
  check('sprite: its rows', rows, TEXT);
  check('sprite: its colours', colours, OBJECT);
  const art = grid(rows);
  const unknown = [...art.join('')].find((letter) => letter !== CLEAR && !colours[letter]);
  if (unknown) throw new TypeError(`sprite: there is no colour for "${unknown}".`);
  const picture = memo(() => {
    const layer = createLayer(widthOf(art), art.length);
    for (const [y, row] of art.entries())
      for (const [x, letter] of [...row].entries())
        if (letter !== CLEAR)
          Object.assign(layer, { fillStyle: colours[letter] }).fillRect(x, y, 1, 1);
    return layer.canvas;
  });
  return (context, x, y) => context.drawImage(picture(), Math.round(x), Math.round(y));
}
