import { html, type TemplateResult } from 'lit';
import type { Hud } from '../../../shell/contract/game-module.js';
import type { Translate } from '../../../shell/contract/labels.js';
import { layerAt } from '../sim/ground.js';
import { depthOf } from '../sim/readings.js';
import type { MinerState } from '../sim/state.js';
import { CAPACITY, FUEL, HULL, LAYERS, TUNING } from '../sim/tuning.js';
import { fuelToGetHome, isFuelLow } from '../sim/way-home.js';
import { ICONS } from './icons.js';

type Gauge = keyof typeof CAPACITY;
type Readouts = Record<
  Gauge | `${Gauge}Most` | 'fuelHome' | 'cash' | 'depth' | 'deepest',
  number
> & {
  isFuelLow: boolean;
  won: boolean;
  layer: string;
};

const LOW_HULL = 30;

/** In a fall the depth moves in steps, so that it can be read and seldom needs rendering. */
const roundUp = (value: number, step: number): number => Math.ceil(value / step) * step;

function read(state: MinerState): Readouts {
  const { rig, upgrades, cash, deepest, won } = state;
  const depth = depthOf(rig);
  return {
    cash,
    won,
    fuel: Math.ceil(state.fuel / FUEL),
    fuelHome: Math.ceil(fuelToGetHome(state) / FUEL),
    fuelMost: CAPACITY.fuel(upgrades.fuel),
    isFuelLow: isFuelLow(state),
    hull: Math.ceil(state.hull / HULL),
    hullMost: CAPACITY.hull(upgrades.hull),
    cargo: state.cargo.length,
    cargoMost: CAPACITY.cargo(upgrades.cargo),
    depth: roundUp(depth, rig.vy > TUNING.safeLanding ? 5 : 1),
    layer: LAYERS[layerAt(depth)].name,
    deepest,
  };
}

export function cash(amount: number, translate: Translate): TemplateResult {
  return html`<p class="stat cash">
    <small>${translate('cash')}</small><b translate="no">${translate('money', { amount })}</b>
  </p>`;
}

function render(readouts: Readouts, translate: Translate): TemplateResult {
  function gauge(name: Gauge, warns: boolean, mark = 0): TemplateResult {
    const [value, most] = [readouts[name], readouts[`${name}Most`]];
    return html`<p
      class="gauge ${name} ${warns ? 'warns' : ''}"
      role="meter"
      translate="no"
      aria-label=${translate(name)}
      aria-valuenow=${value}
      aria-valuemax=${most}
    >
      ${ICONS[name]}<i .style=${`--_full:${value / most};--_mark:${Math.min(mark / most, 1)}`}></i
      >${name === 'cargo' ? translate('share', { value, most }) : translate(value)}
    </p>`;
  }

  return html`${cash(readouts.cash, translate)}
    <div class="dials ${readouts.won ? 'won' : ''}">
      ${gauge('fuel', readouts.isFuelLow, readouts.fuelHome)}
      ${gauge('hull', readouts.hull <= LOW_HULL)} ${gauge('cargo', false)}
    </div>
    <p class="dials depth">
      <b translate="no">${translate('metres', { depth: readouts.depth })}</b>
      ${translate(`${readouts.layer}Layer`)}
      <small>${translate('deepest', { depth: readouts.deepest })}</small>
    </p>`;
}

export const hud: Hud<MinerState, Readouts> = { read, render };
