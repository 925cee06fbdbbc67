import { html, type TemplateResult } from 'lit/html.js';
import type { CabinetUi } from '../../../shell/cabinet.js';
import { css } from '../../../shell/css.js';
import type { Say } from '../../../shell/labels.js';
import type { DigState } from '../sim/state.js';
import { CELL, ROWS, biomeOf } from '../sim/tuning.js';
import { CRITTER, LOGO, PUMP } from './icons.js';
import { LABELS } from './labels.js';

const BIOME_LABELS = ['gardenBiome', 'sodaBiome', 'mooncakeBiome'];

/** A note lies on the bedrock, where nothing happens. */
const styles = css`
  .logo {
    flex-basis: 11em;
  }
  .banner:has(.note) {
    align-self: end;
    margin-bottom: 0.2em;
    padding-block: 0.15em;
    font-size: 0.88em;
    letter-spacing: 0;
    text-transform: none;
  }
  .banner:has(.hit) {
    background: #b3204a;
    color: #fff;
  }
  .ai-plays .banner:has(.tip) {
    display: none;
  }
`;

function banner(
  { phase, wave, hit, critters, digger }: DigState,
  say: Say,
): TemplateResult | string | undefined {
  if (hit) return html`<span class="note hit">${say(`${hit.cause}Hit`)}</span>`;
  if (phase === 'cleared') return say('waveClear');
  if (phase === 'ready')
    return html`${say('waveOpens', { wave })} <small>${say(BIOME_LABELS[biomeOf(wave)])}</small>`;
  const isOnLastRow = digger.y > (ROWS - 3) * CELL;
  if (wave > 1 || isOnLastRow) return undefined;
  return html`<span class="note tip">${say(critters.length > 1 ? 'hintPump' : 'hintDig')}</span>`;
}

export const digUi = {
  labels: LABELS,
  accent: '#ffb65c',
  logo: LOGO,
  actionIcon: PUMP,
  styles,
  banner,

  hud({ wave, critters, queue }, say) {
    const count = critters.length + queue.length;
    return html`<p class="stat"><small>${say('stage')}</small><b>${say(wave)}</b></p>
      <p class="count" role="img" aria-label=${say('crittersLeft', { count })}>
        ${CRITTER}<b>${say(count)}</b>
      </p>`;
  },
} satisfies CabinetUi<DigState>;
