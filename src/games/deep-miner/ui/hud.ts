import { html, type TemplateResult } from 'lit/html.js';
import type { Say } from '../../../shell/labels.js';
import { layerAt } from '../sim/ground.js';
import { depthOf } from '../sim/readings.js';
import type { MinerState } from '../sim/state.js';
import { CAPACITY, FUEL, HULL, LAYERS, TUNING } from '../sim/tuning.js';
import { fuelToGetHome, isFuelLow } from '../sim/way-home.js';
import { ICONS } from './icons.js';

const LOW_HULL = 30;

/** Readings that change fast move in steps, so that they can be read and seldom need rendering. */
const roundUp = (value: number, step: number): number => Math.ceil(value / step) * step;

export function cash({ cash: amount }: MinerState, say: Say): TemplateResult {
  return html`<p class="stat cash">
    <small>${say('cash')}</small><b>${say('money', { amount })}</b>
  </p>`;
}

export function hud(state: MinerState, say: Say): TemplateResult {
  const { rig, upgrades } = state;
  const depth = depthOf(rig);
  const hull = roundUp(state.hull / HULL, 5);

  function gauge(
    name: keyof typeof CAPACITY,
    value: number,
    warns: boolean,
    mark = 0,
  ): TemplateResult {
    const most = CAPACITY[name](upgrades[name]);
    return html`<p
      class="gauge ${name} ${warns ? 'warns' : ''}"
      role="meter"
      aria-label=${say(name)}
      aria-valuenow=${value}
      aria-valuemax=${most}
    >
      ${ICONS[name]}<i .style=${`--_full:${value / most};--_mark:${Math.min(mark / most, 1)}`}></i
      >${name === 'cargo' ? say('share', { value, most }) : say(value)}
    </p>`;
  }

  return html`${cash(state, say)}
    <div class="dials ${state.won ? 'won' : ''}">
      ${gauge('fuel', Math.ceil(state.fuel / FUEL), isFuelLow(state), Math.ceil(fuelToGetHome(state) / FUEL))}
      ${gauge('hull', hull, hull <= LOW_HULL)} ${gauge('cargo', state.cargo.length, false)}
    </div>
    <p class="dials depth">
      <b>${say('metres', { depth: roundUp(depth, rig.vy > TUNING.safeLanding ? 5 : 1) })}</b>
      ${say(`${LAYERS[layerAt(depth)].name}Layer`)}
      <small>${say('deepest', { depth: state.deepest })}</small>
    </p>`;
}
