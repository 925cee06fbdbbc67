/** What the author of a game writes, and the checks that name a mistake in it. */
import type { Pace, Pilot, Skill } from '../core/game.js';
import type { Input } from '../core/input.js';
import { describe } from '../core/options.js';

/** The run round a game's own state. It is good only during the call that it is given to. */
export interface World {
  readonly seed: string;
  /** The run's own, which for an old replay is lower than the game's. */
  readonly rules: number;
  readonly tick: number;
  readonly stage: number;
  readonly lives: number;
  readonly pace: Pace;
  /** A whole number below `count`, from the seed. */
  random(count: number): number;
  award(points: number, reason: string): void;
  gainLife(): void;
  /** The last one ends the run. */
  loseLife(cause: string): void;
  clearStage(): void;
  win(): void;
  /** Names something that has happened, for the sounds and for `draw`. */
  cue(name: string): void;
}

export interface GameDefinition<State, Observation = State> {
  /** The tag name, such as `snake-game`. */
  name: string;
  /** From 1. Raise it when outcomes change, and keep the old behaviour for a lower `world.rules`. */
  rules: number;
  /** 1 to 9; 3 by default. */
  lives?: number;
  /** Gives plain data. */
  start(world: World): State;
  /** Plays one of 60 ticks a second, by changing `state` in place. */
  step(state: State, input: Input, world: World): void;
  /** What pilots and hosts see. A copy of the state by default. */
  observe?(state: State): Observation;
  /** A structured clone by default. */
  clone?(state: State): State;
  /** Makes a player for one run. */
  pilot?(options: { skill: Skill }): Pilot<NoInfer<Observation>, unknown>;
}

/** What a field must be, in words, and the test of that. */
export type Rule = readonly [allowed: string, holds: (value: unknown) => boolean];

export const FUNCTION: Rule = ['a function', (value) => typeof value === 'function'];
export const TEXT: Rule = ['a text', (value) => typeof value === 'string' && value !== ''];
export const OBJECT: Rule = ['an object', (value) => typeof value === 'object' && value !== null];

export function whole(least: number, most = Number.MAX_SAFE_INTEGER): Rule {
  const range = most < Number.MAX_SAFE_INTEGER ? `from ${least} to ${most}` : `of ${least} or more`;
  return [
    `a whole number ${range}`,
    (value) => Number.isInteger(value) && (value as number) >= least && (value as number) <= most,
  ];
}

export function oneOf(words: readonly string[]): Rule {
  return [`one of ${words.join(', ')}`, (value) => words.includes(value as string)];
}

export function optional([allowed, holds]: Rule): Rule {
  return [allowed, (value) => value === undefined || holds(value)];
}

export function check(name: string, value: unknown, [allowed, holds]: Rule): void {
  if (!holds(value)) throw new TypeError(`${name} must be ${allowed}, not ${describe(value)}.`);
}

/** `path` leads each field's name in a message. */
export function checkFields(path: string, given: object, rules: Record<string, Rule>): void {
  check(
    path.replace(/(\.|: )$/, (end) => (end === '.' ? '' : ': its argument')),
    given,
    OBJECT,
  );
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(rules, name));
  if (unknown)
    throw new TypeError(`${path}${unknown} is unknown. Allowed: ${Object.keys(rules).join(', ')}.`);
  for (const [name, rule] of Object.entries(rules))
    check(path + name, Reflect.get(given, name), rule);
}
