/** Follows the game's present run: its ticket, whether it counts, and the score that it comes to. */
import { TICKS_PER_SECOND } from '../core/time.js';
import type { RunSummary } from '../shell/contract/events.js';
import type { BoardView, GameOver, Note } from './board.js';
import type { BoardInfo } from './client.js';
import type { GameLink } from './game-link.js';
import type { LabelKey } from './labels.js';
import type { WaitingScore } from './stored.js';
import { hasSettingsOf, type HeldTicket, type Tickets } from './tickets.js';

/** A run this young is begun again when the board's options arrive. Its player loses next to nothing. */
const RESTART_WITHIN_TICKS = 3 * TICKS_PER_SECOND;

type Result = Pick<GameOver, 'replay' | 'score' | 'tick'>;

interface TrackedRun {
  /** As of its last event. */
  summary: RunSummary;
  isResumed: boolean;
  boardAtStart: BoardInfo | undefined;
  entry?: { ticket: HeldTicket; closesAt: string | null };
  /** On a board with no time limit: the run as of its last points within the longest that counts. */
  withinLimit?: Result;
  end?: GameOver;
  /** Its score has been passed on, and the ticket with it. */
  isPassedOn?: boolean;
}

interface TrackerHost {
  board(): BoardInfo | undefined;
  state(): BoardView['state'];
  /** By the server's clock. */
  now(): number;
  needsSignIn(): boolean;
  finished(score: WaitingScore): void;
}

const bad = (label: LabelKey): Note => ({ label, tone: 'bad' });

/** Why the server would refuse a run with these options. `seed` is that of the run's own period. */
function mismatchOf(run: RunSummary, board: BoardInfo, seed: string): LabelKey | undefined {
  const wanted = { ...board, options: { ...board.options, seed } };
  const hasOptions = hasSettingsOf(wanted, { rules: board.rules, options: run });
  if (run.game !== board.game || run.imported || !hasOptions) return 'otherOptions';
  if (run.rules !== board.rules) return 'otherRules';
  return board.anySeed && run.seed.length > board.longestSeed ? 'longSeed' : undefined;
}

export class RunTracker {
  readonly #link: GameLink;
  readonly #tickets: Tickets;
  readonly #host: TrackerHost;
  #run: TrackedRun | undefined;

  constructor(link: GameLink, tickets: Tickets, host: TrackerHost) {
    this.#link = link;
    this.#tickets = tickets;
    this.#host = host;
  }

  /** The ticket of the score that the present run has come to. */
  get finishedTicket(): string | undefined {
    return this.#run?.isPassedOn ? this.#run.entry?.ticket.ticket : undefined;
  }

