/** Records Deep Miner's runs for the medal tests: `node --import tsx test/tapes/record-deep-miner-medals.ts`. */
import { Input } from '../../src/core/input.js';
import { stateOf } from '../../src/core/run.js';
import { ExpertPlanner } from '../../src/games/deep-miner/ai/expert/planner.js';
import { MinerPilot } from '../../src/games/deep-miner/ai/pilot.js';
import { dockAt } from '../../src/games/deep-miner/ai/surface-plans.js';
import { deepMiner, minerSim } from '../../src/games/deep-miner/game.js';
import type { MinerEvent } from '../../src/games/deep-miner/sim/effects.js';
import { layerAt } from '../../src/games/deep-miner/sim/ground.js';
import { depthOf, isHoldFull } from '../../src/games/deep-miner/sim/readings.js';
import type { MinerState } from '../../src/games/deep-miner/sim/state.js';
import { Buy, isAtStation, mayRetire } from '../../src/games/deep-miner/sim/surface.js';
import { tileNamed, UNOBTANIUM } from '../../src/games/deep-miner/sim/tiles.js';
import { MAGMA, TILE, TUNING } from '../../src/games/deep-miner/sim/tuning.js';
import { recordMedals, type Player, type Take } from './medal-search.js';

const MINUTE = 3600;

/** Takes the controls from the pilot whenever it gives an input. */
type Script = (state: MinerState) => Input | undefined;

function playing(script: Script = () => undefined): Player {
  const pilot = deepMiner.pilot();
  return { act: (run) => script(stateOf(minerSim, run)) ?? pilot.act(run) };
}

const hover = ({ rig }: MinerState, y: number): Input =>
  rig.y + 6 * rig.vy > y ? Input.Up : Input.None;

/** Brings a full hold up to a height, and hovers there until the tank is dry. */
function runningDryAt(y: number): Script {
  let isHovering = false;
  return (state) => {
    if (!isHoldFull(state) || state.score > 0) return undefined;
    isHovering ||= state.rig.y < y + TILE / 4;
    if (!isHovering) return undefined;
    if (state.fuel > 0) return hover(state, y);
    const side = state.rig.x < (TUNING.pad[0] + 1.5) * TILE ? Input.Right : Input.Left;
    return Math.abs(state.rig.x / TILE - TUNING.pad[0] - 1.5) < 1 ? Input.None : side | Input.Up;
  };
}

/** Burns its fuel until the rig is lost, the first time that `isDue`. */
function wreckedOnce(isDue: (state: MinerState) => boolean): Script {
  let y: number | undefined;
  return (state) => {
    if (isDue(state)) y ??= state.rig.y;
    if (y === undefined || state.lives < state.startLives) return undefined;
    // It hops on the spot, since thrust burns fuel even against a ceiling.
    return state.rig.y >= y - TILE / 8 ? Input.Up : Input.None;
  };
}

const hasAboard = (ore: number) => (state: MinerState) => state.cargo.includes(ore);

const hasOreDeep = ({ cargo, rig }: MinerState): boolean => cargo.length > 0 && depthOf(rig) > 2;

function diggingOn(side: Input): Script {
  return (state) => (isHoldFull(state) ? side : undefined);
}

/** Drives to the station and presses a `Buy` bit there, over and over. */
function shopFor(state: MinerState, press: Input): Input {
  if (state.rig.x < (TUNING.station[0] + 0.5) * TILE) return Input.Right;
  return isAtStation(state) && !state.held ? press : Input.None;
}

const unbraked: Script = ({ rig }) =>
  rig.vy > TUNING.safeLanding && depthOf(rig) > 20 ? Input.None : undefined;

/** Takes two unobtanium home, and presses Retire as it stops. The pilot would fetch a third. */
function retiringTooSoon(): Player {
  const planner = new ExpertPlanner();
  const pilot = new MinerPilot({
    plan: (state) =>
      state.relicTiles.length + state.unobtaniumSold === 2
        ? dockAt(state, TUNING.pad[0], 'thoughtSell')
        : planner.plan(state),
    nextPurchase: () => null,
  });
  return {
    act(run) {
      const state = stateOf(minerSim, run);
      if (state.unobtaniumSold !== 2) return pilot.act(state);
      const stopsNow = state.rig.onGround && Math.abs(state.rig.vx) <= TUNING.groundDrag;
      return shopFor(state, Input.None) || (stopsNow ? Buy.retire : Input.None);
    },
  };
}

/** Waits at the station, and retires on this tick. */
function retiringAt(tick: number): Script {
  return (state) =>
    mayRetire(state) ? shopFor(state, state.tick + 1 >= tick ? Buy.retire : Input.None) : undefined;
}

