import { html } from 'lit';
import { badge, glyph } from '../../../shell/ui/icons/glyphs.js';
import { D, G, J, S, SHORT_I, T, U } from '../../../shell/ui/icons/letters.js';
import { wordmark } from '../../../shell/ui/icons/wordmark.js';

const outline = '#2a1433';
const MINT = { top: '#e6fff4', bottom: '#4fdcc4', side: '#1c8496', outline };
const CANDY = { top: '#ffeb8f', bottom: '#ff8a4c', side: '#c23c5a', outline };

/** The dot on the i is a critter, blown up like a balloon. */
export const LOGO = html`<svg viewBox="-16 -16 172 146" aria-hidden="true">
  <g transform="translate(4) rotate(-4) scale(.8)">${wordmark([J, U, S, T], MINT)}</g>
  <g transform="translate(10 52) scale(1.32)">
    ${wordmark([D, SHORT_I, G], CANDY)}
    <g transform="translate(45 -1)" stroke-linecap="round">
      <circle r="12.5" fill="#ff6f9c" stroke=${outline} stroke-width="3.5" />
      <path d="M-4-2v.1M4-2v.1" stroke="#fff" stroke-width="7.5" />
      <path d="M-3-2v.1M3-2v.1M-.5 6h1" stroke=${outline} stroke-width="3.5" />
    </g>
  </g>
</svg>`;

export const CRITTER = badge(
  ['#ff6f9c', 'M12 3C25 3 26 21 12 21S-1 3 12 3'],
  ['#fff', 'M8.5 7a3 3 0 1 0 .1 0M15.5 7a3 3 0 1 0 .1 0M7 16h10l-2.5 4-2.5-3-2.5 3'],
  [outline, 'M9 9a1.4 1.4 0 1 0 .1 0M15 9a1.4 1.4 0 1 0 .1 0'],
);

export const PUMP = glyph('M6 3h8M10 3v6M5 21h10M12 17c8 2 4-8 9-8', 'M8 9h4v11H8z');
