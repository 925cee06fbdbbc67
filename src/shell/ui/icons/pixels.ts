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

/** Visits each run of like pixels in a row. A box for every pixel is slow to make and to paint. */
function eachRun(
  art: string,
  visit: (x: number, y: number, width: number, letter: string, isTop: boolean) => void,
): void {
  grid(art).forEach((row, y, rows) => {
    const isTop = (x: number): boolean => rows[y - 1]?.[x] !== row[x];
    for (let x = 0, end = 1; x < row.length; end++) {
      if (row[end] === row[x] && isTop(end) === isTop(x)) continue;
      if (row[x] !== CLEAR) visit(x, y, end - x, row[x], isTop(x));
      x = end;
    }
  });
}

function outline(box: Box, x: number, y: number, width: number, height: number): void {
  box(OUTLINE, x - 1, y, width + 2, height);
  box(OUTLINE, x, y - 1, width, height + 2);
}

export function picture(art: string, inks: Inks, left = 0, top = 0): SVGTemplateResult[] {
  return paths((box) =>
    eachRun(art, (x, y, width, letter) => {
      outline(box, left + x, top + y, width, 1);
      box(inks[letter] ?? OUTLINE, left + x, top + y, width, 1);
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
      eachRun(art, (x, y, width, _letter, isTop) => {
        outline(box, left + x, top + y, width, 3);
        box(side, left + x, top + y + 1, width, 2);
        box(isTop ? edge : y < WAIST ? upper : lower, left + x, top + y, width, 1);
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
