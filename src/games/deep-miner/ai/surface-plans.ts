/** The plans that end on the surface, which every skill shares. */
import { NO_CELL } from '../../../core/grid.js';
import type { Input } from '../../../core/input.js';
import { worthOf } from '../sim/prices.js';
import { fullHull, fullTank, isHoldFull } from '../sim/readings.js';
import type { MinerState } from '../sim/state.js';
import { Buy, isAtStation } from '../sim/surface.js';
import { TUNING } from '../sim/tuning.js';
import { fuelToGetHome } from '../sim/way-home.js';
import { cellOf } from './map.js';
import type { Plan } from './plan.js';
import { openRoute } from './routes.js';
import type { Label } from './thought.js';

export function stay({ rig }: MinerState, label: Label): Plan {
  return { label, route: [cellOf(rig)], target: NO_CELL };
}

/** A cell on the surface has its column's number. */
export function dockAt(state: MinerState, column: number, label: Label): Plan {
  const route = openRoute(state, column);
  return route.length > 0 ? { label, route, target: NO_CELL } : stay(state, label);
}

/** Drives to the station, or presses a `Buy` bit there. */
export function shop(state: MinerState, press: Input): Plan {
  const label = press === Buy.retire ? 'thoughtRetire' : 'thoughtShop';
  return isAtStation(state)
    ? { ...stay(state, label), press }
    : dockAt(state, TUNING.station[0], label);
}

export function onceSold(state: MinerState): MinerState {
  return { ...state, cash: state.cash + worthOf(state.cargo), cargo: [] };
}

export function hasEnoughToRetire({ unobtaniumSold, relicTiles }: MinerState): boolean {
  return unobtaniumSold + relicTiles.length >= TUNING.unobtanium.toRetire;
}

/** Why it turns back. */
export function reasonToReturn(state: MinerState): Label {
  if (hasEnoughToRetire(state)) return 'thoughtRetire';
  if (isHoldFull(state)) return 'thoughtFull';
  const isTankLow = state.fuel < fuelToGetHome(state) + fullTank(state) / 3;
  const isBattered = state.hull < fullHull(state) / 2;
  return isTankLow ? 'thoughtFuel' : isBattered ? 'thoughtHull' : 'thoughtSell';
}
