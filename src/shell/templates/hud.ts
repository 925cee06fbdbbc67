import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Thought } from '../../core/game.js';
import { HEART } from '../icons/glyphs.js';
import type { Fragment } from './button.js';
import type { Context } from './context.js';

export function bestLabel({ machine, say }: Context): string {
  return say(machine.match.player === 'ai' ? 'aiBest' : 'best');
}

export function hud(context: Context): TemplateResult {
  const { cabinet, machine, say } = context;
  const { state, best, leads } = machine.match;
  const lives = say('lives', { lives: state.lives });
  return html`<div class="hud" part="hud">
    <p class="stat score"><small>${say('score')}</small><b>${say(state.score)}</b></p>
    <p class="stat best ${leads ? 'leads' : ''}">
      <small>${bestLabel(context)}</small><b>${say(best)}</b>
    </p>
    ${cabinet.ui.hud(state, say)}
    <p class="count" role="img" aria-label=${lives}>${HEART}<b>${say(state.lives)}</b></p>
  </div>`;
}

export function panel({ cabinet, machine, say, press }: Context): Fragment {
  const content = machine.isPersonPlaying && cabinet.ui.panel?.(machine.match.state, say, press);
  return content ? html`<div class="screen panel menu scrolls">${content}</div>` : nothing;
}

/** A built-in pilot's reason is the default text of one of the labels; any other shows as it is. */
function captionOf({ cabinet, say }: Context, { reason }: Thought): string {
  const labels = cabinet.ui.labels;
  for (const key in labels)
    if (labels[key] === reason && key.startsWith('thought')) return say(key);
  return reason;
}

export function thinking(context: Context): Fragment {
  const thought = context.machine.shownThought;
  if (!thought) return nothing;
  const aside = context.cabinet.ui.aside?.(thought, context.say);
  return html`<div class="thinking">
    <p class="caption">
      ${captionOf(context, thought)}${aside ? html` <small>${aside}</small>` : nothing}
    </p>
    <p class="legend">
      ${context.cabinet.legend.map(
        ({ label, colour, shape }) =>
          html`<span
            ><i class=${shape} .style=${`--_mark:${colour}`}></i>${context.say(label)}</span
          >`,
      )}
    </p>
  </div>`;
}
