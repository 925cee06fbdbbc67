import { RIVALS, type Game, type Pilot, type Skill, type Thought } from './game.js';
import { checksumOf } from './hash.js';
import { Input } from './input.js';
import { badOption, checkStartOptions } from './options.js';
import { InputLog } from './replay/input-log.js';
import { inspect, verify } from './replay/verify.js';
import { SimRun, stateOf } from './run.js';
import type { RunState, SimRules } from './sim.js';

/** A built-in pilot. It reads the private state, never changes it, and never looks at its `luck`. */
export interface BuiltInPilot<State, Cell> {
  act(state: Readonly<State>): Input;
  readonly thought: Thought<Cell> | null;
}

/** Gives a built-in pilot the public API. */
export function pilotOf<State extends RunState, Observation, Cell>(
  sim: SimRules<State, Observation>,
  pilot: BuiltInPilot<State, Cell>,
): Pilot<Observation, Cell> {
  return {
    act: (run) => pilot.act(stateOf(sim, run)),
    get thought() {
      return pilot.thought;
    },
  };
}

/** A rookie presses nothing in this share of the spells of so many ticks. */
const HESITATION = { percent: 45, ticks: 20 };

function hesitant<Observation, Cell>(pilot: Pilot<Observation, Cell>): Pilot<Observation, Cell> {
  return {
    act(run) {
      const spell = Math.floor(run.tick / HESITATION.ticks);
      const isThinking = (checksumOf([spell, run.seed]) >>> 8) % 100 < HESITATION.percent;
      return isThinking ? Input.None : pilot.act(run);
    },
    get thought() {
      return pilot.thought;
    },
  };
}

/** Joins rules and pilots into a game's headless API. */
export function publicGame<State extends RunState, Observation, Cell>(
  sim: SimRules<State, Observation>,
  createPilot: (skill: Skill, seat: number) => Pilot<Observation, Cell>,
): Game<Observation, Cell> {
  return {
    rules: sim.rules,
    start: (options) => new SimRun(sim, sim.start(checkStartOptions(options, sim)), new InputLog()),
    verify: (text, options) => verify(sim, text, options),
    inspect: (text, options) => inspect(sim, text, options),
    pilot(options) {
      const skill = options?.skill ?? 'expert';
      if (!RIVALS.includes(skill)) throw badOption('skill', skill, RIVALS.join(' or '));
      const seat = options?.seat ?? 0;
      const seats = sim.mostPlayers === 2 ? [0, 1] : [0];
      if (!seats.includes(seat)) throw badOption('seat', seat, seats.join(' or '));
      return skill === 'rookie' ? hesitant(createPilot('basic', seat)) : createPilot(skill, seat);
    },
  };
}
