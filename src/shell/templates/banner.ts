import { html, nothing } from 'lit/html.js';
import { seconds } from '../../core/time.js';
import type { Banner } from '../cabinet.js';
import { deathLabel } from '../labels.js';
import type { Fragment } from './button.js';
import type { Context } from './context.js';

const CAUSE_SHOWN = seconds(2.5);

/** The game's own message, unless that is a mere tip and a life has just been lost. */
function bannerOf({ cabinet, machine, say }: Context): Banner | undefined {
  const { state, lastDeath } = machine.match;
  const own = cabinet.ui.banner(state, say);
  if (own && own.kind !== 'tip') return own;
  if (lastDeath && state.tick - lastDeath.before.tick < CAUSE_SHOWN) {
    const edge = cabinet.ui.isHeroHigh?.(lastDeath.before) ? 'bottom' : 'top';
    return { text: say(deathLabel(lastDeath.cause)), kind: 'cause', edge };
  }
  return machine.isPersonPlaying ? own : undefined;
}

export function banner(context: Context): Fragment {
  const shown = context.machine.isRunning && bannerOf(context);
  if (!shown) return nothing;
  const { text, detail, kind, edge = 'top' } = shown;
  const isUrgent = kind === 'warning' && context.machine.isPersonPlaying;
  return html`<p
    class="banner ${kind ? `aside ${kind} at-${edge}` : 'headline'}"
    role=${isUrgent ? 'alert' : nothing}
  >
    ${text}${detail ? html` <small>${detail}</small>` : nothing}
  </p>`;
}
