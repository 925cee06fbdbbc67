/** One search from the rig, for the places that a trip might call at and what lies between them. */
import { NO_CELL } from '../../../core/grid.js';
import { findPaths, routeTo, type Paths } from '../../../core/path.js';
import { heatOf } from '../sim/readings.js';
import type { MinerState } from '../sim/state.js';
import { AIR } from '../sim/tiles.js';
import { COLUMNS, LAYERS, MAGMA, MANTLE, TUNING } from '../sim/tuning.js';
import { pathsHome, TRAVEL_FUEL } from '../sim/way-home.js';
import { FREE, homeCost, spareTicks, stepCost, sum, type Cost } from './costs.js';
import { cellOf, columnOf, MAP, rowOf, tileIn } from './map.js';
import { LEDGER, travelFuel } from './routes.js';

/** It leaves the tunnels no more than this many rows above the foot of the shaft, which bounds the search. */
const WORKED_ROWS = 20;
/** Unobtanium can only be dug from above, so the ledges from here down always stay in play. */
const LEDGE_ROW = LAYERS[MANTLE].top - 25;
/** Until it has a shield, so does the cool ground over the magma. */
const COOL_ROW = LAYERS[MAGMA].top - 25;
/** The shaft has to be deepened anyway, so a route counts only this share of doing so. */
const SHAFT_SHARE = 0.4;
/** The most tiles between two stops for which it thinks of digging straight across. */
const SHORT_CUT = 12;

/** It is good until the next search, which writes over `LEDGER`. */
export class Survey {
  /** The solid cells that the rig could dig to and still get home, the nearest first. */
  readonly reached: number[] = [];
  readonly #state: MinerState;
  readonly #paths: Paths;

  /** `foot` is the bottom of the shaft. */
  constructor(state: MinerState, foot: number) {
    this.#state = state;
    const { ground } = state;
    const { ticks, fuel, hull, back, previous } = LEDGER;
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
      const cost = mayEnter && stepCost(state, previous[from], from, to);
      return cost ? cost.ticks * (isShaft ? SHAFT_SHARE : 1) : Infinity;
    }

    const arrive = (cell: number, from: number): boolean => {
      const isStart = from === NO_CELL;
      const cost = isStart
        ? FREE
        : sum(this.costTo(from), stepCost(state, previous[from], from, cell)!);
      const retreat = isStart ? Infinity : back[from] + travelFuel(from - cell);
      previous[cell] = from;
      ticks[cell] = cost.ticks;
      fuel[cell] = cost.fuel;
      hull[cell] = cost.hull;
      back[cell] = cell < COLUMNS ? 0 : Math.min(home[cell - COLUMNS], retreat);
      isInRange = spareTicks(state, sum(cost, this.homeFrom(cell)), cell) >= 0;
      if (isInRange && tileIn(ground, cell) !== AIR) this.reached.push(cell);
      return false;
    };

    this.#paths = findPaths(MAP, [{ cell: cellOf(state.rig) }], weigh, arrive);
  }

  routeTo(cell: number): number[] {
    return routeTo(this.#paths, cell);
  }

  costTo(cell: number): Cost {
    return { ticks: LEDGER.ticks[cell], fuel: LEDGER.fuel[cell], hull: LEDGER.hull[cell] };
  }

  homeFrom(cell: number): Cost {
    return homeCost(this.#state, cell, LEDGER.back[cell]);
  }

  /** An estimate of getting from one stop to the next; `null` if it sees no way. */
  between(from: number, to: number): Cost | null {
    return [
      this.#byTunnel(from, to),
      this.#shortCut(from, to, true),
      this.#shortCut(from, to, false),
    ].reduce((best, way) => (best && (!way || best.ticks <= way.ticks) ? best : way));
  }

  /** Flying through open tiles near a cell, for an amount of fuel. */
  #flight(cell: number, fuel: number): Cost {
    const ticks = fuel / TUNING.fuelUse.flying;
    return { ticks, fuel, hull: ticks * heatOf(this.#state, rowOf(cell)) };
  }

  /** Back along the route to `from`, as far as where the route to `to` forks off. */
  #byTunnel(from: number, to: number): Cost | null {
    const { previous, steps } = this.#paths;
    // Two walkers go up the routes until they meet, each knowing the cell that it last left.
    let [fork, forkLeft, other, otherLeft, retreat] = [from, from, to, to, 0];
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
    const { ticks, fuel, hull } = LEDGER;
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
    const { back } = LEDGER;
    let cost = this.#flight(to, Math.max(back[from] + tiles * TRAVEL_FUEL.up - back[to], 0));
    for (let i = 0, before = from, cell = from; i < tiles; i++) {
      const isDown = isDownFirst ? i < down : i >= tiles - down;
      const next = cell + (isDown ? COLUMNS : Math.sign(across));
      const step = stepCost(this.#state, before, cell, next);
      if (!step) return null;
      cost = sum(cost, step);
      before = cell;
      cell = next;
    }
    return cost;
  }
}
