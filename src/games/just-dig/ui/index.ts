import { css, html } from 'lit';
import type { Banner, GameUi, Hud } from '../../../shell/contract/game-module.js';
import type { Translate } from '../../../shell/contract/labels.js';
import type { DigState } from '../sim/state.js';
import { CELL, ROWS, biomeOf } from '../sim/tuning.js';
import { CRITTER, LOGO, PUMP } from './icons.js';
import { LABELS } from './labels.js';
import { LESSONS } from './lessons.js';
import { MEDALS_UI } from './medals.js';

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

/** A note lies on the bedrock at the bottom, where nothing happens. */
function banner({ phase, wave }: DigState, translate: Translate): Banner | undefined {
  if (phase === 'cleared') return { text: translate('waveClear') };
  // A mere note, since this pause is for studying the board.
  if (phase === 'ready')
    return {
      text: translate('waveOpens', { wave }),
      detail: translate(BIOME_LABELS[biomeOf(wave)]),
      kind: 'note',
      edge: 'bottom',
    };
  return undefined;
}

export const digUi = {
  labels: LABELS,
  accent: '#ffb65c',
  logo: LOGO,
  actionIcon: PUMP,
  styles,
  hud,
  lessons: LESSONS,
  medals: MEDALS_UI,
  banner,
  isHeroHigh: ({ digger }) => digger.y < (ROWS / 2) * CELL,
} satisfies GameUi<DigState>;
