import { html, type TemplateResult } from 'lit/html.js';
import { badge } from '../../../shell/icons/glyphs.js';
import { B, D, E, I, N, O, Q, R, T } from '../../../shell/icons/letters.js';
import { wordmark } from '../../../shell/icons/wordmark.js';

const OUTLINE = '#1c1230';
const FERN = { top: '#d3fa78', bottom: '#3fbf5a', side: '#1c7050', outline: OUTLINE };
const AMBER = { top: '#fff0a0', bottom: '#ffa02e', side: '#b8491c', outline: OUTLINE };

/** The I is a dinosaur's neck, and plates run along the back of the second word. */
export const LOGO = html`<svg viewBox="-14 -58 376 122" aria-hidden="true">
  <g stroke=${OUTLINE} stroke-width="8" stroke-linejoin="round" paint-order="stroke">
    <path
      d="M158-2l2-17 15 12zM184-4l9-24 15 22zM218-5l14-30 15 30zM257-6l15-22 10 24zM293-5l14-16 5 17zM324-4l12-11 3 12z"
      fill="#f0566a"
    />
    <path d="M37-6l-11-7 10-5-10-11 12-2-5-14 13 4 3-11 9 10z" fill="#ffa02e" />
  </g>
  ${wordmark([D, I, N, O], FERN)}
  <g transform="translate(155)">${wordmark([Q, B, E, R, T], AMBER)}</g>
  <g stroke=${OUTLINE} stroke-linecap="round" fill=${FERN.top}>
    <path
      d="M37 2C35-20 35-44 56-44c9 0 13 4 17 6 18-1 20 21 2 22H58c-7 2-8 8-8 18"
      stroke-width="8"
      stroke-linecap="butt"
      paint-order="stroke"
    />
    <circle cx="57" cy="-33" r="6" fill="#fff" stroke-width="1.5" />
    <path d="M59-33v1" stroke-width="5" />
    <path d="M63-23q8 4 18 0M79-32h.1" fill="none" stroke-width="2.5" />
  </g>
</svg>`;

export const cube = (top: string): TemplateResult =>
  badge(
    ['#8d7a94', 'M1 8l11 6v10L1 18z'],
    ['#54466b', 'M23 8l-11 6v10l11-6z'],
    [top, 'M12 1l11 7-11 7L1 8z'],
  );
