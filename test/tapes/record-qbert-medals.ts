/** Records DinoQbert's runs for the medal tests: `node --import tsx test/tapes/record-qbert-medals.ts`. */
import { Input } from '../../src/core/input.js';
import { stateOf } from '../../src/core/run.js';
import { qbert, qbertSim } from '../../src/games/qbert/game.js';
import { isDead } from '../../src/games/qbert/sim/colours.js';
import type { QbertEvent } from '../../src/games/qbert/sim/effects.js';
import { cubeBeside, isStanding } from '../../src/games/qbert/sim/hero.js';
import {
  BUTTONS,
  CELLS,
  DIAGONALS,
  hopsBetween,
  neighbour,
  NO_CUBE,
  TOP,
} from '../../src/games/qbert/sim/pyramid.js';
import {
  destinationOf,
  type Disc,
  type EnemyKind,
  type QbertState,
} from '../../src/games/qbert/sim/state.js';
import { recordMedals, type Player, type Take } from './medal-search.js';

const MINUTE = 3600;

/** Chooses each hop. Where it has none to offer, the basic pilot plays. */
type Script = (state: QbertState) => Input | undefined;

function playing(script: Script): Player {
  const pilot = qbert.pilot({ skill: 'basic' });
  return {
    act(run) {
      const state = stateOf(qbertSim, run);
      const input = script(state);
      if (input === undefined) return pilot.act(run);
      return state.phase === 'playing' && isStanding(state.hero) && !state.held
        ? input
        : Input.None;
    },
  };
}

/** It never lands on the summit, which is left for a disc. */
function toward({ hero }: QbertState, goal: number): Input {
  const distance = (heading: (typeof DIAGONALS)[number]): number => {
    const cube = neighbour(hero.cube, heading);
    return cube === NO_CUBE || cube === TOP ? 99 : hopsBetween(cube, goal);
  };
  return BUTTONS[[...DIAGONALS].sort((one, other) => distance(one) - distance(other))[0]];
}

function leap(state: QbertState, disc: Disc | undefined): Input | undefined {
  if (!disc) return undefined;
  if (state.hero.cube !== cubeBeside(disc)) return toward(state, cubeBeside(disc));
  return disc.side === 'left' ? Input.Up : Input.Right;
}

function chase(state: QbertState, kind: EnemyKind): Input | undefined {
  const enemy = state.enemies.find((each) => each.kind === kind);
  return enemy && destinationOf(enemy) !== NO_CUBE
    ? toward(state, destinationOf(enemy))
    : undefined;
}

const hunter: Script = (state) =>
  state.frozenTicks ? chase(state, 'coily') : (chase(state, 'light-ball') ?? chase(state, 'slick'));

const rider: Script = (state) => leap(state, state.discs[0]);

const misjudger: Script = (state) =>
  leap(state, { side: 'left', row: Math.max(state.discs[0].row - 1, 1) });

/** Colours all but the summit and `spared` other rocks, and then rides a disc. */
function summitLast(spared: number): Script {
  return (state) => {
    if (state.cubes[TOP]) return undefined;
    const distance = (cube: number): number => hopsBetween(state.hero.cube, cube);
    const bare = CELLS.map((_, cube) => cube).filter((cube) => cube !== TOP && !state.cubes[cube]);
    if (bare.length <= spared) return rider(state);
    return toward(state, bare.sort((one, other) => distance(one) - distance(other))[0]);
  };
}

/** Does nothing on one stage, until that costs a life. */
function standingStillOn(stage: number): Script {
  let hasDied = false;
  return (state) => {
    hasDied ||= state.phase === 'dying';
    return state.stage === stage && !hasDied ? Input.None : undefined;
  };
}

