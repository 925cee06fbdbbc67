import { css, html } from 'lit';
import type { Banner, GameUi, Hud } from '../../../shell/contract/game-module.js';
import type { Translate } from '../../../shell/contract/labels.js';
import type { DigState } from '../sim/state.js';
import { CELL, ROWS, biomeOf } from '../sim/tuning.js';
import { CRITTER, LOGO, PUMP } from './icons.js';
import { LABELS } from './labels.js';

const BIOME_LABELS = ['gardenBiome', 'sodaBiome', 'mooncakeBiome'];

const styles = css`
  .note small {
    color: var(--_accent);
  }
  .logo {
    flex-basis: 11em;
  }
`;

const hud: Hud<DigState, { wave: number; count: number }> = {
  read: ({ wave, critters, queue }) => ({ wave, count: critters.length + queue.length }),
  render: ({ wave, count }, translate, icon) =>
    html`<p class="stat"><small>${translate('stage')}</small><b>${translate(wave)}</b></p>
      <p class="count" role="img" aria-label=${translate('crittersLeft', { count })}>
        ${icon('nib') ?? CRITTER}<b>${translate(count)}</b>
      </p>`,
};

/** Notes and tips lie on the bedrock at the bottom, where nothing happens. */
function banner(
  { phase, wave, critters, digger, levels }: DigState,
  translate: Translate,
): Banner | undefined {
  if (phase === 'cleared') return { text: translate('waveClear') };
  // A mere note, since this pause is for studying the board.
  if (phase === 'ready')
    return {
      text: translate('waveOpens', { wave }),
      detail: translate(BIOME_LABELS[biomeOf(wave)]),
      kind: 'note',
      edge: 'bottom',
    };
  const isOnLastRow = digger.y > (ROWS - 3) * CELL;
  if (wave > 1 || levels || isOnLastRow) return undefined;
  return {
    text: translate(critters.length > 1 ? 'hintPump' : 'hintDig'),
    kind: 'tip',
    edge: 'bottom',
  };
}

export const digUi = {
  labels: LABELS,
  accent: '#ffb65c',
  logo: LOGO,
  actionIcon: PUMP,
  styles,
  hud,
  banner,
  isHeroHigh: ({ digger }) => digger.y < (ROWS / 2) * CELL,
} satisfies GameUi<DigState>;
