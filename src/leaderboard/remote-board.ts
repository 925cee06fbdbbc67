import { BoardLoader } from './board-loader.js';
import type { Board, BoardHost, BoardView, FormValues, NameForm, Note, Place } from './board.js';
import type { Answer, BoardInfo, Client } from './client.js';
import type { GameEvent, GameLink } from './game-link.js';
import type { LabelKey } from './labels.js';
import { isSameName, tidyName } from './names.js';
import { Players } from './players.js';
import { Retry } from './retry.js';
import { RunTracker } from './run-tracker.js';
import { ScoreQueue } from './score-queue.js';
import type { WaitingScore } from './stored.js';
import { Tickets } from './tickets.js';

/** By the server's code, why a score is lost. */
const REFUSALS = new Map<string, LabelKey>([
  ['ticket-expired', 'tooLate'],
  ['banned', 'banned'],
  ['removed', 'removed'],
  ['other-options', 'boardChanged'],
]);

function titleOf(board: BoardInfo | undefined): LabelKey {
  if (board?.state === 'ended') return 'endedTitle';
  // A contest with dates is neither today's nor of all time.
  if (!board || board.state === 'upcoming' || (board.period === 'all' && board.endsAt))
    return 'title';
  return `${board.period}Title`;
}

/** A server's board. It joins the tables, the tickets, the present run and the waiting scores. */
export class RemoteBoard implements Board {
  readonly #client: Client;
  readonly #link: GameLink;
  readonly #host: BoardHost;
  readonly #players: Players;
  readonly #loader: BoardLoader;
  readonly #tickets: Tickets;
  readonly #tracker: RunTracker;
  readonly #queue: ScoreQueue;
  /** With back-off, since two instances of a server might disagree for good. */
  readonly #recheck = new Retry(() => this.#loader.invalidate());
  #isStopped = true;
  /** The last run's score, if it beat nothing. It is held in case it is someone else's. */
  #notBetter: WaitingScore | undefined;
  /** The ticket of a score that is known not to be the last player's. */
  #ticketOfOther: string | undefined;
  /** The server's answer to a score, which stands in for its row until the tables have caught up. */
  #answer: Place | undefined;
  #hasEntered = false;
  /** The runs that this page has sent and that wait for review. */
  readonly #heldIds = new Set<string>();
  /** What became of a score that is not in this period's table. */
  #notice: Note | undefined;

