/** A beam search for the rest of the trip that makes the whole of it earn most a tick. */
import { scaledByPace, fullTank } from '../../sim/readings.js';
import type { MinerState } from '../../sim/state.js';
import { isOre } from '../../sim/tiles.js';
import { CAPACITY, COLUMNS, TUNING } from '../../sim/tuning.js';
import { FREE, spareTicks, sum, type Cost } from './costs.js';
import { TURNAROUND_TICKS, valueOf } from './income.js';
import { cellOf, rowOf, tileIn } from '../map.js';
import type { ExploreTarget } from './explore.js';
import { travelTicks } from '../routes.js';
import type { Reachability } from './reachability.js';

const MOST_ORES = 10;
const BEAM_WIDTH = 4;
/** Added to the ticks to an ore when picking those to plan with, so that price counts beside nearness. */
const PICKING_TICKS = 600;

/** A place to call at, with the legs from it to the others as they are worked out. */
interface Stop {
  readonly cell: number;
  readonly value: number;
  readonly home: Cost;
  readonly legs: Map<Stop, Cost | null>;
}

interface Trip {
  readonly stops: readonly Stop[];
  /** As far as the last stop. */
  readonly cost: Cost;
  /** The value of each piece aboard by then, the dearest first. */
  readonly hold: readonly number[];
  /** Dollars a tick, from pad to pad. */
  readonly rate: number;
  /** Whether that is by going on to the `ExploreTarget`, and digging there for as long as it can. */
  readonly endsExploring: boolean;
}

const mostValuableFirst = (a: number, b: number): number => b - a;

/** Read off the gauges, so that it does not matter who has been driving. */
function ticksSoFar(state: MinerState): number {
  const burnt = fullTank(state) - state.fuel;
  const falling = rowOf(cellOf(state.rig)) * travelTicks(COLUMNS);
  return TURNAROUND_TICKS + falling + burnt / scaledByPace(state, TUNING.fuelUse.flying);
}

/** The cells to call at before going home, in order. */
export function bestTrip(
  state: MinerState,
  reachability: Reachability,
  exploreTarget: ExploreTarget | null,
): number[] {
  const room = CAPACITY.cargo(state.upgrades.cargo);
  const spent = ticksSoFar(state);
  const stopAt = (cell: number): Stop => ({
    cell,
    value: valueOf(tileIn(state.ground, cell)),
    home: reachability.homeFrom(cell),
    legs: new Map(),
  });
  const promise = (cell: number): number =>
    valueOf(tileIn(state.ground, cell)) / (reachability.ticksTo(cell) + PICKING_TICKS);
  const ores = reachability.reached
    .filter((cell) => isOre(tileIn(state.ground, cell)))
    .sort((a, b) => promise(b) - promise(a))
    .slice(0, MOST_ORES)
    .map(stopAt);
  const [start, end] = [stopAt(cellOf(state.rig)), exploreTarget && stopAt(exploreTarget.cell)];

  const spareAt = ({ cell, home }: Stop, { fuel, hull }: Cost): number =>
    spareTicks(state, fuel + home.fuel, hull + home.hull, cell);

  /** What a trip has cost on reaching one more stop; `null` if it could not, or not get home. */
  function costOn(stops: Trip['stops'], cost: Cost, to: Stop): Cost | null {
    const from = stops[stops.length - 1];
    let leg = from ? from.legs.get(to) : reachability.costTo(to.cell);
    if (leg === undefined) from.legs.set(to, (leg = reachability.between(from.cell, to.cell)));
    const total = leg && sum(cost, leg);
    return total && spareAt(to, total) >= 0 ? total : null;
  }

  function rated(stops: Stop[], cost: Cost, hold: number[]): Trip {
    const value = hold.reduce((total, piece) => total + piece, 0);
    const homeRate = value / (spent + cost.ticks + (stops[stops.length - 1] ?? start).home.ticks);
    const onward = end && costOn(stops, cost, end);
    let rate = 0;
    if (onward) {
      const spare = spareAt(end, onward);
      rate =
        (value + spare * exploreTarget!.worth) / (spent + (onward.ticks + end.home.ticks) + spare);
    }
    return { stops, cost, hold, rate: Math.max(homeRate, rate), endsExploring: rate > homeRate };
  }

  let best = rated([], FREE, state.cargo.map(valueOf).sort(mostValuableFirst));
  for (let beam = [best]; beam.length > 0;) {
    const longer: Trip[] = [];
    for (const { stops, cost, hold } of beam) {
      for (const ore of ores) {
        // A full hold takes only what is dearer than its cheapest piece.
        const isWanted = ore.value > (hold[room - 1] ?? 0) && !stops.includes(ore);
        const onward = isWanted && costOn(stops, cost, ore);
        if (!onward) continue;
        const fuller = hold.slice(0, room - 1);
        const place = fuller.findIndex((piece) => piece < ore.value);
        fuller.splice(place < 0 ? room : place, 0, ore.value);
        longer.push(rated([...stops, ore], onward, fuller));
      }
    }
    beam = longer.sort((a, b) => b.rate - a.rate).slice(0, BEAM_WIDTH);
    if (beam[0]?.rate > best.rate) best = beam[0];
  }
  return [...best.stops, ...(best.endsExploring ? [end!] : [])].map(({ cell }) => cell);
}
