/** Pixel art for logos and badges: text grids drawn as SVG, with one path for each colour. */
import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { CLEAR, grid } from '../../../graphics/grid.js';

/** A colour for each letter of a grid, whose rows are set apart by white space. A dot is clear. */
type Inks = Readonly<Record<string, string>>;

/** A word's lit edge, the upper and lower half of its face, and the thickness under it. */
export type Tones = readonly [edge: string, upper: string, lower: string, side: string];

type Box = (colour: string, x: number, y: number, width: number, height: number) => void;

const OUTLINE = '#140a2c';
/** The row where a letter's face turns darker. */
const WAIST = 5;

export const widthOf = (art: string): number => grid(art)[0].length;

/** Colours lie over each other in the order in which they are first used. */
function paths(draw: (box: Box) => void): SVGTemplateResult[] {
  const shapes: Record<string, string> = {};
  draw((colour, x, y, width, height) => {
    shapes[colour] = `${shapes[colour] ?? ''}M${x} ${y}h${width}v${height}h-${width}z`;
  });
  return Object.entries(shapes).map(([fill, path]) => svg`<path fill=${fill} d=${path} />`);
}

function eachPixel(
  art: string,
  visit: (x: number, y: number, letter: string, isTop: boolean) => void,
): void {
  grid(art).forEach((row, y, rows) =>
    [...row].forEach((letter, x) => {
      if (letter !== CLEAR) visit(x, y, letter, rows[y - 1]?.[x] !== letter);
    }),
  );
}

function outline(box: Box, x: number, y: number, height: number): void {
  box(OUTLINE, x - 1, y, 3, height);
  box(OUTLINE, x, y - 1, 1, height + 2);
}

export function picture(art: string, inks: Inks, left = 0, top = 0): SVGTemplateResult[] {
  return paths((box) =>
    eachPixel(art, (x, y, letter) => {
      outline(box, left + x, top + y, 1);
      box(inks[letter] ?? OUTLINE, left + x, top + y, 1, 1);
    }),
  );
}

/** Its letters are 10 pixels high, on 2 of thickness, and 1 apart. */
export function word(
  letters: readonly string[],
  [edge, upper, lower, side]: Tones,
  left = 0,
  top = 0,
): SVGTemplateResult[] {
  return paths((box) => {
    for (const art of letters) {
      eachPixel(art, (x, y, _letter, isTop) => {
        outline(box, left + x, top + y, 3);
        box(side, left + x, top + y + 1, 1, 2);
        box(isTop ? edge : y < WAIST ? upper : lower, left + x, top + y, 1, 1);
      });
      left += widthOf(art) + 1;
    }
  });
}

/** The size leaves out the outline. */
export function drawing(width: number, height: number, ...parts: unknown[]): TemplateResult {
  return html`<svg
    class="badge"
    viewBox=${`-1 -1 ${width + 2} ${height + 2}`}
    shape-rendering="crispEdges"
    aria-hidden="true"
  >
    ${parts}
  </svg>`;
}

/** A small picture, to stand beside text. */
export function badge(art: string, inks: Inks): TemplateResult {
  return drawing(widthOf(art), grid(art).length, picture(art, inks));
}
