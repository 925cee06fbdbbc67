import { html, type TemplateResult } from 'lit';
import { badge } from '../../../shell/ui/icons/glyphs.js';
import { D, E, I, M, N, P, R } from '../../../shell/ui/icons/letters.js';
import { wordmark } from '../../../shell/ui/icons/wordmark.js';
import type { Upgrade } from '../sim/tuning.js';

const STEEL = { top: '#f2fdff', bottom: '#62c4ee', side: '#2c5596', outline: '#190f26' };
const AMBER = { ...STEEL, top: '#ffe98a', bottom: '#ff8a2b', side: '#a63d1e' };

const BIT = 'M4 2h16v4h-2l-6 17L6 6H4z';
const THREAD = 'M6 6h12l-.7 2H6.7zM8.5 13l7.8-2.5-.9 2.7L9.2 15z';
const SHIELD = 'M12 1l9 4c0 9-2 14-9 18C5 19 3 14 3 5z';

export const LOGO = html`<svg viewBox="-14 -16 232 140" aria-hidden="true">
  ${wordmark([D, E, E, P], STEEL)}
  <g transform="translate(0 62)">${wordmark([M, I, N, E, R], AMBER)}</g>
  <g transform="translate(162 -14) scale(2.6) rotate(8)" stroke-linejoin="round">
    <path d=${BIT} fill="#dfeaf5" stroke=${STEEL.outline} stroke-width="3" paint-order="stroke" />
    <path d=${THREAD} fill=${STEEL.side} />
    <path d="M4 2h16v4H4z" fill=${AMBER.bottom} />
  </g>
</svg>`;

export const ICONS: Record<Upgrade, TemplateResult> = {
  drill: badge(['#dfeaf5', BIT], ['#66799c', THREAD]),
  fuel: badge(
    ['#ffb534', 'M12 1c3 6 8 9 8 14a8 8 0 0 1-16 0c0-5 5-8 8-14'],
    ['#fff3c4', 'M8 13c0 4 1 5 4 7-5 0-6-4-4-7'],
  ),
  hull: badge(['#2fae7c', SHIELD], ['#7cf0b4', 'M12 1v22C5 19 3 14 3 5z']),
  cargo: badge(['#8fe3ff', 'M4 11l3-7 5 3 4-5 4 9z'], ['#c98a55', 'M1 11h22l-3 11H4z']),
  heatedDrill: badge(['#ff7a3c', BIT], ['#ffe98a', THREAD]),
  heatShield: badge(['#e8503a', SHIELD], ['#ffe98a', 'M12 5c7 7 4 12 0 12s-6-4-3-8l2 2z']),
};
