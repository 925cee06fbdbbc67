/** The only writing on a canvas: figures. Words belong in the DOM, where they can be translated. */
import { light, shade, type Color } from './color.js';
import { grid, outline, plot } from './grid.js';
import { memo } from './memo.js';
import { bake, type Sprite } from './sprite.js';

const SIGNS = '0123456789+-%';
const WIDTH = 5;
const HEIGHT = 7;
const FONT = grid(`
  .###.|..##.|####.|####.|##.##|#####|.###.|#####|.###.|.###.|.....|.....|##..#
  ##.##|.###.|...##|...##|##.##|##...|##...|...##|##.##|##.##|..#..|.....|##.##
  ##.##|..##.|...##|...##|##.##|####.|####.|...##|##.##|##.##|..#..|.....|...#.
  ##.##|..##.|.###.|.###.|#####|...##|##.##|..##.|.###.|.####|#####|.####|..#..
  ##.##|..##.|##...|...##|...##|...##|##.##|..##.|##.##|...##|..#..|.....|.#...
  ##.##|..##.|##...|...##|...##|...##|##.##|.##..|##.##|...##|..#..|.....|##.##
  .###.|.####|#####|####.|...##|####.|.###.|.##..|.###.|.###.|.....|.....|#..##
`);

const glyph = memo((sign: string, color: Color): Sprite => {
  const left = SIGNS.indexOf(sign) * (WIDTH + 1);
  const art = plot(WIDTH, HEIGHT, (x, y) =>
    FONT[y][left + x] === '#' ? (y < HEIGHT / 2 ? 'l' : 'm') : '.',
  );
  return bake(outline(art), { l: light(color, 0.6), m: color, o: shade(color, 0.95) });
});

/** How many pixels wide `drawDigits` draws a text. */
export function digitsWidth(text: string): number {
  return text.length * (WIDTH + 1) + 1;
}

/** Draws outlined digits, `+`, `-` and `%`, centred on a point. Any other sign leaves a gap. */
export function drawDigits(
  context: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  color: Color,
): void {
  const left = Math.round(x - digitsWidth(text) / 2);
  const top = Math.round(y - HEIGHT / 2 - 1);
  [...text].forEach((sign, index) => {
    context.drawImage(glyph(sign, color), left + index * (WIDTH + 1), top);
  });
}
