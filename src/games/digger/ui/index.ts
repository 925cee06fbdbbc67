import { css, html } from 'lit';
import { seconds } from '../../../core/time.js';
import type { CabinetUi, Hud } from '../../../shell/contract/cabinet.js';
import type { DiggerState } from '../sim/state.js';
import { CELL, ROWS } from '../sim/tuning.js';
import { EMERALD, FLAME, LOGO, MONSTER } from './icons.js';
import { LABELS } from './labels.js';

/** Ticks for which the start of bonus mode is announced. */
const BONUS_CALL = seconds(2);

const styles = css`
  .note {
    color: var(--_accent);
  }
`;

const hud: Hud<DiggerState, { level: number; emeralds: number; monsters: number }> = {
  read: ({ level, emeraldsLeft, monsters, monstersWaiting }) => ({
    level,
    emeralds: emeraldsLeft,
    monsters: monsters.length + monstersWaiting,
  }),
  render: ({ level, emeralds, monsters }, say, icon) =>
    html`<p class="stat"><small>${say('stage')}</small><b>${say(level)}</b></p>
      <p class="count" role="img" aria-label=${say('emeraldsLeft', { count: emeralds })}>
        ${icon('emerald') ?? EMERALD}<b>${say(emeralds)}</b>
      </p>
      <p class="count extra" role="img" aria-label=${say('monstersLeft', { count: monsters })}>
        ${icon('nobbin') ?? MONSTER}<b>${say(monsters)}</b>
      </p>`,
};

export const diggerUi = {
  labels: LABELS,
  accent: '#ffc53d',
  logo: LOGO,
  actionIcon: FLAME,
  styles,
  hud,
  isHeroHigh: ({ digger }) => digger.y < (ROWS / 2) * CELL,

  banner({ phase, bonusTicks, difficulty }, say) {
    // The cherry is taken at the top, where the timer is too.
    if (bonusTicks > 0 && difficulty.bonusTicks - bonusTicks < BONUS_CALL)
      return { text: say('bonusMode'), kind: 'note', edge: 'bottom' };
    if (phase === 'ready') return { text: say('getReady') };
    return phase === 'cleared' ? { text: say('levelClear') } : undefined;
  },
} satisfies CabinetUi<DiggerState>;
