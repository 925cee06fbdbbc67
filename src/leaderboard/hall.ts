import type * as v from 'valibot';
import { foldText } from '../core/hash.js';
import type { Standing } from '../shell/contract/events.js';
import type { GameLink } from './game-link.js';
import {
  TOP,
  type GameOver,
  type Listener,
  type Note,
  type Scoreboard,
  type Standings,
} from './scoreboard.js';
import { HALL, Kept, keptName, randomId } from './stored.js';

const LONGEST_NAME = 24;
/** Characters: about an hour of play. Ten much longer ones could fill the page's storage. */
const LONGEST_REPLAY = 30_000;

type Kind = Pick<Standing, 'pace' | 'startStage' | 'startLives' | 'timeLimit' | 'levels'>;

/** The top ten of this browser. Each kind of run has its own, as it has its own record. */
export class Hall implements Scoreboard {
  readonly #link: GameLink;
  readonly #listener: Listener;
  readonly #name: Kept<{ name: string }>;
  #waiting: GameOver | undefined;
  #isNameBad = false;
  #ownId: string | undefined;
  #note: Note | undefined;

  constructor(link: GameLink, listener: Listener) {
    this.#link = link;
    this.#listener = listener;
    this.#name = keptName(link);
  }

  get standings(): Standings {
    const waiting = this.#waiting;
    const { entries = [] } = this.#table()?.read() ?? {};
    return {
      title: 'hallTitle',
      state: this.#link.isLoading ? 'loading' : 'shown',
      rows: entries.map(({ replay, ...entry }, at) => ({
        ...entry,
        rank: at + 1,
        hasReplay: !!replay,
      })),
      ownId: this.#ownId,
      note: this.#note,
      form: waiting && {
        score: waiting.score,
        name: this.#name.read().name,
        isSending: false,
        fault: this.#isNameBad ? 'badName' : undefined,
      },
    };
  }

  refresh(): void {
    this.#listener.changed();
  }

  runStarted(): void {
    this.#note = undefined;
  }

  runEnded(run: GameOver): void {
    if (run.player !== 'human' || run.imported || run.score === 0) return;
    const lowest = this.#table(run)?.read().entries[TOP - 1]?.score ?? 0;
    if (run.score <= lowest) this.#note = { label: 'notInHall', values: { score: lowest } };
    // One that still waits for its name gives way only to a better one.
    else if (run.score > (this.#waiting?.score ?? 0)) this.#waiting = run;
  }

  submit(given: string): void {
    const [run, table] = [this.#waiting, this.#table()];
    const name = given
      .replace(/[\s\u200b]+/g, ' ')
      .trim()
      .normalize();
    this.#isNameBad = !name || [...name].length > LONGEST_NAME;
    if (!run || !table || this.#isNameBad) return;
    const { score } = run;
    const replay = run.replay && run.replay.length <= LONGEST_REPLAY ? run.replay : null;
    const entry = { id: randomId(), name, score, replay };
    const entries = [...table.read().entries, entry].sort((one, other) => other.score - one.score);
    table.change({ entries: entries.slice(0, TOP) });
    this.#name.change({ name });
    const rank = entries.indexOf(entry) + 1;
    this.#ownId = entry.id;
    this.#note = { label: 'placed', values: { rank, score }, tone: 'good' };
    this.discard();
    this.#listener.submitted({ id: entry.id, rank, score });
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

  #table(
    kind: Kind | undefined = this.#waiting ?? this.#link.game,
  ): Kept<v.InferOutput<typeof HALL>> | undefined {
    const tag = this.#link.game?.localName;
    if (!kind || !tag) return undefined;
    const { pace, startStage, startLives, timeLimit, levels } = kind;
    const key = `${tag}:hall:${pace}:stage=${startStage}:lives=${startLives}:time=${timeLimit ?? 0}:levels=${levels ? foldText(0, levels) >>> 0 : 0}`;
    return new Kept(this.#link, key, HALL);
  }
}