  /** Whether the present run counts. It is worked out afresh each time, so it cannot go stale. */
  get status(): Note | undefined {
    const [run, board] = [this.#run, this.#host.board()];
    if (!run) return undefined;
    const objection = this.#objectionTo(run);
    if (objection) return bad(objection);
    if (!board) return { label: 'connecting' };
    if (run.end?.score === 0) return { label: 'noScore' };
    if (this.#host.needsSignIn()) return bad('signInFirst');
    if (!run.entry) return this.#tickets.hasFailed ? bad('noTicketYet') : { label: 'connecting' };
    if (!this.#isPastLimit(run, board)) return { label: 'ranked', tone: 'good' };
    const minutes = Math.round(board.longestSeconds / 60);
    return { label: 'pastLimit', values: { minutes, score: run.withinLimit?.score ?? 0 } };
  }

  /** Whether the run that the title screen's Play would begin counts. */
  get nextRun(): Note | undefined {
    const [game, board, state] = [this.#link.state, this.#host.board(), this.#host.state()];
    if (game?.phase !== 'title') return undefined;
    if (this.#tickets.refusal === 'banned') return bad('banned');
    if (state === 'noBoard') return bad('noBoard');
    if (!board) return state === 'loading' ? { label: 'connecting' } : bad('nextOffline');
    if (board.state !== 'open') return bad(board.state === 'ended' ? 'nextOver' : 'nextNotOpen');
    const mismatch = mismatchOf(game.run, board, board.options.seed);
    if (mismatch) return bad(mismatch === 'otherOptions' ? 'nextOtherOptions' : mismatch);
    if (this.#host.needsSignIn()) return bad('signInFirst');
    if (this.#tickets.hasSpareFor(board)) return { label: 'nextRanked', tone: 'good' };
    return this.#tickets.hasFailed ? bad('nextOffline') : { label: 'connecting' };
  }

  begin(summary: RunSummary, isResumed: boolean): void {
    this.leave();
    this.#run = { summary, isResumed, boardAtStart: this.#host.board() };
    this.update();
    if (summary.player === 'human') this.#tickets.request();
  }

  scored(summary: RunSummary): void {
    const [run, board] = [this.#run, this.#host.board()];
    if (!run) return;
    run.summary = summary;
    const { score, tick, timeLimit, player } = summary;
    if (timeLimit !== null || player !== 'human') return;
    // The server takes an unfinished run, so playing on past its limit need cost nothing.
    if (!board || tick <= board.longestSeconds * TICKS_PER_SECOND)
      run.withinLimit = { score, tick, replay: this.#link.game?.exportReplay() ?? null };
  }

  end(end: GameOver): void {
    if (this.#run) this.#run.end = end;
    this.update();
  }

  leave(): void {
    const run = this.#run;
    if (run?.entry && !run.isPassedOn) this.#tickets.putBack(run.entry.ticket);
    this.#run = undefined;
  }

  /** Call it whenever the game, the board or the tickets have changed. */
  update(): void {
    const [run, board] = [this.#run, this.#host.board()];
    if (!run || !board || run.isPassedOn) return;
    if (this.#shouldRestart(run, board)) return this.#link.restart();
    if (this.#objectionTo(run)) return;
    const ticket = run.entry ? undefined : this.#tickets.take(board);
    if (ticket) {
      run.entry = { ticket, closesAt: board.closesAt };
      this.#tickets.request();
    }
    this.#passOn(run, board);
  }

  #passOn(run: TrackedRun, board: BoardInfo): void {
    if (!run.end || !run.entry) return;
    const result = this.#isPastLimit(run, board) ? run.withinLimit : run.end;
    if (!result?.replay || result.score <= 0) return;
    const { ticket, takenAt, expiresAt } = run.entry.ticket;
    run.isPassedOn = true;
    this.#host.finished({
      ticket,
      closesAt: run.entry.closesAt,
      replay: result.replay,
      score: result.score,
      sendableAt: takenAt + Math.ceil((1000 * result.tick) / TICKS_PER_SECOND),
      expiresAt: Date.parse(expiresAt),
    });
  }

  /** What keeps a run off the board, however long its player waits. */
  #objectionTo(run: TrackedRun): LabelKey | undefined {
    const [board, state] = [this.#host.board(), this.#host.state()];
    const { entry, boardAtStart, summary } = run;
    if (this.#latest(run).player !== 'human' || (!run.end && this.#link.game?.ai)) return 'byAi';
    if (this.#tickets.refusal === 'banned') return 'banned';
    if (state === 'noBoard') return 'noBoard';
    if (!board) return state === 'loading' ? undefined : 'noTicket';
    if (!entry && board.state === 'ended') return 'over';
    if (!entry && [board, boardAtStart].some((each) => each?.state === 'upcoming'))
      return 'notOpen';
    if (run.isResumed) return 'otherOptions';
    const isOfEarlierPeriod = entry && entry.closesAt !== board.closesAt;
    const mismatch = mismatchOf(
      summary,
      board,
      (isOfEarlierPeriod ? entry.ticket : board).options.seed,
    );
    if (mismatch) return mismatch === 'otherOptions' && !boardAtStart ? 'noTicket' : mismatch;
    if (entry) return Date.parse(entry.ticket.expiresAt) > this.#host.now() ? undefined : 'expired';
    return boardAtStart && boardAtStart.closesAt !== board.closesAt ? 'noTicket' : undefined;
  }

  #shouldRestart(run: TrackedRun, board: BoardInfo): boolean {
    const { game, state } = this.#link;
    const isYoung = !run.isResumed && this.#latest(run).tick <= RESTART_WITHIN_TICKS;
    if (!isYoung || run.end || game?.phase !== 'playing' || state?.coveredBy) return false;
    const before = run.boardAtStart;
    const isNews = !before || before.closesAt !== board.closesAt || !hasSettingsOf(board, before);
    const objection = this.#objectionTo(run);
    return isNews && (objection === 'otherOptions' || objection === 'noTicket');
  }

  #isPastLimit(run: TrackedRun, { options, longestSeconds }: BoardInfo): boolean {
    return options.timeLimit === null && this.#latest(run).tick > longestSeconds * TICKS_PER_SECOND;
  }

  #latest(run: TrackedRun): RunSummary {
    return run.end ?? this.#link.state?.run ?? run.summary;
  }
}
