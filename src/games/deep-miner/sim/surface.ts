/** The pump pad and the station: selling, refuelling and buying. */
import type { Input } from '../../../core/input.js';
import { award, endRun, emitEffect } from '../../../core/sim.js';
import { inTiles, type MinerEvent } from './effects.js';
import { tileOf } from './ground.js';
import { priceOf, UPGRADE_NAMES, worthOf } from './prices.js';
import { fullHull, fullTank } from './readings.js';
import type { MinerState, Rig } from './state.js';
import { TILES, UNOBTANIUM } from './tiles.js';
import { FUEL, TUNING } from './tuning.js';

/** The input bit of each purchase. It counts once for each press, while stopped at the station. */
export const Buy = /* @__PURE__ */ Object.freeze({
  drill: 32,
  fuel: 64,
  hull: 128,
  cargo: 256,
  heatedDrill: 512,
  heatShield: 1024,
  retire: 2048,
} as const);

function standsOn(rig: Rig, [first, last]: readonly number[]): boolean {
  return rig.onGround && rig.y < 0 && tileOf(rig.x) >= first && tileOf(rig.x) <= last;
}

export function isAtStation({ rig, wreckTicks }: MinerState): boolean {
  return wreckTicks === 0 && rig.vx === 0 && standsOn(rig, TUNING.station);
}

export function mayRetire(state: MinerState): boolean {
  return state.unobtaniumSold >= TUNING.unobtanium.toRetire;
}

/** Fills the tank and mends the hull, and tells whether either needed it. */
export function service(state: MinerState): boolean {
  const { fuel, hull } = state;
  state.fuel = fullTank(state);
  state.hull = fullHull(state);
  return state.fuel - fuel > FUEL || state.hull > hull;
}

function sell(state: MinerState, events: MinerEvent[]): void {
  const takings = worthOf(state.cargo);
  for (const ore of state.cargo) {
    award(state, events, TILES[ore].price, TILES[ore].name);
    if (ore === UNOBTANIUM) state.unobtaniumSold++;
  }
  state.cash += takings;
  state.cargo = [];
  state.relicTiles = [];
  emitEffect(events, { type: 'sell', at: inTiles(state.rig), dollars: takings });
}

function shop(state: MinerState, events: MinerEvent[], pressed: Input): void {
  UPGRADE_NAMES.forEach((upgrade) => {
    if (!(pressed & Buy[upgrade])) return;
    const price = priceOf(state, upgrade);
    if (price === null || price > state.cash)
      return emitEffect(events, { type: 'refuse', at: inTiles(state.rig) });
    state.cash -= price;
    state.news = { about: upgrade, tick: state.tick };
    state.upgrades = { ...state.upgrades, [upgrade]: state.upgrades[upgrade] + 1 };
    service(state);
    emitEffect(events, { type: 'buy', at: inTiles(state.rig), upgrade });
  });
  if (pressed & Buy.retire && mayRetire(state)) {
    emitEffect(events, { type: 'retire', at: inTiles(state.rig) });
    endRun(state, events, 'won');
  }
}

export function dock(state: MinerState, events: MinerEvent[], pressed: Input): void {
  const atStation = isAtStation(state);
  const wasDocked = state.isDocked;
  state.isDocked = atStation || standsOn(state.rig, TUNING.pad);
  if (!state.isDocked) return;
  if (!wasDocked) emitEffect(events, { type: 'dock', at: inTiles(state.rig) });
  if (state.cargo.length > 0) sell(state, events);
  if (service(state)) emitEffect(events, { type: 'refuel', at: inTiles(state.rig) });
  if (atStation && pressed !== 0) shop(state, events, pressed);
}