  constructor(client: Client, link: GameLink, host: BoardHost) {
    this.#client = client;
    this.#link = link;
    this.#host = host;
    const isActive = (): boolean => !this.#isStopped && !host.isPageHidden();
    const token = (): string => (this.#board?.needsToken === false ? '' : host.token());
    this.#players = new Players(link, client.address, token);
    this.#loader = new BoardLoader(client, {
      isWanted: isActive,
      own: {
        entryId: () => this.#ownId,
        held: () => this.#held,
        ranked: (place) => this.#ranked(place),
      },
      described: (board) => this.#described(board),
      loaded: (isCurrent) => {
        if (isCurrent) this.#answer = undefined;
        // Another tab may have found a held run first, and stored it as the player's entry.
        const place = this.#ownPlace;
        if (place && this.#heldIds.has(place.id))
          this.#ranked({ id: place.id, rank: place.rank, score: place.score });
        this.#update();
      },
    });
    this.#tickets = new Tickets(client, {
      credentials: () => (this.#board?.needsToken && !token() ? {} : this.#players.credentials),
      // Only a game that has loaded can say where its players are stored.
      isWanted: () =>
        isActive() && link.game !== undefined && (this.#board?.state ?? 'open') === 'open',
      answered: () => this.#ticketAnswered(),
    });
    this.#tracker = new RunTracker(link, this.#tickets, {
      board: () => this.#board,
      state: () => this.#loader.state,
      now: () => client.now,
      needsSignIn: () =>
        this.#tickets.refusal === 'unauthorized' || (!!this.#board?.needsToken && !token()),
      finished: (score) => {
        this.#offer(score);
        // The entry that it did not beat may have been hidden since the last refresh.
        if (this.#notBetter) this.#loader.invalidate();
      },
    });
    this.#queue = new ScoreQueue(client, link, this.#players, {
      changed: () => host.changed(),
      accepted: (score, answer) => this.#accepted(score, answer),
      refused: (code) => this.#refused(code),
    });
    this.#followRunInProgress();
  }

  get view(): BoardView {
    const board = this.#board;
    const waiting = this.#formScore;
    const best = this.#notBetter && !waiting ? this.#bestIn(this.#notBetter.closesAt) : undefined;
    return {
      ...this.#loader.tables.viewFor(board),
      title: titleOf(board),
      state: this.#loader.state,
      ownId: this.#ownId,
      next: this.#loader.next,
      nextRun: this.#tracker.nextRun,
      status: this.status,
      result: this.#notice ?? this.#result,
      form: waiting && this.#formFor(waiting),
      unbeatenPlayer: best && !this.#players.hasAccount ? this.#likelyName : undefined,
    };
  }

  get status(): Note | undefined {
    const ticket = this.#tracker.finishedTicket;
    const status = this.#tracker.status;
    // Once a score has been entered or dropped, the result says all that there is to say.
    const isSettled = ticket && this.#queue.all.every((score) => score.ticket !== ticket);
    return isSettled && status?.label !== 'expired' ? undefined : status;
  }

  refresh(): void {
    this.#isStopped = false;
    this.#loader.refresh();
    this.#tickets.ensure(this.#board);
    void this.#queue.send();
  }

  stop(): void {
    this.#isStopped = true;
    this.#recheck.cancel();
    for (const part of [this.#loader, this.#tickets, this.#queue]) part.stop();
  }

  hear(event: GameEvent): void {
    if (event.type === 'gamestart') {
      this.#forgetLastScore();
      this.#tracker.begin(event.detail, event.detail.tick > 0);
      if (this.#loader.state !== 'shown' && event.detail.player === 'human') this.#loader.refresh();
    } else if (event.type === 'score') {
      this.#tracker.scored(event.detail);
    } else if (event.type === 'gameover') {
      this.#hasEntered = false;
      this.#tracker.end(event.detail);
    } else if (event.type === 'phasechange' && this.#link.isAtTitle(event.detail.phase)) {
      this.#notBetter = undefined;
      this.#tracker.leave();
    }
  }

  gameReplaced(): void {
    this.#followRunInProgress();
    if (this.#isStopped) return;
    this.#tickets.ensure(this.#board);
    void this.#queue.send();
    if (this.#held.length > 0) this.#loader.invalidate();
    // A failure is made good by the next refresh.
    const changed = (): void => this.#host.changed();
    void this.#loader.tables.addNeighbours(this.#ownId).then(changed, changed);
  }

  gameChanged(): void {
    this.#tracker.update();
  }

  tokenChanged(): void {
    if (this.#isStopped) return;
    this.#tickets.request();
    this.#queue.tokenChanged();
  }

  submit(values: FormValues): void {
    const score = this.#formScore;
    if (score && !this.#formFor(score).isSending) this.#queue.submit(score, values);
  }

  discard(): void {
    const score = this.#formScore;
    if (score) this.#queue.remove(score);
    if (this.#notBetter) this.#offer(this.#notBetter);
  }

  enterAsOther(): void {
    if (!this.#notBetter) return;
    this.#queue.put(this.#notBetter);
    this.#ticketOfOther = this.#notBetter.ticket;
    this.#forgetLastScore();
  }

  replayOf(id: string): Promise<string> {
    return this.#client.replay(id);
  }

  get #board(): BoardInfo | undefined {
    return this.#loader.board;
  }

  get #ownId(): string | undefined {
    return this.#board && this.#players.entryIn(this.#board.closesAt);
  }

  get #held(): ReturnType<Players['heldIn']> {
    return this.#board ? this.#players.heldIn(this.#board.closesAt) : [];
  }

  /** The last player's place, for as long as the present table has it. */
  get #ownPlace(): Place | undefined {
    const { rows } = this.#loader.tables.viewFor(this.#board);
    const ownId = this.#ownId;
    return [this.#answer, ...rows].find((place) => place && place.id === ownId);
  }

  /** Whoever last gave a name, even if their score has not got through yet. */
  get #likelyName(): string {
    const named = this.#queue.all.filter((score) => !this.#queue.needsPlayer(score));
    return named.at(-1)?.name ?? this.#players.lastName;
  }

  get #result(): Note | undefined {
    const place = this.#hasEntered && this.#ownPlace;
    if (place)
      return { label: 'placed', values: { rank: place.rank, score: place.score }, tone: 'good' };
    const score = this.#notBetter && this.#bestIn(this.#notBetter.closesAt);
    return score ? { label: 'notBetter', values: { score } } : undefined;
  }

  /** The score that the form is for: one that needs its player, or else one on its way. */
  get #formScore(): WaitingScore | undefined {
    const newestFirst = this.#queue.all.reverse();
    const needy = newestFirst.find((score) => this.#queue.needsPlayer(score));
    return needy ?? (this.#notBetter ? undefined : newestFirst[0]);
  }

  #formFor(score: WaitingScore): NameForm {
    const fault = this.#queue.faultOf(score);
    return {
      id: score.ticket,
      score: score.score,
      name: score.name ?? (score.ticket === this.#ticketOfOther ? '' : this.#likelyName),
      isSending: score.name !== undefined && (!fault || fault === 'sendingSoon'),
      fault,
      consent: this.#board?.contact?.consent,
      renameFrom: (typed) => {
        const players = this.#players;
        const hasEntry = score.closesAt === this.#board?.closesAt && this.#ownPlace;
        if (players.hasAccount || !hasEntry || !tidyName(typed)) return undefined;
        const others = this.#queue.all.filter(({ ticket }) => ticket !== score.ticket);
        return players.knownKey(typed, others) ? undefined : players.lastName;
      },
    };
  }

  /** The likely player's best in a period, on the board or on its way there. */
  #bestIn(closesAt: string | null): number {
    const name = this.#likelyName;
    const isTheirs = (other: string): boolean =>
      this.#players.hasAccount || isSameName(name, other);
    const onItsWay = this.#queue.all.filter(
      (each) =>
        each.closesAt === closesAt && !this.#queue.needsPlayer(each) && isTheirs(each.name!),
    );
    const isOnBoard = closesAt === this.#board?.closesAt && isTheirs(this.#players.lastName);
    const entered = isOnBoard ? (this.#ownPlace?.score ?? 0) : 0;
    return Math.max(entered, ...onItsWay.map(({ score }) => score));
  }

  /** Of a period's scores that have no name yet, only the best waits. A named one is never withdrawn. */
  #offer(score: WaitingScore): void {
    const unnamed = this.#queue.all.find(
      ({ name, closesAt }) => name === undefined && closesAt === score.closesAt,
    );
    const isBetter = score.score > Math.max(this.#bestIn(score.closesAt), unnamed?.score ?? 0);
    this.#notBetter = isBetter ? undefined : score;
    if (!isBetter) return;
    this.#queue.put(score);
    if (unnamed) this.#queue.remove(unnamed);
  }

  #forgetLastScore(): void {
    this.#notBetter = this.#notice = undefined;
    this.#hasEntered = false;
  }

  #followRunInProgress(): void {
    const state = this.#link.state;
    if (state && this.#link.hasPersonsRun) this.#tracker.begin(state.run, state.isResumed);
    else this.#tracker.leave();
  }

  #described(board: BoardInfo): void {
    if (this.#isStopped) return;
    const { seed, ...rest } = board.options;
    const hasSeed = !board.anySeed && board.state !== 'upcoming';
    this.#link.setOptions(hasSeed ? { seed, ...rest } : rest, hasSeed && board.period === 'day');
    this.#tickets.ensure(board);
    void this.#queue.send();
    this.#update();
  }

  #ticketAnswered(): void {
    if (this.#board && this.#tickets.contradicts(this.#board)) this.#recheck.schedule();
    else this.#recheck.reset();
    this.#update();
  }

  #accepted({ closesAt }: WaitingScore, answer: Answer): void {
    if ('held' in answer) {
      this.#heldIds.add(answer.id);
      this.#notice = { label: 'held', values: { score: answer.score } };
      return this.#loader.invalidate();
    }
    const isPresent = !this.#board || closesAt === this.#board.closesAt;
    this.#notice = isPresent ? undefined : { label: 'placedEarlier', tone: 'good' };
    if (isPresent) [this.#answer, this.#hasEntered] = [answer, true];
    this.#loader.invalidate();
    this.#host.submitted(answer);
  }

  /** A run that was held has turned up in the table. */
  #ranked(place: Place): void {
    this.#players.rememberEntry(this.#players.credentials, place, this.#board!.closesAt);
    if (!this.#heldIds.delete(place.id)) return;
    if (this.#notice?.label === 'held' && this.#notice.values?.score === place.score)
      [this.#notice, this.#answer, this.#hasEntered] = [undefined, place, true];
    this.#host.submitted(place);
  }

  #refused(code: string): void {
    if (code === 'banned') this.#tickets.refusal = code;
    // With `ticket-used`, an earlier try got through under another name, and only its answer was lost.
    if (code !== 'ticket-used')
      this.#notice = { label: REFUSALS.get(code) ?? 'refused', tone: 'bad' };
    this.#loader.invalidate();
  }

  #update(): void {
    if (this.#isStopped) return;
    this.#tracker.update();
    if (this.#notBetter) this.#offer(this.#notBetter);
    this.#host.changed();
  }
}
