import { SKILLS, type Game, type Pilot, type Skill, type Thought } from './game.js';
import type { Input } from './input.js';
import { badOption, checkStartOptions } from './options.js';
import { Tape } from './replay/tape.js';
import { verify } from './replay/verify.js';
import { SimRun, stateOf } from './run.js';
import type { RunState, Sim } from './sim.js';

/** A built-in pilot. It reads the private state, never changes it, and never looks at its `luck`. */
export interface Mind<State, Cell> {
  act(state: Readonly<State>): Input;
  readonly thought: Thought<Cell> | null;
}

/** Joins rules and pilots into a game's headless face. */
export function defineGame<State extends RunState, View, Cell>(
  sim: Sim<State, View>,
  createMind: (skill: Skill) => Mind<State, Cell>,
): Game<View, Cell> {
  return {
    rules: sim.rules,
    start: (options) => new SimRun(sim, sim.start(checkStartOptions(options, sim)), new Tape()),
    verify: (text, options) => verify(sim, text, options),
    pilot(options): Pilot<View, Cell> {
      const skill = options?.skill ?? 'expert';
      if (!SKILLS.includes(skill)) throw badOption('skill', skill, SKILLS.join(' or '));
      const mind = createMind(skill);
      return {
        act: (run) => mind.act(stateOf(sim, run)),
        get thought() {
          return mind.thought;
        },
      };
    },
  };
}
