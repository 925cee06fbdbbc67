import { createHmac, randomBytes } from 'node:crypto';
import type { ReplayClaims, StartOptions } from 'arcade-elements/headless';
import {
  describeRun,
  OPTION_NAMES,
  optionsOf,
  type GameSource,
  type Rules,
  type RunOptions,
} from './games.js';
import { DAY, MINUTE, periodAt, timeOfDate, type Period, type PeriodKind } from './periods.js';
import { Refusal } from './refusal.js';
import { digestOf } from './secrets.js';

/** In seconds, on a board with no time limit. */
const LONGEST_RUN = 30 * 60;
/** In characters, on a board that takes any seed. */
export const LONGEST_SEED = 200;
/** To pause, give a name and send. */
const TIME_TO_SEND = 10 * MINUTE;

export interface BoardConfig extends Partial<StartOptions> {
  game: string;
  period: PeriodKind;
  /** Replays can be fetched at once, though a player could then copy the leader's. */
  openReplays?: boolean;
  /** Shown on the play page and in its link preview. */
  title?: string;
  /** `false` ranks the runs that a built-in pilot played, and copies, like any other. */
  review?: boolean;
}

/** One contest: a game, its options, and how often it begins afresh. */
export class Board {
  readonly name: string;
  readonly title: string | undefined;
  readonly game: Rules;
  readonly source: GameSource;
  readonly tag: string;
  readonly rules: number;
  readonly kind: PeriodKind;
  readonly takesAnySeed: boolean;
  readonly hasOpenReplays: boolean;
  readonly hasReview: boolean;
  /** Of its present game, rules and options. */
  readonly optionsHash: string;
  readonly #options: RunOptions;

  /** Throws the game's `RangeError` for an option that it does not take. */
  constructor(name: string, source: GameSource, config: BoardConfig) {
    const run = describeRun(source.game, { ...config, seed: config.seed ?? '' });
    this.#options = optionsOf(run);
    this.name = name;
    this.title = config.title;
    this.game = source.game;
    this.source = source;
    this.tag = run.game;
    this.rules = run.rules;
    this.kind = config.period;
    this.takesAnySeed = config.period === 'all' && config.seed === undefined;
    this.hasOpenReplays = config.openReplays ?? this.takesAnySeed;
    this.hasReview = config.review ?? true;
    this.optionsHash = this.hashOf(run);
  }

  /** Runs with equal hashes are ranked together. A seed counts only where the config names it. */
  hashOf(run: ReplayClaims): string {
    const hasOneSeed = this.kind === 'all' && !this.takesAnySeed;
    const options = OPTION_NAMES.map((name) => (name === 'seed' && !hasOneSeed ? null : run[name]));
    return digestOf(JSON.stringify([run.game, run.rules, ...options])).slice(0, 12);
  }

  get longestSeconds(): number {
    return this.#options.timeLimit ?? LONGEST_RUN;
  }

  periodAt(time: number): Period {
    return periodAt(this.kind, time);
  }

  /** The period that holds a day given by a visitor, or else the present one. */
  periodOn(date: string | undefined, now: number): Period {
    const time = date === undefined ? now : timeOfDate(date);
    if (time === undefined) throw new Refusal('bad-request', 'date must be a day, as YYYY-MM-DD.');
    const period = this.periodAt(time);
    if (period.opensAt > now) throw new Refusal('bad-request', 'date is in the future.');
    return period;
  }

  /** Where a period's entries with the present options are stored. */
  tableIn({ key }: Period): { board: string; period: string; options: string } {
    return { board: this.name, period: key, options: this.optionsHash };
  }

  /** Where any seed is taken, this has a fresh one. */
  optionsIn({ key }: Period, secret: string): RunOptions {
    if (this.takesAnySeed) return { ...this.#options, seed: randomBytes(4).toString('hex') };
    if (this.kind === 'all') return this.#options;
    const digest = createHmac('sha256', secret).update(`seed ${this.name} ${key}`).digest('hex');
    return { ...this.#options, seed: digest.slice(0, 12) };
  }

  /** When a ticket issued at this time expires. After that, a day's or a week's winners stand. */
  expiryOf(issuedAt: number): number {
    const closesAt = this.periodAt(issuedAt).closesAt ?? issuedAt + DAY;
    return closesAt + this.longestSeconds * 1000 + TIME_TO_SEND;
  }

  /** With one seed, an open replay could be sent in again by anyone who still has a ticket. */
  opensReplaysOf(periodKey: string, now: number): boolean {
    const opensAt = timeOfDate(periodKey);
    return this.hasOpenReplays || (opensAt !== undefined && now > this.expiryOf(opensAt));
  }
}
