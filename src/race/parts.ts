/** What a race on one screen and a live room both show. */
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Translate } from '../shell/contract/labels.js';
import { GLYPHS } from '../shell/ui/icons/glyphs.js';
import { badge } from '../shell/ui/icons/pixels.js';

interface Named {
  name: string;
  colour: string;
}

const CROWN = badge('a..a..a aa.a.aa aaaaaaa abababa bbbbbbb', { a: '#fff3a8', b: '#ffb020' });

export const minutes = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
// A property, because `styleMap` begins with an attribute, which a content policy may refuse.
const colourOf = ({ colour }: Named): string => `--_lane:${colour}`;
export const nameOf = (named: Named): TemplateResult =>
  html`<b class="name" translate="no" .style=${colourOf(named)}>${named.name}</b>`;

export function button(label: string, press: () => void, isMain = false): TemplateResult {
  return html`<button
    type="button"
    class=${isMain ? 'primary' : ''}
    part=${isMain ? 'button primary' : 'button'}
    @click=${press}
  >
    ${isMain ? GLYPHS.play : nothing}${label}
  </button>`;
}

export function tool(
  label: string,
  icon: TemplateResult,
  press: () => void,
  isPressed?: boolean,
): TemplateResult {
  return html`<button
    type="button"
    class="tool"
    aria-label=${label}
    title=${label}
    aria-pressed=${isPressed ?? nothing}
    @click=${press}
  >
    ${icon}
  </button>`;
}

export function clock(seconds: number, translate: Translate): TemplateResult {
  return html`<b class="clock" role="timer" aria-label=${translate('time')} translate="no"
    >${minutes(seconds)}</b
  >`;
}

export function countOf(count: number): unknown {
  return keyed(count, html`<p class="count" translate="no" aria-hidden="true">${count}</p>`);
}

/** Each part is as wide as its share of the points, but never too narrow to read. */
export function leadBar(
  shares: readonly (Named & { score: number; isLeader: boolean })[],
  translate: Translate,
): TemplateResult {
  const best = Math.max(...shares.map(({ score }) => score));
  const parts = shares.map(
    (share) =>
      html`<li .style=${`${colourOf(share)};flex-grow:${share.score + best / 6 + 1}`}>
        ${share.isLeader ? CROWN : nothing}<span translate="no">${share.name}</span
        ><b translate="no">${translate(share.score)}</b>
      </li>`,
  );
  return html`<ul class="leads" part="standings" aria-label=${translate('standings')}>
    ${parts}
  </ul>`;
}

const note = (text?: string): unknown => (text ? html`<small>${text}</small>` : nothing);

/** Best first. */
export function podium(
  steps: readonly (Named & { score: number; rank: number; above?: string; below?: string })[],
  translate: Translate,
): TemplateResult {
  const items = steps.map(
    (step) =>
      html`<li .style=${`${colourOf(step)};--_rank:${Math.min(step.rank, 4)}`}>
        ${note(step.above)}${step.rank === 1 ? CROWN : nothing}${nameOf(step)}
        <span class="step"><i>${translate(step.rank)}</i><b>${translate(step.score)}</b></span>
        ${note(step.below)}
      </li>`,
  );
  return html`<ol class="podium">
    ${items}
  </ol>`;
}
