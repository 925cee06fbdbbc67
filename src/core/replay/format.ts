/** A replay's fields, in the order of docs/replay-format.md. */
import { PLAYERS, type Player } from '../game.js';
import { LONGEST_LEVELS } from '../levels.js';
import {
  checkStartOptions,
  describe,
  mapOptions,
  OPTION_NAMES,
  optionTable,
  type OptionValue,
  type RunOption,
} from '../options.js';
import type { RunOptions, RunState, SimRules } from '../sim.js';
import { seconds } from '../time.js';
import { Reader, writeNumber, writeText } from './digits.js';
import { seal, unseal } from './envelope.js';
import { ReplayError } from './error.js';
import type { InputLog, InputSpan } from './input-log.js';
import { NEWEST_FORMAT, readInputs, readSeats, writeInputs } from './inputs.js';

const ENDINGS = ['unfinished', 'over', 'ended'] as const;
const FOUR_HOURS = seconds(4 * 3600);

/** What a replay says of itself. Only playing it shows whether its score and ending are true. */
export interface Replay {
  readonly options: Required<RunOptions>;
  readonly player: Player;
  /** `over` is by the rules, and `ended` by `end()` after the last tick. */
  readonly ending: (typeof ENDINGS)[number];
  readonly score: number;
  readonly ticks: number;
  inputs(): Iterable<InputSpan>;
  /** The replay alone, without whatever was pasted around it. */
  readonly text: string;
}

export function endingOf({ over, reason }: RunState): Replay['ending'] {
  if (!over) return 'unfinished';
  return reason === 'ended' ? 'ended' : 'over';
}

/** A word is stored as its place in its list, and `null` as 0 or an empty text. */
function fieldOf(option: RunOption, value: OptionValue): string | number {
  if (option.kind === 'word') return option.words.indexOf(value as string);
  return value ?? (option.kind === 'whole' ? 0 : '');
}

function readOption(reader: Reader, option: RunOption): OptionValue {
  if (option.kind === 'seed') return reader.text();
  if (option.kind === 'levels') return reader.text(LONGEST_LEVELS) || null;
  if (option.kind === 'word') return readOneOf(reader, option.words);
  return reader.number() || (option.usual === null ? null : 0);
}

export function writeReplay(
  sim: SimRules<RunState>,
  state: RunState,
  inputLog: InputLog,
  player: Player,
): string {
  const table = optionTable(sim);
  const options = OPTION_NAMES.filter((name) => name !== 'players').map((name) =>
    fieldOf(table[name], state[name]),
  );
  const result = [
    PLAYERS.indexOf(player),
    ENDINGS.indexOf(endingOf(state)),
    state.score,
    state.tick,
  ];
  const fields = [sim.name, state.rules, ...options, ...result].map((field) =>
    typeof field === 'string' ? writeText(field) : writeNumber(field),
  );
  const { version, text } = writeInputs(inputLog, sim.pointer, state.players);
  return seal(version, fields.join('') + text);
}

function readOptions(reader: Reader, sim: SimRules<RunState>): Required<RunOptions> {
  const rules = reader.number();
  if (rules > sim.rules)
    throw new ReplayError('newer', `its rules (${rules}) are a newer release's`);
  const options = {
    rules,
    ...mapOptions(sim, (option, name) => (name === 'players' ? 1 : readOption(reader, option))),
  };
  try {
    const checked = checkStartOptions(options, sim);
    // Titles and spaces would be stored with the replay, though they are no part of the run.
    if (checked.levels !== options.levels) throw new Error('levels are not in their clean form.');
    return checked;
  } catch (error) {
    throw new ReplayError('damaged', `its ${(error as Error).message.slice(0, -1)}`);
  }
}

function readOneOf<Word>(reader: Reader, words: readonly Word[]): Word {
  const word = words.at(reader.number());
  if (word === undefined) throw new ReplayError('damaged', 'it is damaged');
  return word;
}

/** Checks all that can be checked without playing a tick. Throws only a `ReplayError`. */
export function readReplay(
  sim: SimRules<RunState>,
  pasted: unknown,
  maxTicks = FOUR_HOURS,
): Replay {
  const { version, body, text } = unseal(pasted);
  if (version > NEWEST_FORMAT)
    throw new ReplayError('newer', `its format (${version}) is a newer release's`);
  if (version < 1) throw new ReplayError('damaged', 'it is damaged');
  const reader = new Reader(body);
  const game = reader.text();
  if (game !== sim.name)
    throw new ReplayError('other-game', `it is for another game, ${describe(game.slice(0, 50))}`);
  const replay = {
    options: readOptions(reader, sim),
    player: readOneOf(reader, PLAYERS),
    ending: readOneOf(reader, ENDINGS),
    score: reader.number(),
    ticks: reader.number(),
    text,
  };
  if (replay.ticks > maxTicks)
    throw new ReplayError('too-long', `it has ${replay.ticks} ticks, and the limit is ${maxTicks}`);
  const players = version === 1 ? 1 : readSeats(reader, sim.mostPlayers);
  const inputs = readInputs(version, reader.rest, sim.pointer, players, replay.ticks);
  return { ...replay, options: { ...replay.options, players }, inputs };
}
