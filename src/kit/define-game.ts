import type { Game } from '../core/game.js';
import { foldText } from '../core/hash.js';
import { MOST_LIVES } from '../core/options.js';
import { publicGame } from '../core/public-game.js';
import { freshRunState, type RunState, type SimRules } from '../core/sim.js';
import {
  check,
  checkFields,
  FUNCTION,
  OBJECT,
  optional,
  whole,
  type GameDefinition,
  type Rule,
} from './definition.js';
import { worldOf } from './world.js';

declare function structuredClone<Value>(value: Value): Value;
declare const STATE: unique symbol;

/** A game from `defineGame`. It carries the type of its state to `defineArcade`. */
export interface OwnGame<State = unknown, Observation = State> extends Game<Observation, unknown> {
  readonly [STATE]?: State;
}

export type OwnState<State> = RunState & { own: State };

/** Registered, so that a game from one bundle fits the kit of another. */
const PARTS = /* @__PURE__ */ Symbol.for('arcade-elements.own-game');
const TAG: Rule = [
  'a tag name with a hyphen, such as "snake-game"',
  (name) => /^[a-z][a-z\d]*(-[a-z\d]+)+$/.test(String(name)),
];

/** JSON, but for what a structured clone holds and JSON would drop. */
function textOf(state: unknown): string {
  return JSON.stringify(state, (_, value: unknown) => {
    if (value instanceof Map || value instanceof Set) return [...value];
    const isLost =
      typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value));
    return isLost ? String(value) : value;
  });
}

function simOf<State, Observation>(
  definition: GameDefinition<State, Observation>,
): SimRules<OwnState<State>, Observation> {
  const { name, rules, lives = 3, clone = structuredClone, observe } = definition;
  return {
    name,
    rules,
    firstRules: 1,
    lives,
    lastStartStage: 99,
    start(options) {
      const run = freshRunState(options, { rules, lives });
      const own = definition.start(worldOf(run));
      check(`${name}: what start returns`, own, OBJECT);
      return { ...run, own };
    },
    step: (state, input, events) => definition.step(state.own, input, worldOf(state, events)),
    clone: (state) => ({ ...state, luck: { ...state.luck }, own: clone(state.own) }),
    // From a copy, so that nothing which a pilot or a host does to it reaches the run.
    observe: ({ own }) => (observe ? observe(clone(own)) : (clone(own) as unknown as Observation)),
    checksum: ({ own }) => foldText(0, textOf(own)),
  };
}

/** Turns rules into a game with `start` and `verify`, like the built-in ones. */
export function defineGame<State extends object, Observation = State>(
  definition: GameDefinition<State, Observation>,
): OwnGame<State, Observation> {
  checkFields('defineGame: ', definition, {
    name: TAG,
    rules: whole(1),
    lives: optional(whole(1, MOST_LIVES)),
    start: FUNCTION,
    step: FUNCTION,
    observe: optional(FUNCTION),
    clone: optional(FUNCTION),
    pilot: optional(FUNCTION),
  });
  const sim = simOf(definition);
  const game = publicGame(sim, (skill) => {
    if (!definition.pilot) throw new TypeError(`${sim.name} has no pilot.`);
    const pilot = definition.pilot({ skill });
    check(`${sim.name}: the act of what pilot returns`, pilot?.act, FUNCTION);
    return pilot;
  });
  return Object.defineProperty(game, PARTS, {
    value: { sim, hasPilot: Boolean(definition.pilot) },
  });
}

export function partsOf<State>(
  game: OwnGame<State, unknown>,
  caller: string,
): { sim: SimRules<OwnState<State>>; hasPilot: boolean } {
  const parts = Object(game)[PARTS];
  if (!parts) throw new TypeError(`${caller} takes a game that defineGame has returned.`);
  return parts;
}
