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
import {
  DAY,
  holds,
  isoOf,
  MINUTE,
  periodAt,
  timeOf,
  timeOfDate,
  type Period,
  type PeriodKind,
} from './periods.js';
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
  /** An IANA name, such as `Europe/Berlin`, which the periods follow. UTC by default. */
  timeZone?: string;
  /** An ISO time, in `timeZone` if it has no offset. Before it, the board gives no tickets. */
  startsAt?: string;
  /** The same, for the time from which it gives no more. */
  endsAt?: string;
  /** The form asks for an email address, with a box to tick beside this text. */
  contact?: { consent: string };
}

function timeIn(config: BoardConfig, field: 'startsAt' | 'endsAt', zone: string): number | null {
  const text = config[field];
  const time = text === undefined ? null : timeOf(text, zone);
  if (time !== undefined) return time;
  throw new RangeError(`${field} must be an ISO time, such as 2031-03-05T18:00.`);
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
  readonly timeZone: string;
  readonly startsAt: number | null;
  readonly endsAt: number | null;
  /** What a player agrees to when they leave an address. Without it, the board takes none. */
  readonly consent: string | undefined;
  /** Of its present game, rules and options. */
  readonly optionsHash: string;
  readonly #options: RunOptions;
  /** The last few, because working one out in a time zone is slow beside the rest of a request. */
  #recentPeriods: Period[] = [];

  /** Throws a `RangeError` that begins with the name of the field at fault. */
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
    this.timeZone = config.timeZone ?? 'UTC';
    this.startsAt = timeIn(config, 'startsAt', this.timeZone);
    this.endsAt = timeIn(config, 'endsAt', this.timeZone);
    if ((this.endsAt ?? Infinity) <= (this.startsAt ?? -Infinity))
      throw new RangeError('endsAt must be later than startsAt.');
    this.consent = config.contact?.consent;
    this.optionsHash = this.hashOf(run);
  }

  /** Runs with equal hashes are ranked together. A seed counts only where the config names it. */
  hashOf(run: ReplayClaims): string {
    const hasOneSeed = this.kind === 'all' && !this.takesAnySeed;
    // Hashes are stored, so an option that came later counts only where it is used.
    const options = OPTION_NAMES.filter((name) => name !== 'players' || run.players !== 1).map(
      (name) => (name === 'seed' && !hasOneSeed ? null : run[name]),
    );
    return digestOf(JSON.stringify([run.game, run.rules, ...options])).slice(0, 12);
  }

  get longestSeconds(): number {
    return this.#options.timeLimit ?? LONGEST_RUN;
  }

  /** Milliseconds after a period closes in which a run that began in it can still be sent. */
  get timeToFinish(): number {
    return this.longestSeconds * 1000 + TIME_TO_SEND;
  }

  stateAt(time: number): 'upcoming' | 'open' | 'ended' {
    if (time < (this.startsAt ?? -Infinity)) return 'upcoming';
    return time < (this.endsAt ?? Infinity) ? 'open' : 'ended';
  }

  checkOpen(now: number): void {
    const state = this.stateAt(now);
    if (state === 'upcoming')
      throw new Refusal('not-open', `This board opens at ${isoOf(this.startsAt)}.`);
    if (state === 'ended')
      throw new Refusal('not-open', `This board closed at ${isoOf(this.endsAt)}.`);
  }

  /** The period in which the board ends closes then. */
  periodAt(time: number): Period {
    let period = this.#recentPeriods.find((each) => holds(each, time));
    if (!period) {
      period = periodAt(this.kind, time, this.timeZone);
      this.#recentPeriods = [period, ...this.#recentPeriods.slice(0, 3)];
    }
    const { endsAt } = this;
    const isLast = endsAt !== null && holds(period, endsAt - 1);
    return isLast ? { ...period, closesAt: endsAt } : period;
  }

  /**
   * The period that holds a day given by a visitor, or else the present one. That is the first
   * until the board starts, and the last once it has ended.
   */
  periodOn(date: string | undefined, now: number): Period {
    const lastMoment = (this.endsAt ?? Infinity) - 1;
    const present = this.periodAt(Math.min(Math.max(now, this.startsAt ?? now), lastMoment));
    if (date === undefined) return present;
    const time = timeOfDate(date, this.timeZone);
    if (time === undefined) throw new Refusal('bad-request', 'date must be a day, as YYYY-MM-DD.');
    const period = this.periodAt(time);
    if (period.opensAt > now && period.key !== present.key)
      throw new Refusal('bad-request', 'date is in the future.');
    return period;
  }

  /** There is none before the one in which the board starts. */
  periodBefore({ opensAt }: Period): Period | undefined {
    return opensAt > (this.startsAt ?? 0) ? this.periodAt(opensAt - 1) : undefined;
  }

  /** By an entry's `period`. The key `all` names none once the board has another kind. */
  periodNamed(key: string): Period | undefined {
    const time = key === 'all' && this.kind === 'all' ? 0 : timeOfDate(key, this.timeZone);
    return time === undefined ? undefined : this.periodAt(time);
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

  /** When a ticket issued at this time expires. */
  expiryOf(issuedAt: number): number {
    const closesAt = this.periodAt(issuedAt).closesAt ?? Infinity;
    return Math.min(closesAt, this.kind === 'all' ? issuedAt + DAY : Infinity) + this.timeToFinish;
  }

  /** When a period's last tickets expire, and its winners stand. */
  finalAt({ closesAt }: Period): number | null {
    return closesAt === null ? null : closesAt + this.timeToFinish;
  }

  isFinal(period: Period, now: number): boolean {
    return now > (this.finalAt(period) ?? Infinity);
  }

  /** With one seed, an open replay could be sent in again by anyone who still has a ticket. */
  opensReplaysOf(periodKey: string, now: number): boolean {
    const period = this.periodNamed(periodKey);
    return this.hasOpenReplays || (period !== undefined && this.isFinal(period, now));
  }
}
