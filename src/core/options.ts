/**
 * The table of run options. Attributes, validation, event details, record keys, the replay header
 * and the server's checks all follow from it.
 */
import { PACES, type RunOptionValues, type StartOptions } from './game.js';

/** No replay of a built-in game was ever recorded under rules 1. */
const FIRST_KEPT_RULES = 2;
export const MOST_LIVES = 9;
/** In seconds. */
export const TIME_LIMITS = { least: 10, most: 3600 } as const;

/** What the table needs to know of a game. */
export interface GameLimits {
  readonly lastStartStage: number;
  /** The lives that a run starts with, unless its options say otherwise. */
  readonly lives: number;
  /** 1 unless told. */
  readonly mostPlayers?: number;
  /** For a game that plays a host's levels: their clean form, or a `RangeError`. */
  readLevels?(text: string): string;
}

export type OptionName = keyof RunOptionValues;
export type OptionValue = RunOptionValues[OptionName];

/** A `whole` option whose `usual` is `null` may be `null`. */
export type RunOption =
  | { kind: 'seed'; usual: string }
  | { kind: 'word'; usual: string; words: readonly string[] }
  | { kind: 'whole'; usual: number | null; least: number; most: number }
  | { kind: 'levels'; usual: null };

/** In the order of the replay header, which is a stored format. `players` is stored with the inputs. */
export function optionTable({
  lastStartStage,
  lives,
  mostPlayers = 1,
}: GameLimits): Record<OptionName, RunOption> {
  return {
    seed: { kind: 'seed', usual: '' },
    pace: { kind: 'word', usual: PACES[0], words: PACES },
    startStage: { kind: 'whole', usual: 1, least: 1, most: lastStartStage },
    startLives: { kind: 'whole', usual: lives, least: 1, most: MOST_LIVES },
    timeLimit: { kind: 'whole', usual: null, ...TIME_LIMITS },
    levels: { kind: 'levels', usual: null },
    players: { kind: 'whole', usual: 1, least: 1, most: mostPlayers },
  };
}

export const OPTION_NAMES = Object.keys(
  optionTable({ lastStartStage: 1, lives: 1 }),
) as OptionName[];

/** The options that make a run a round with a record of its own, as a record's key names and orders them. */
export const ROUND_OPTIONS = {
  timeLimit: 'time',
  startLives: 'lives',
  levels: 'levels',
  players: 'players',
} as const;

/** Builds a value for each option, in the table's order. */
export function mapOptions(
  game: GameLimits,
  valueOf: (option: RunOption, name: OptionName) => OptionValue,
): RunOptionValues {
  const table = optionTable(game);
  const entries = OPTION_NAMES.map((name) => [name, valueOf(table[name], name)]);
  return Object.fromEntries(entries) as RunOptionValues;
}

/** Picks the options out of a state, an event's detail or the settings. */
export function optionsOf(source: RunOptionValues): RunOptionValues {
  const entries = OPTION_NAMES.map((name) => [name, source[name]]);
  return Object.fromEntries(entries) as RunOptionValues;
}

/** A value as an error message should quote it. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  return Object(value) === value ? `a value of type ${typeof value}` : String(value);
}

export function badOption(name: string, value: unknown, allowed: string): RangeError {
  return new RangeError(`${name} must be ${allowed}, not ${describe(value)}.`);
}

function checkWhole(name: string, value: unknown, least: number, most: number): number {
  const isWhole = typeof value === 'number' && Number.isInteger(value);
  if (isWhole && value >= least && value <= most) return value;
  throw badOption(
    name,
    value,
    most > least ? `a whole number from ${least} to ${most}` : `${least}`,
  );
}

export function checkLevels(levels: unknown, game: GameLimits): string | null {
  if (levels === null) return null;
  if (!game.readLevels) throw new RangeError('levels must be null, since this game plays its own.');
  if (typeof levels !== 'string') throw badOption('levels', levels, 'a text');
  return game.readLevels(levels);
}

function checkOption(
  name: string,
  option: RunOption,
  given: unknown,
  game: GameLimits,
): OptionValue {
  if (option.kind === 'seed') {
    if (typeof given === 'string' || Number.isFinite(given)) return String(given);
    throw badOption(name, given, 'a text or a finite number');
  }
  if (given === undefined || given === option.usual) return option.usual;
  if (option.kind === 'levels') return checkLevels(given, game);
  if (option.kind === 'whole') return checkWhole(name, given, option.least, option.most);
  if (typeof given === 'string' && option.words.includes(given)) return given;
  throw badOption(name, given, option.words.join(' or '));
}

/** Fills in the defaults, and throws a `RangeError` for a value that the game does not take. */
export function checkStartOptions(
  options: StartOptions | undefined,
  game: GameLimits & { rules: number; firstRules?: number },
): RunOptionValues & { rules: number } {
  const values = mapOptions(game, (option, name) =>
    checkOption(name, option, options?.[name], game),
  );
  const { rules = game.rules } = options ?? {};
  const oldest = Math.min(game.firstRules ?? FIRST_KEPT_RULES, game.rules);
  return { rules: checkWhole('rules', rules, oldest, game.rules), ...values };
}
