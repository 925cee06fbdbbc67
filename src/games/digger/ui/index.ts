import { css, html } from 'lit';
import { seconds } from '../../../core/time.js';
import type { GameUi, Hud } from '../../../shell/contract/game-module.js';
import type { DiggerState } from '../sim/state.js';
import { CELL, ROWS } from '../sim/tuning.js';
import { EMERALD, FLAME, LOGO, MONSTER } from './icons.js';
import { LABELS } from './labels.js';
import { LESSONS } from './lessons.js';
import { MEDALS_UI } from './medals.js';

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
  render: ({ level, emeralds, monsters }, translate, icon) =>
    html`<p class="stat"><small>${translate('stage')}</small><b>${translate(level)}</b></p>
      <p class="count" role="img" aria-label=${translate('emeraldsLeft', { count: emeralds })}>
        ${icon('emerald') ?? EMERALD}<b>${translate(emeralds)}</b>
      </p>
      <p
        class="count extra"
        role="img"
        aria-label=${translate('monstersLeft', { count: monsters })}
      >
        ${icon('nobbin') ?? MONSTER}<b>${translate(monsters)}</b>
      </p>`,
};

export const diggerUi = {
  labels: LABELS,
  accent: '#ffc53d',
  logo: LOGO,
  actionIcon: FLAME,
  styles,
  hud,
  lessons: LESSONS,
  medals: MEDALS_UI,
  isHeroHigh: ({ digger }) => digger.y < (ROWS / 2) * CELL,

  banner({ phase, bonusTicks, difficulty }, translate) {
    // The cherry is taken at the top, where the timer is too.
    if (bonusTicks > 0 && difficulty.bonusTicks - bonusTicks < BONUS_CALL)
      return { text: translate('bonusMode'), kind: 'note', edge: 'bottom' };
    if (phase === 'ready') return { text: translate('getReady') };
    return phase === 'cleared' ? { text: translate('levelClear') } : undefined;
  },
} satisfies GameUi<DiggerState>;
