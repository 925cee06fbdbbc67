import { html } from 'lit';
import { badge, glyph } from '../../../shell/ui/icons/glyphs.js';
import { D, E, G, R, SHORT_I } from '../../../shell/ui/icons/letters.js';
import { wordmark } from '../../../shell/ui/icons/wordmark.js';

const GOLD = { top: '#fff09a', bottom: '#ff9d24', side: '#b8491c', outline: '#24102a' };

/** The dot on the i is an emerald. */
export const LOGO = html`<svg viewBox="-14 -22 245 82" aria-hidden="true">
  ${wordmark([D, SHORT_I, G, G, E, R], GOLD)}
  <g transform="translate(46 -3) rotate(8)" stroke-linejoin="round">
    <path
      d="M-7-12H7L13-4 0 12-13-4Z"
      fill="#12b76a"
      stroke="#24102a"
      stroke-width="7"
      paint-order="stroke"
    />
    <path d="M-7-12H7L5-4H-13Z" fill="#9dffcf" />
    <path d="M-5-4H5L0 12Z" fill="#3df09a" />
    <path d="M5-4H13L0 12Z" fill="#087a56" />
  </g>
</svg>`;

export const EMERALD = badge(
  ['#12b76a', 'M7 4h10l5 6-10 12L2 10z'],
  ['#9dffcf', 'M7 4h10l-1 6H2z'],
  ['#3df09a', 'M8 10h8l-4 12z'],
);

export const MONSTER = badge(
  ['#fff1d6', 'M2 2l7 4-5 4zM22 2l-7 4 5 4z'],
  ['#ff8ae8', 'M12 4a9 9 0 0 1 7 14v4h-4l-3-1-3 1H5v-4a9 9 0 0 1 7-14'],
  ['#fff', 'M8.5 9a2.8 2.8 0 1 0 .1 0M15.5 9a2.8 2.8 0 1 0 .1 0'],
  ['#24102a', 'M9 10.7a1.3 1.3 0 1 0 .1 0M15 10.7a1.3 1.3 0 1 0 .1 0'],
);

export const FLAME = glyph(
  '',
  'M12 3c1 4 6 6 6 11a6 6 0 0 1-12 0c0-2 1-3 2-4 0 1 1 2 2 2 0-3 0-6 2-9z',
);