function* takes(): Iterable<Take> {
  yield [{ seed: 0 }, playing((state) => shopFor(state, Buy.fuel)), MINUTE];
  for (let seed = 0; seed < 8; seed++) {
    yield [{ seed }, playing(() => Input.Down), MINUTE];
    yield [{ seed }, playing(wreckedOnce(hasOreDeep)), MINUTE];
    yield [{ seed }, playing(diggingOn(Input.Left)), MINUTE];
    yield [{ seed }, playing(diggingOn(Input.Right)), MINUTE];
    yield [{ seed }, playing(runningDryAt(TILE / 2)), MINUTE];
    yield [{ seed }, playing(runningDryAt(-TILE / 2)), MINUTE];
    yield [{ seed }, playing(unbraked), 5 * MINUTE];
    yield [{ seed }, retiringTooSoon(), 15 * MINUTE];
  }
  yield [{ seed: 0 }, playing(wreckedOnce(hasAboard(tileNamed('trilobite')))), 15 * MINUTE];
  yield [{ seed: 0 }, playing(wreckedOnce(hasAboard(UNOBTANIUM))), 20 * MINUTE];
  yield [{ seed: 0 }, playing(retiringAt(20 * MINUTE)), 21 * MINUTE];
  yield [{ seed: 0 }, playing(retiringAt(20 * MINUTE + 1)), 21 * MINUTE];
}

/** The latest sale, and the trip since. */
function sinceDocking(past: readonly MinerEvent[]): MinerEvent[] {
  return past.slice(past.findLastIndex(({ type }) => type === 'dock'));
}

const oresSold = (past: readonly MinerEvent[]): string[] =>
  sinceDocking(past).flatMap((event) => (event.type === 'score' ? [event.reason] : []));

/** How far below the event before it the latest one is. */
function dropOf(past: readonly MinerEvent[]): number {
  const [from, to] = past.slice(-2);
  return 'at' in from && 'at' in to ? to.at.y - from.at.y : 0;
}

recordMedals<MinerState, MinerEvent>(minerSim, takes(), {
  'first-sale': {
    how: 'is wrecked with its first ore aboard',
    isAt: ({ type }, past) => type === 'wreck' && past.some((event) => event.type === 'collect'),
  },
  'full-hold': {
    how: 'sells four ores from a hold for five',
    isAt: ({ type }, past, { upgrades }) =>
      type === 'sell' && upgrades.cargo === 1 && oresSold(past).length === 4,
  },
  'first-upgrade': {
    how: 'asks for an upgrade without the cash',
    isAt: ({ type }) => type === 'refuse',
  },
  bedrock: {
    how: 'stops at 14 m',
    reaches: 14,
    isAt: (_event, _past, { deepest }) => deepest === 14,
  },
  'trade-up': {
    how: 'digs an ore that is no better than those in its full hold',
    isAt: ({ type }) => type === 'discard',
  },
  assortment: {
    how: 'sells four kinds at once, and has sold five or more in all',
    reaches: 4,
    isAt: ({ type }, past) =>
      type === 'sell' &&
      new Set(oresSold(past)).size === 4 &&
      new Set(past.flatMap((event) => (event.type === 'score' ? [event.reason] : []))).size >= 5,
  },
  'last-drop': {
    how: 'runs dry just above the ground, and sells its full hold',
    isAt: ({ type }, past) =>
      type === 'sell' &&
      oresSold(past).length === 5 &&
      past.some((event) => event.type === 'dry' && event.at.y < 0),
  },
  skydiver: {
    how: 'drops over 30 m and dents its hull',
    isAt: ({ type }, past) => type === 'dent' && dropOf(past) > 31,
  },
  fossil: {
    how: 'is wrecked with a trilobite aboard',
    isAt: ({ type }, past) =>
      type === 'wreck' &&
      sinceDocking(past).some((event) => event.type === 'collect' && event.ore === 'trilobite'),
  },
  jackpot: {
    how: 'sells over $9,000 at once, but not $10,000',
    isAt: (event) => event.type === 'sell' && event.dollars > 9000,
  },
  'hot-hands': {
    how: 'sells ore from the magma, but had a heat shield',
    isAt: ({ type }, past) =>
      type === 'sell' &&
      past.some((event) => event.type === 'collect' && layerAt(event.at.y) === MAGMA),
  },
  retirement: {
    how: 'presses Retire with only two unobtanium sold',
    // The press is refused with no event, so the run is cut at the `dock` of that very tick.
    isAt: ({ type }, _past, state) =>
      type === 'dock' && state.unobtaniumSold === 2 && (state.held & Buy.retire) !== 0,
  },
  'safe-hands': {
    how: 'retires after losing one rig',
    isAt: ({ type }, _past, { lives }) => type === 'retire' && lives === 2,
  },
  'early-bird': {
    how: 'retires one tick late',
    isAt: ({ type }, _past, { tick }) => type === 'retire' && tick === 20 * MINUTE + 1,
  },
});
