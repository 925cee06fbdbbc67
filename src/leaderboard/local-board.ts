import type { RunOptionValues } from '../core/game.js';
import { foldText } from '../core/hash.js';
import {
  TOP,
  type Board,
  type BoardHost,
  type BoardView,
  type FormValues,
  type GameOver,
  type Note,
  type Row,
} from './board.js';
import type { GameEvent, GameLink } from './game-link.js';
import { tidyName } from './names.js';
import {
  lastName,
  LOCAL_BOARD,
  randomId,
  StoredValue,
  storeLastName,
  type Stored,
} from './stored.js';

const LONGEST_NAME = 24;
/** Characters: about an hour of play. Ten much longer ones could fill the page's storage. */
const LONGEST_REPLAY = 30_000;

/** The top ten of this browser. Each kind of run has its own, as it has its own record. */
export class LocalBoard implements Board {
  readonly #link: GameLink;
  readonly #host: BoardHost;
  #waiting: (GameOver & { id: string }) | undefined;
  #isNameBad = false;
  #ownId: string | undefined;
  /** What became of the last run: an entry, which storage may not have taken, or the score that it did not beat. */
  #outcome: { isLostOnClose: boolean } | { toBeat: number } | undefined;

  constructor(link: GameLink, host: BoardHost) {
    this.#link = link;
    this.#host = host;
  }

  get view(): BoardView {
    const waiting = this.#waiting;
    const { entries = [] } = this.#table()?.read() ?? {};
    const rows = entries.map(({ replay, ...entry }, at) => ({
      ...entry,
      rank: at + 1,
      hasReplay: !!replay,
    }));
    return {
      title: 'hallTitle',
      state: this.#link.isLoading ? 'loading' : 'shown',
      rows,
      ownId: this.#ownId,
      result: this.#resultIn(rows),
      form: waiting && {
        id: waiting.id,
        score: waiting.score,
        name: lastName(this.#link),
        isSending: false,
        fault: this.#isNameBad ? 'badName' : undefined,
      },
    };
  }

  hear(event: GameEvent): void {
    if (event.type === 'gamestart') this.#outcome = undefined;
    if (event.type === 'gameover') this.#offer(event.detail);
  }

  submit({ name: given }: FormValues): void {
    const [run, table] = [this.#waiting, this.#table()];
    const name = tidyName(given);
    this.#isNameBad = !name || [...name].length > LONGEST_NAME;
    if (!run || !table || this.#isNameBad) return;
    const { id, score } = run;
    const replay = run.replay && run.replay.length <= LONGEST_REPLAY ? run.replay : null;
    const entry = { id, name, score, replay };
    const entries = [...table.read().entries, entry].sort((one, other) => other.score - one.score);
    const isStored = table.change({ entries: entries.slice(0, TOP) });
    storeLastName(this.#link, name);
    this.#ownId = id;
    this.#outcome = { isLostOnClose: !isStored && !this.#link.store.isMemoryOnly };
    this.discard();
    this.#host.submitted({ id, rank: entries.indexOf(entry) + 1, score });
  }

  discard(): void {
    this.#waiting = undefined;
    this.#isNameBad = false;
  }

  async replayOf(id: string): Promise<string> {
    const replay = this.#table()
      ?.read()
      .entries.find((entry) => entry.id === id)?.replay;
    if (!replay) throw new Error('The entry has gone.');
    return replay;
  }

  #offer(run: GameOver): void {
    if (run.player !== 'human' || run.imported || run.score === 0) return;
    const lowest = this.#table(run)?.read().entries[TOP - 1]?.score ?? 0;
    if (run.score <= lowest) this.#outcome = { toBeat: lowest };
    // One that still waits for its name gives way only to a better one.
    else if (run.score > (this.#waiting?.score ?? 0)) this.#waiting = { ...run, id: randomId() };
  }

  #resultIn(rows: readonly Row[]): Note | undefined {
    const outcome = this.#outcome;
    if (outcome && 'toBeat' in outcome)
      return { label: 'notInHall', values: { score: outcome.toBeat } };
    const own = rows.find(({ id }) => id === this.#ownId);
    if (!outcome || !own) return undefined;
    const values = { rank: own.rank, score: own.score };
    return outcome.isLostOnClose
      ? { label: 'placedNotKept', values }
      : { label: 'placed', values, tone: 'good' };
  }

  /** With `players="1-2"`, the table follows the player's choice. */
  get #optionsOfGame(): RunOptionValues | undefined {
    const { game, state } = this.#link;
    if (!game) return undefined;
    const players = game.players === '1-2' ? (state?.run.players ?? 1) : game.players;
    const { seed, pace, startStage, startLives, timeLimit, levels } = game;
    return { seed, pace, startStage, startLives, timeLimit, levels, players };
  }

  #table(
    kind: RunOptionValues | undefined = this.#waiting ?? this.#optionsOfGame,
  ): Stored<typeof LOCAL_BOARD> | undefined {
    const tag = this.#link.game?.localName;
    if (!kind || !tag) return undefined;
    const { pace, startStage, startLives, timeLimit, levels, players } = kind;
    const key = `${tag}:hall:${pace}:stage=${startStage}:lives=${startLives}:time=${timeLimit ?? 0}:levels=${levels ? foldText(0, levels) >>> 0 : 0}`;
    return new StoredValue(this.#link, players === 2 ? `${key}:players=2` : key, LOCAL_BOARD);
  }
}
