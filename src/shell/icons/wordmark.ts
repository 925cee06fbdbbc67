import { svg, type SVGTemplateResult } from 'lit/html.js';

/** Our display letters: for each, its width and the stroke that draws it, 40 units high. */
const LETTERS: Readonly<Record<string, readonly [number, string]>> = {
  B: [25, 'M0 19H10C27 19 27 0 10 0H0V40H11C30 40 30 19 11 19'],
  D: [27, 'M0 0V40H8C33 40 33 0 8 0Z'],
  E: [21, 'M21 0H0V40H21M0 20H15'],
  G: [29, 'M26 3C15-5 0 1 0 20C0 45 29 47 29 23H18'],
  I: [0, 'M0 0V40'],
  M: [32, 'M0 40V0L16 26 32 0V40'],
  N: [26, 'M0 40V0L26 40V0'],
  O: [30, 'M15 0C-5 0-5 40 15 40S35 0 15 0Z'],
  P: [24, 'M0 40V0H10C29 0 29 24 10 24H0'],
  Q: [31, 'M15 0C-5 0-5 40 15 40S35 0 15 0ZM19 31Q24 46 35 47'],
  R: [25, 'M0 40V0H10C29 0 29 23 10 23H0M12 23L25 40'],
  T: [26, 'M-2 0H26M12 0V40'],
  i: [0, 'M0 21V40'],
};
const SPACING = 17;

export interface Ink {
  /** The face, from top to bottom. */
  top: string;
  bottom: string;
  /** The thickness that shows under the face. */
  side: string;
  outline: string;
}

/** A word in chunky letters that bounce a little, with its top left at 0, 0. */
export function wordmark(word: string, ink: Ink): SVGTemplateResult {
  let left = 0;
  const letters = [...word].map((letter, index) => {
    const [width, stroke] = LETTERS[letter];
    const sway = index % 2 ? 1 : -1;
    const place = `translate(${left} ${sway * 1.5}) rotate(${sway * 2.5} ${width / 2} 20)`;
    left += width + SPACING;
    return svg`<path d=${stroke} transform=${place} />`;
  });
  const layer = (
    colour: string,
    width: number,
    x: number,
    y: number,
    opacity = 1,
  ): SVGTemplateResult =>
    svg`<g stroke=${colour} stroke-width=${width} opacity=${opacity} transform="translate(${x} ${y})">${letters}</g>`;

  return svg`<linearGradient id=${word} gradientUnits="userSpaceOnUse" x2="0" y2="44">
      <stop stop-color=${ink.top} /><stop offset="1" stop-color=${ink.bottom} />
    </linearGradient>
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      ${layer(ink.outline, 21, 0, 5)}${layer(ink.outline, 21, 0, 0)}${layer(ink.side, 13, 0, 4.5)}
      ${layer(`url(#${word})`, 13, 0, 0)}${layer('#fff', 2.5, -2.5, -2.5, 0.5)}
    </g>`;
}
