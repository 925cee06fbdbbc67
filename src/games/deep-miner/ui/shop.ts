import { html, type TemplateResult } from 'lit';
import type { Panel, PanelControls } from '../../../shell/contract/game-module.js';
import type { Translate } from '../../../shell/contract/labels.js';
import { priceOf, UPGRADE_NAMES } from '../sim/prices.js';
import type { MinerState } from '../sim/state.js';
import { Buy, isAtStation, mayRetire } from '../sim/surface.js';
import { CAPACITY, TUNING, UPGRADES, type Upgrade } from '../sim/tuning.js';
import { cash } from './hud.js';
import { ICONS } from './icons.js';

/** What a level amounts to, where that is not just its number. */
const AMOUNTS: Partial<Record<Upgrade, (level: number) => number>> = CAPACITY;

const RETIRING = { text: 'confirmRetire', loss: 'lossOfMine', yes: 'retire' };

type Prices = Record<`${Upgrade}Price`, number | null>;
/** Each upgrade's level, and the price of its next. */
type Stock = Record<Upgrade, number> & Prices & { cash: number; sold: number; mayRetire: boolean };

function read(state: MinerState): Stock | undefined {
  if (!isAtStation(state)) return undefined;
  const prices = UPGRADE_NAMES.map((upgrade) => [`${upgrade}Price`, priceOf(state, upgrade)]);
  return {
    ...state.upgrades,
    ...(Object.fromEntries(prices) as Prices),
    cash: state.cash,
    sold: state.unobtaniumSold,
    mayRetire: mayRetire(state),
  };
}

function render(
  stock: Stock,
  translate: Translate,
  { tap, keyFor }: PanelControls,
): TemplateResult {
  function offer(upgrade: Upgrade): TemplateResult {
    const level = stock[upgrade];
    const { first, prices } = UPGRADES[upgrade];
    const price = stock[`${upgrade}Price`];
    const [from, to] = [level, level + 1].map((each) => AMOUNTS[upgrade]?.(each) ?? each);
    return html`<button
      type="button"
      aria-disabled=${price === null || price > stock.cash}
      @click=${() => tap(Buy[upgrade])}
    >
      ${ICONS[upgrade]}<span>${translate(`${upgrade}Upgrade`)}</span>
      <i
        role="img"
        aria-label=${translate('level', { level })}
        .style=${`--_level:${level};--_levels:${first + prices.length}`}
      ></i>
      <small
        >${price === null ? translate('soldOut') : translate(`${upgrade}Gain`, { from, to })}</small
      >
      <b>${price === null ? '' : translate('money', { amount: price })}</b>
    </button>`;
  }

  const progress = { sold: stock.sold, needed: TUNING.unobtanium.toRetire };
  return html`<div class="card shop" part="card" role="group" aria-label=${translate('shop')}>
    <div class="till">
      <p><b class="heading">${translate('shop')}</b><small>${translate('leave')}</small></p>
      ${keyFor && html`<small class="shop-keys"><span>${keyFor('down')}${translate('choose')}</span><span>${keyFor('start')}${translate('buy')}</span></small>`}
      ${cash(stock.cash, translate)}
    </div>
    <div class="offers">${UPGRADE_NAMES.map(offer)}</div>
    ${
      stock.mayRetire
        ? html`<p class="buttons">
            <button type="button" @click=${() => tap(Buy.retire, RETIRING)}>
              ${translate('retire')}
            </button>
          </p>`
        : html`<small>${translate('toRetire', progress)}</small>`
    }
  </div>`;
}

export const shop: Panel<MinerState, Stock> = { read, render };
