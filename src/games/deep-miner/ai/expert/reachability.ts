/** One search from the rig, for the places that a trip might call at and what lies between them. */
import { NO_CELL } from '../../../../core/grid.js';
import { findPaths, routeTo, type Paths } from '../../../../core/path.js';
import type { MinerState } from '../../sim/state.js';
import { AIR } from '../../sim/tiles.js';
import { COLUMNS, LAYERS, MANTLE, TUNING } from '../../sim/tuning.js';
import { pathsHome, TRAVEL_FUEL } from '../../sim/way-home.js';
import { homeCost, spareTicks, stepFuel, stepTicks, sum, wearAt, type Cost } from './costs.js';
import { cellOf, columnOf, MAP, rowOf, tileIn } from '../map.js';
import { HOT_ROW, SEARCH_BUFFERS, travelFuel } from '../routes.js';

/** It leaves the tunnels no more than this many rows above the foot of the shaft, which bounds the search. */
const WORKED_ROWS = 20;
/** Unobtanium can only be dug from above, so the ledges from here down always stay in play. */
const LEDGE_ROW = LAYERS[MANTLE].top - 25;
/** Until it has a shield, so does the cool ground over the magma. */
const COOL_ROW = HOT_ROW - 25;
/** The shaft has to be deepened anyway, so a route counts only this share of doing so. */
const SHAFT_SHARE = 0.4;
/** The most tiles between two stops for which it thinks of digging straight across. */
const SHORT_CUT = 12;

function quicker(one: Cost | null, other: Cost | null): Cost | null {
  return one && (!other || one.ticks <= other.ticks) ? one : other;
}

/** It is good until the next search, which writes over `SEARCH_BUFFERS`. */
export class Reachability {
  /** The solid cells that the rig could dig to and still get home, the nearest first. */
  readonly reached: number[] = [];
  readonly #state: MinerState;
  readonly #paths: Paths;

  /** `foot` is the bottom of the shaft. */
  constructor(state: MinerState, foot: number) {
    this.#state = state;
    const { ground } = state;
    const { ticks, fuel, hull, back, previous } = SEARCH_BUFFERS;
    const home = pathsHome(ground).cost;
    const topRow = Math.min(
      rowOf(foot) - WORKED_ROWS,
      state.upgrades.heatShield ? LEDGE_ROW : COOL_ROW,
    );
    // Row 0 is left whole, as holes in the surface would have to be hopped over.
    const firstWorked = (Math.max(topRow, 1) + 1) * COLUMNS;
    let isInRange = true;

    function weigh(from: number, to: number): number {
      const isShaft = to > foot && to - from === COLUMNS && columnOf(to) === columnOf(foot);
      const mayEnter = isInRange && (isShaft || to >= firstWorked || tileIn(ground, to) === AIR);
      if (!mayEnter) return Infinity;
      return stepTicks(state, previous[from], from, to) * (isShaft ? SHAFT_SHARE : 1);
    }

    const arrive = (cell: number, from: number): boolean => {
      previous[cell] = from;
      ticks[cell] = fuel[cell] = hull[cell] = 0;
      back[cell] = cell < COLUMNS ? 0 : home[cell - COLUMNS];
      if (from !== NO_CELL) {
        const step = stepTicks(state, previous[from], from, cell);
        ticks[cell] = ticks[from] + step;
        fuel[cell] = fuel[from] + stepFuel(state, from, cell, step);
        hull[cell] = hull[from] + wearAt(state, cell, step);
        back[cell] = Math.min(back[cell], back[from] + travelFuel(from - cell));
      }
      const way = this.homeFrom(cell);
      isInRange = spareTicks(state, fuel[cell] + way.fuel, hull[cell] + way.hull, cell) >= 0;
      if (isInRange && tileIn(ground, cell) !== AIR) this.reached.push(cell);
      return false;
    };

    this.#paths = findPaths(MAP, [{ cell: cellOf(state.rig) }], weigh, arrive);
  }

  routeTo(cell: number): number[] {
    return routeTo(this.#paths, cell);
  }

  ticksTo(cell: number): number {
    return SEARCH_BUFFERS.ticks[cell];
  }

  costTo(cell: number): Cost {
    return {
      ticks: SEARCH_BUFFERS.ticks[cell],
      fuel: SEARCH_BUFFERS.fuel[cell],
      hull: SEARCH_BUFFERS.hull[cell],
    };
  }

  homeFrom(cell: number): Cost {
    return homeCost(this.#state, cell, SEARCH_BUFFERS.back[cell]);
  }

  /** An estimate of getting from one stop to the next; `null` if it sees no way. */
  between(from: number, to: number): Cost | null {
    const byTunnel = this.#byTunnel(from, to);
    const downFirst = this.#shortCut(from, to, true);
    return quicker(quicker(byTunnel, downFirst), this.#shortCut(from, to, false));
  }

  /** Flying through open tiles near a cell, for an amount of fuel. */
  #flight(cell: number, fuel: number): Cost {
    const ticks = fuel / TUNING.fuelUse.flying;
    return { ticks, fuel, hull: wearAt(this.#state, cell, ticks) };
  }

  /** Back along the route to `from`, as far as where the route to `to` forks off. */
  #byTunnel(from: number, to: number): Cost | null {
    const { previous, steps } = this.#paths;
    // Two walkers go up the routes until they meet, each knowing the cell that it last left.
    let fork = from;
    let forkLeft = from;
    let other = to;
    let otherLeft = to;
    let retreat = 0;
    while (fork !== other) {
      if (steps[fork] >= steps[other]) {
        forkLeft = fork;
        fork = previous[fork];
        retreat += travelFuel(fork - forkLeft);
      } else {
        otherLeft = other;
        other = previous[other];
      }
    }
    const isFloorGone =
      forkLeft === fork + COLUMNS && tileIn(this.#state.ground, otherLeft) !== AIR;
    if (fork === to || isFloorGone) return null;
    const { ticks, fuel, hull } = SEARCH_BUFFERS;
    return sum(this.#flight(from, retreat), {
      ticks: ticks[to] - ticks[fork],
      fuel: fuel[to] - fuel[fork],
      hull: hull[to] - hull[fork],
    });
  }

  /** Down and then across, or the other way round. It pays for any longer way home that results. */
  #shortCut(from: number, to: number, isDownFirst: boolean): Cost | null {
    const across = columnOf(to) - columnOf(from);
    const down = rowOf(to) - rowOf(from);
    const tiles = Math.abs(across) + down;
    if (down < 0 || tiles > SHORT_CUT) return null;
    const { back } = SEARCH_BUFFERS;
    const detour = Math.max(back[from] + tiles * TRAVEL_FUEL.up - back[to], 0);
    let { ticks, fuel, hull } = this.#flight(to, detour);
    for (let i = 0, before = from, cell = from; i < tiles; i++) {
      const isDown = isDownFirst ? i < down : i >= tiles - down;
      const next = cell + (isDown ? COLUMNS : Math.sign(across));
      const step = stepTicks(this.#state, before, cell, next);
      if (step === Infinity) return null;
      ticks += step;
      fuel += stepFuel(this.#state, cell, next, step);
      hull += wearAt(this.#state, next, step);
      before = cell;
      cell = next;
    }
    return { ticks, fuel, hull };
  }
}
