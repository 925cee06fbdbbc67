import * as v from 'valibot';
import type { Game, Point } from '../core/game.js';
import { foldText } from '../core/hash.js';
import { ANY_BUTTON, LONGEST_POINTER_SIDE, middleOf, pointerIn } from '../core/input.js';
import { MOST_LIVES } from '../core/options.js';
import { publicGame } from '../core/public-game.js';
import { createRunState, type RunState, type SimRules } from '../core/sim.js';
import { check, checkFields, FUNCTION, matching, OBJECT, wholeNumber } from './checks.js';
import type { GameDefinition } from './definition.js';
import { MEDAL_PREFIX, worldOf } from './world.js';

declare function structuredClone<Value>(value: Value): Value;
declare const STATE: unique symbol;

/** A game from `defineGame`. It carries the type of its state to `defineArcade`. */
export interface OwnGame<State = unknown, Observation = State> extends Game<Observation, unknown> {
  readonly [STATE]?: State;
}

/** `custom` is the state that the game's author defines. */
export type KitState<State> = RunState & { custom: State; pointer: Readonly<Point> };

/** Registered, so that a game from one bundle fits the kit of another. */
const INTERNALS = /* @__PURE__ */ Symbol.for('arcade-elements.custom-game');

/** JSON that also keeps maps, sets, bigints and infinities. */
function serialize(state: unknown): string {
  return JSON.stringify(state, (_, value: unknown) => {
    if (value instanceof Map || value instanceof Set) return [...value];
    const isLost =
      typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value));
    return isLost ? String(value) : value;
  });
}

function simOf<State, Observation>(
  definition: GameDefinition<State, Observation>,
): SimRules<KitState<State>, Observation> {
  const { name, rules, lives = 3, clone = structuredClone, observe } = definition;
  const size = definition.pointer && { ...definition.pointer };
  const medals = [...new Set(definition.medals)];
  return {
    name,
    rules,
    firstRules: 1,
    lives,
    lastStartStage: 99,
    pointer: size,
    medals: medals.map((id) => ({
      id,
      watch:
        () =>
        ({ type }) =>
          type === MEDAL_PREFIX + id,
    })),
    start(options) {
      const run = createRunState(options, { rules, lives });
      const pointer = size ? middleOf(size) : { x: 0, y: 0 };
      const custom = definition.start(worldOf(run, pointer, medals));
      check(`${name}: what start returns`, custom, OBJECT);
      return { ...run, custom, pointer };
    },
    step(state, input, events) {
      if (size) state.pointer = pointerIn(input, size) ?? state.pointer;
      // The rules get only what a replay keeps: the buttons, and where the pointer is.
      const buttons = size ? input & ANY_BUTTON : input;
      definition.step(state.custom, buttons, worldOf(state, state.pointer, medals, events));
    },
    clone: (state) => ({ ...state, luck: { ...state.luck }, custom: clone(state.custom) }),
    // From a copy, so that nothing which a pilot or a host does to it reaches the run.
    observe: ({ custom }) =>
      observe ? observe(clone(custom)) : (clone(custom) as unknown as Observation),
    checksum: ({ custom, pointer }) => foldText(0, serialize(size ? [custom, pointer] : custom)),
  };
}

/** Turns rules into a game with `start` and `verify`, like the built-in ones. */
export function defineGame<State extends object, Observation = State>(
  definition: GameDefinition<State, Observation>,
): OwnGame<State, Observation> {
  checkFields('defineGame: ', definition, {
    name: matching(/^[a-z][a-z\d]*(-[a-z\d]+)+$/, 'a tag name with a hyphen, such as "snake-game"'),
    rules: wholeNumber(1),
    lives: v.optional(wholeNumber(1, MOST_LIVES)),
    pointer: v.optional(OBJECT),
    medals: v.optional(v.array(v.unknown(), 'a list of ids')),
    start: FUNCTION,
    step: FUNCTION,
    observe: v.optional(FUNCTION),
    clone: v.optional(FUNCTION),
    pilot: v.optional(FUNCTION),
  });
  if (definition.pointer) {
    const side = wholeNumber(1, LONGEST_POINTER_SIDE);
    checkFields('defineGame: pointer.', definition.pointer, { width: side, height: side });
  }
  for (const id of definition.medals ?? [])
    check(
      'defineGame: each of medals',
      id,
      matching(/^[a-z][\w-]*$/i, 'an id such as "long-tail"'),
    );
  const sim = simOf(definition);
  const game = publicGame(sim, (skill) => {
    if (!definition.pilot) throw new TypeError(`${sim.name} has no pilot.`);
    const pilot = definition.pilot({ skill });
    check(`${sim.name}: the act of what pilot returns`, pilot?.act, FUNCTION);
    return pilot;
  });
  return Object.defineProperty(game, INTERNALS, {
    value: { sim, hasPilot: Boolean(definition.pilot) },
  });
}

export function internalsOf<State>(
  game: OwnGame<State, unknown>,
  caller: string,
): { sim: SimRules<KitState<State>>; hasPilot: boolean } {
  const internals = Object(game)[INTERNALS];
  if (!internals) throw new TypeError(`${caller} takes a game that defineGame has returned.`);
  return internals;
}
