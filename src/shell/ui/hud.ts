/** What shows during play: the readouts, a banner, a game's own panel, and the AI's caption. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Dispatch } from '../contract/intents.js';
import type { Snapshot } from '../contract/snapshot.js';
import type { Fragment } from './button.js';
import { HEART } from './icons/glyphs.js';

export function bestLabel({ status, say }: Snapshot): string {
  return say(status.player === 'ai' ? 'aiBest' : 'best');
}

export function hud(snapshot: Snapshot): TemplateResult {
  const { cabinet, say } = snapshot;
  const { score, lives, best, leads } = snapshot.status;
  return html`<div class="hud" part="hud">
    <p class="stat score"><small>${say('score')}</small><b>${say(score)}</b></p>
    <p class="stat best ${leads ? 'leads' : ''}">
      <small>${bestLabel(snapshot)}</small><b>${say(best)}</b>
    </p>
    ${cabinet.ui.hud.render(snapshot.hud, say)}
    <p class="count" role="img" aria-label=${say('lives', { lives })}>
      ${HEART}<b>${say(lives)}</b>
    </p>
  </div>`;
}

export function banner({ banner: shown, isSteering }: Snapshot): Fragment {
  if (!shown) return nothing;
  const { text, detail, kind, edge = 'top' } = shown;
  return html`<p
    class="banner ${kind ? `aside ${kind} at-${edge}` : 'headline'}"
    role=${kind === 'warning' && isSteering ? 'alert' : nothing}
  >
    ${text}${detail ? html` <small>${detail}</small>` : nothing}
  </p>`;
}

export function panel({ cabinet, panel: values, say }: Snapshot, dispatch: Dispatch): Fragment {
  if (!values) return nothing;
  return html`<div class="screen panel scrolls" data-menu>
    ${cabinet.ui.panel?.render(values, say, (input) => dispatch({ type: 'tap', input }))}
  </div>`;
}

export function thinking({ cabinet, caption, say }: Snapshot): Fragment {
  if (!caption) return nothing;
  const { text, aside } = caption;
  // A property, because `styleMap` begins with an attribute, which a content policy may refuse.
  const marks = cabinet.legend.map(
    ({ label, colour, shape }) =>
      html`<span><i class=${shape} .style=${`--_mark:${colour}`}></i>${say(label)}</span>`,
  );
  return html`<div class="thinking">
    <p class="caption">${text}${aside ? html` <small>${aside}</small>` : nothing}</p>
    <p class="legend">${marks}</p>
  </div>`;
}