function* takes(): Iterable<Take> {
  const pilot = (): Player => qbert.pilot({ skill: 'basic' });
  for (let seed = 0; seed < 12; seed++) {
    yield [{ seed }, playing(misjudger), MINUTE / 4];
    yield [{ seed }, playing(summitLast(0)), MINUTE];
    yield [{ seed }, playing(summitLast(1)), MINUTE];
    yield [{ seed, startStage: 17 }, playing(rider), MINUTE / 2];
    yield [{ seed, startStage: 4 }, playing(hunter), MINUTE];
    yield [{ seed }, pilot(), 3 * MINUTE];
  }
  yield [{ seed: 0, startStage: 8 }, qbert.pilot(), 4 * MINUTE];
  yield [{ seed: 0 }, playing(standingStillOn(8)), 10 * MINUTE];
  yield [{ seed: 0 }, qbert.pilot(), 25 * MINUTE];
}

const count = (past: readonly QbertEvent[], type: QbertEvent['type']): number =>
  past.filter((event) => event.type === type).length;

const rocksLeft = ({ cubes, course }: QbertState): number =>
  cubes.filter((colour) => colour !== course.rule.goal).length;

const raptorOf = ({ enemies }: QbertState): QbertState['enemies'][number] | undefined =>
  enemies.find(({ kind }) => kind === 'coily');

const endsRide = ({ type }: QbertEvent, { hero }: QbertState): boolean =>
  type === 'land' && hero.left === hero.cube;

recordMedals<QbertState, QbertEvent>(qbertSim, takes(), {
  'first-stage': {
    how: 'leaves one rock',
    isAt: (_event, _past, state) => rocksLeft(state) === 1,
  },
  'disc-ride': {
    how: 'leaps from the row above the disc',
    isAt: ({ type }, _past, { hero, discs }) =>
      type === 'fall' && CELLS[hero.cube].row === discs[0]?.row - 1,
  },
  freeze: {
    how: 'lets the light ball bounce off the board',
    isAt: (event) => event.type === 'leave' && event.kind === 'light-ball',
  },
  lure: {
    how: 'rides a disc while the raptor is too far behind to follow',
    isAt: (event, _past, state) => endsRide(event, state) && raptorOf(state) !== undefined,
  },
  'extra-life': {
    how: 'stops within 25 points of 8,000',
    isAt: (_event, _past, { score }) => score >= 7975,
  },
  slick: {
    how: 'lets Slick hop off the board',
    isAt: (event) => event.type === 'leave' && event.kind === 'slick',
  },
  'grand-entrance': {
    how: 'lands from a disc with one rock left, and finishes on foot',
    isAt({ type }, past) {
      if (type !== 'stageclear' || count(past, 'board') !== 1) return false;
      const later = past.slice(past.findIndex((event) => event.type === 'board'));
      return later.filter((event) => event.type === 'land' && event.change === 'goal').length === 2;
    },
  },
  'short-tour': {
    how: 'takes 41 hops',
    isAt: ({ type }, past) => type === 'stageclear' && count(past, 'hop') === 41,
  },
  'cold-feet': {
    how: 'lands next to the frozen raptor',
    isAt({ type }, _past, state) {
      const raptor = type === 'land' && state.frozenTicks > 0 && raptorOf(state);
      return raptor ? hopsBetween(raptor.cube, state.hero.cube) === 1 : false;
    },
  },
  'double-lure': {
    how: 'lures the raptor twice, but on different stages',
    reaches: 1,
    isAt: ({ type }, past) => type === 'lure' && count(past, 'lure') === 2,
  },
  puzzler: {
    how: 'clears stage 8, the last where no stomp undoes a rock',
    isAt: (event) => event.type === 'stageclear' && event.cleared === 8,
  },
  revival: {
    how: 'leaves a dead board dead by riding the disc of an odd row',
    isAt: ({ type }, _past, state) =>
      type === 'board' && isDead(state) && CELLS[state.hero.cube].row % 2 === 1,
  },
  flawless: {
    how: 'loses a life on the eighth stage, and then clears it',
    reaches: 7,
    isAt: ({ type }, past) => type === 'stageclear' && count(past, 'stageclear') === 8,
  },
  marathon: {
    how: 'clears 19 stages',
    reaches: 19,
    isAt: ({ type }, past) => type === 'stageclear' && count(past, 'stageclear') === 19,
  },
});
