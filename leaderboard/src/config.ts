/** The config, and the boards that it describes. */
import * as v from 'valibot';
import { Board, type BoardConfig } from './board.js';
import { OPTION_NAMES, type GameSource } from './games.js';
import type { NamesConfig } from './names.js';
import { isTimeZone, PERIOD_KINDS } from './periods.js';
import { readShape, wholeNumber } from './shape.js';
import { badConfig, SHARED_FIELDS, sharedSettings, type SharedSettings } from './shared-config.js';

export interface Config {
  /** The pages that may use the server. Any, by default. */
  origins?: string[];
  /** By default, a two-minute daily board for each game, named after its tag. */
  boards?: Record<string, BoardConfig>;
  /** For each visitor's address. 3,000 by default, which is enough for a hundred players. */
  requestsPerMinute?: number;
  /**
   * How many proxies stand in front and add to `X-Forwarded-For`. `true` is one, and `false` none.
   * By default, only proxies on this machine are believed.
   */
  proxy?: boolean | number;
  names?: NamesConfig;
  /** Days after a period's end at which its replays are dropped, except those of the top 100. */
  keepReplaysDays?: number;
}

export interface Settings extends SharedSettings {
  boards: ReadonlyMap<string, Board>;
  requestsPerMinute: number;
  keepReplaysDays: number | undefined;
}

export const USUAL_REQUESTS_PER_MINUTE = 3000;

const text = (longest: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.trim(),
    v.nonEmpty('Expected a text'),
    v.maxLength(longest, `Expected at most ${longest} characters`),
    v.regex(/^[\P{Cc}\s]*$/u, 'Expected no control characters'),
  );

const TIME_ZONE = v.pipe(
  text(100),
  v.check(isTimeZone, 'Expected an IANA time zone, such as Europe/Berlin'),
);

/** The game itself checks these. */
const runOption = <Name extends keyof BoardConfig>(): v.GenericSchema<BoardConfig[Name]> =>
  v.custom(() => true);

function configShape(tags: string[]): v.GenericSchema<unknown, Config> {
  const board = v.strictObject({
    game: v.picklist(tags),
    period: v.picklist(PERIOD_KINDS),
    openReplays: v.optional(v.boolean()),
    title: v.optional(text(200)),
    review: v.optional(v.boolean()),
    timeZone: v.optional(TIME_ZONE),
    startsAt: v.optional(text(100)),
    endsAt: v.optional(text(100)),
    contact: v.optional(v.strictObject({ consent: text(1000) })),
    ...v.entriesFromList(['rules', ...OPTION_NAMES], v.optional(runOption<never>())),
    // To a game's element too, an empty seed means any.
    seed: v.optional(
      v.pipe(
        runOption<'seed'>(),
        v.transform((seed) => (seed === null || seed === '' ? undefined : seed)),
      ),
    ),
  });
  const name = v.pipe(
    v.string(),
    v.regex(/^[\w-]{1,64}$/, 'Expected a name of up to 64 letters, digits, - and _'),
  );
  return v.strictObject({
    ...SHARED_FIELDS,
    boards: v.optional(v.pipe(v.record(name, board), v.minEntries(1, 'Expected a board'))),
    requestsPerMinute: v.optional(wholeNumber(1, 1e9)),
    keepReplaysDays: v.optional(wholeNumber(0, 36_500)),
  });
}

function boardOf(name: string, config: BoardConfig, game: GameSource): Board {
  if (config.period !== 'all' && config.seed !== undefined)
    throw badConfig(
      `boards.${name}.seed is only for the period "all"; a day, a week or a month draws its own.`,
    );
  try {
    return new Board(name, game, config);
  } catch (error) {
    throw badConfig(`boards.${name}.${(error as Error).message}`);
  }
}

/** Throws a `RangeError` that names the field at fault. */
export function readConfig(given: unknown, games: ReadonlyMap<string, GameSource>): Settings {
  const tags = [...games.keys()];
  const config = readShape(configShape(tags), given, badConfig);
  const boards: [string, BoardConfig][] = config.boards
    ? Object.entries(config.boards)
    : tags.map((game) => [game, { game, period: 'day', timeLimit: 120 }]);
  return {
    ...sharedSettings(config),
    boards: new Map(
      boards.map(([name, each]) => [name, boardOf(name, each, games.get(each.game)!)]),
    ),
    requestsPerMinute: config.requestsPerMinute ?? USUAL_REQUESTS_PER_MINUTE,
    keepReplaysDays: config.keepReplaysDays,
  };
}
