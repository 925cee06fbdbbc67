import { html, type TemplateResult } from 'lit/html.js';
import type { Input } from '../../../core/input.js';
import type { Say } from '../../../shell/labels.js';
import { priceOf, UPGRADE_NAMES } from '../sim/prices.js';
import type { MinerState } from '../sim/state.js';
import { Buy, isAtStation, mayRetire } from '../sim/surface.js';
import { CAPACITY, TUNING, UPGRADES, type Upgrade } from '../sim/tuning.js';
import { cash } from './hud.js';
import { ICONS } from './icons.js';

/** What a level amounts to, where that is not just its number. */
const AMOUNTS: Partial<Record<Upgrade, (level: number) => number>> = CAPACITY;

export function shop(
  state: MinerState,
  say: Say,
  press: (input: Input) => void,
): TemplateResult | undefined {
  if (!isAtStation(state)) return undefined;

  function offer(upgrade: Upgrade): TemplateResult {
    const level = state.upgrades[upgrade];
    const { first, prices } = UPGRADES[upgrade];
    const price = priceOf(state, upgrade);
    const [from, to] = [level, level + 1].map((each) => AMOUNTS[upgrade]?.(each) ?? each);
    return html`<button
      type="button"
      aria-disabled=${price === null || price > state.cash}
      @click=${() => press(Buy[upgrade])}
    >
      ${ICONS[upgrade]}<span>${say(`${upgrade}Upgrade`)}</span>
      <i
        role="img"
        aria-label=${say('level', { level })}
        .style=${`--_level:${level};--_levels:${first + prices.length}`}
      ></i>
      <small>${price === null ? say('soldOut') : say(`${upgrade}Gain`, { from, to })}</small>
      <b>${price === null ? '' : say('money', { amount: price })}</b>
    </button>`;
  }

  const progress = { sold: state.unobtaniumSold, needed: TUNING.unobtanium.toRetire };
  return html`<div class="card shop" role="group" aria-label=${say('shop')}>
    <div class="till">
      <p><b class="heading">${say('shop')}</b><small>${say('leave')}</small></p>
      ${cash(state, say)}
    </div>
    <div class="offers">${UPGRADE_NAMES.map(offer)}</div>
    ${
      mayRetire(state)
        ? html`<p class="buttons">
            <button type="button" @click=${() => press(Buy.retire)}>${say('retire')}</button>
          </p>`
        : html`<small>${say('toRetire', progress)}</small>`
    }
  </div>`;
}
