import { svg, type SVGTemplateResult } from 'lit';
import type { Letter } from './letters.js';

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
export function wordmark(word: readonly Letter[], ink: Ink): SVGTemplateResult {
  const id = ink.bottom.slice(1);
  let left = 0;
  const letters = word.map(([width, stroke], index) => {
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

  return svg`<linearGradient id=${id} gradientUnits="userSpaceOnUse" x2="0" y2="44">
      <stop stop-color=${ink.top} /><stop offset="1" stop-color=${ink.bottom} />
    </linearGradient>
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      ${layer(ink.outline, 21, 0, 5)}${layer(ink.outline, 21, 0, 0)}${layer(ink.side, 13, 0, 4.5)}
      ${layer(`url(#${id})`, 13, 0, 0)}${layer('#fff', 2.5, -2.5, -2.5, 0.5)}
    </g>`;
}
