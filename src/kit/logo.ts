import { css, html, type TemplateResult } from 'lit';
import * as letters from '../shell/ui/icons/letters.js';
import { drawing, widthOf, word, type Tones } from '../shell/ui/icons/pixels.js';

const ALPHABET: Readonly<Record<string, string>> = { ...letters, ' ': '...' };
const TONES: Tones = [
  '#fff',
  'color-mix(in srgb, currentColor, #fff)',
  'currentColor',
  'color-mix(in srgb, currentColor, #401030)',
];
/** A title of more letters than this takes a line for each word. */
const LONGEST_LINE = 9;
const LINE_HEIGHT = 13;

export const LOGO_STYLES = css`
  .logo svg,
  .title-text {
    color: var(--_accent);
  }
  .title-text {
    display: grid;
    place-items: center;
    height: 100%;
    font-size: min(5em, var(--_board) / var(--_letters) * 0.95);
    font-weight: 900;
    line-height: 1;
    text-transform: uppercase;
    paint-order: stroke;
    -webkit-text-stroke: 0.18em #1a1020;
  }
`;

/** The title in pixel letters, or as text if it has a character that we have not drawn. */
export function logoOf(title: string): TemplateResult {
  if (!/^[a-z]+( [a-z]+)*$/i.test(title))
    return html`<p class="title-text" .style=${`--_letters:${Math.max(title.length, 5)}`}>
      ${title}
    </p>`;
  const lines = (title.length > LONGEST_LINE ? title.split(' ') : [title]).map((line) =>
    [...line.toUpperCase()].map((letter) => ALPHABET[letter]),
  );
  const widths = lines.map((line) => line.reduce((sum, art) => sum + widthOf(art) + 1, -1));
  const widest = Math.max(...widths);
  return drawing(
    widest,
    lines.length * LINE_HEIGHT - 1,
    lines.map((line, row) => word(line, TONES, (widest - widths[row]) >> 1, row * LINE_HEIGHT)),
  );
}
