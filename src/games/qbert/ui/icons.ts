import { html, type TemplateResult } from 'lit';
import { badge } from '../../../shell/ui/icons/glyphs.js';
import { B, D, E, I, N, O, Q, R, T } from '../../../shell/ui/icons/letters.js';
import { wordmark } from '../../../shell/ui/icons/wordmark.js';

const OUTLINE = '#1c1230';
const HIDE = { top: '#a8f0f8', bottom: '#28b4dc', side: '#1c6494', outline: OUTLINE };
const FRILL = '#ff6a5c';
const HORN = '#fff8e0';
const AMBER = { top: '#fff0a0', bottom: '#ffa02e', side: '#b8491c', outline: OUTLINE };

/** The hero peeps over the first word, and plates run along the back of the second. */
export const LOGO = html`<svg viewBox="-14 -68 376 132" aria-hidden="true">
  <g stroke=${OUTLINE} stroke-width="7" stroke-linejoin="round" paint-order="stroke">
    <path
      d="M158-2l2-17 15 12zM184-4l9-24 15 22zM218-5l14-30 15 30zM257-6l15-22 10 24zM293-5l14-16 5 17zM324-4l12-11 3 12z"
      fill=${FRILL}
    />
    <path d="M28-10l-11-7 10-7-8-13 14-2-2-14 14 3 5-13 11 10 10-7 3 14z" fill=${HORN} />
    <circle cx="56" cy="-21" r="31" fill=${FRILL} />
    <path
      d="M36-22q1-16 16-20"
      fill="none"
      stroke="#ffb090"
      stroke-width="5"
      stroke-linecap="round"
    />
    <path d="M86-36q1-14 10-21 3 13-1 24zM105-20q6-4 9-13 5 11-1 20z" fill=${HORN} />
    <path d="M47-12c0-36 52-36 56-10 16 2 16 26-4 26H60q-13 0-13-16" fill="#38c8e8" />
    <path d="M64-36q-1-14 7-22 5 11 3 22z" fill=${HORN} stroke-width="5" />
  </g>
  <g fill="none" stroke-linecap="round">
    <path d="M70-23v3M91-24v3" stroke="#fff" stroke-width="13" />
    <path d="M72-22v2M93-23v2" stroke=${OUTLINE} stroke-width="7" />
    <path d="M55-12h5" stroke="#ff8098" stroke-width="5" />
  </g>
  ${wordmark([D, I, N, O], HIDE)}
  <g transform="translate(155)">${wordmark([Q, B, E, R, T], AMBER)}</g>
</svg>`;

export const cube = (top: string): TemplateResult =>
  badge(
    ['#8d7a94', 'M1 8l11 6v10L1 18z'],
    ['#54466b', 'M23 8l-11 6v10l11-6z'],
    [top, 'M12 1l11 7-11 7L1 8z'],
  );
