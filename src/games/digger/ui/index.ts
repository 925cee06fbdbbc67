import { html } from 'lit/html.js';
import type { CabinetUi } from '../../../shell/cabinet.js';
import type { DiggerState } from '../sim/state.js';
import { EMERALD, FLAME, LOGO, MONSTER } from './icons.js';
import { LABELS } from './labels.js';

export const diggerUi = {
  labels: LABELS,
  accent: '#ffc53d',
  logo: LOGO,
  actionIcon: FLAME,

  hud({ level, emeraldsLeft, monsters, monstersWaiting }, say) {
    const monstersLeft = monsters.length + monstersWaiting;
    return html`<p class="stat"><small>${say('stage')}</small><b>${say(level)}</b></p>
      <p class="count" role="img" aria-label=${say('emeraldsLeft', { count: emeraldsLeft })}>
        ${EMERALD}<b>${say(emeraldsLeft)}</b>
      </p>
      <p class="count extra" role="img" aria-label=${say('monstersLeft', { count: monstersLeft })}>
        ${MONSTER}<b>${say(monstersLeft)}</b>
      </p>`;
  },

  banner({ phase }, say) {
    if (phase === 'ready') return { text: say('getReady') };
    return phase === 'cleared' ? { text: say('levelClear') } : undefined;
  },
} satisfies CabinetUi<DiggerState>;
