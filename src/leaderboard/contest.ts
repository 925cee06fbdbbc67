import type * as v from 'valibot';
import type { Standing } from '../shell/contract/events.js';
import { Refused, type BoardInfo, type Client } from './client.js';
import type { GameLink } from './game-link.js';
import type { LabelKey } from './labels.js';
import type { GameOver, Listener, Note, Scoreboard, Standings } from './scoreboard.js';
import { CONTEST, Kept, keptName, PLAYER, randomId, type Unsent } from './stored.js';
import { fetchTables, type Tables } from './tables.js';
import { Tickets } from './tickets.js';

/** By the server's code: refusals that the player can mend, and those that are the end of a score. */
const MENDABLE: Partial<Record<string, LabelKey>> = {
  'bad-name': 'badName',
  'obscene-name': 'obsceneName',
  unauthorized: 'signIn',
  // The server is set up wrongly, which is no fault of the score's.
  'not-found': 'unsent',
  'other-origin': 'unsent',
};
const FINAL: Partial<Record<string, LabelKey>> = { 'ticket-expired': 'tooLate', banned: 'banned' };

/** A server's board. A score is stored from its game over until the server has answered for it. */
export class Contest implements Scoreboard {
  readonly #client: Client;
  readonly #link: GameLink;
  readonly #listener: Listener;
  readonly #name: Kept<{ name: string }>;
  readonly #token: () => string;
  readonly #tickets: Tickets;
  readonly #kept: Kept<v.InferOutput<typeof CONTEST>>;
  #board: BoardInfo | undefined;
  #tables: Tables = { rows: [] };
  #state: Standings['state'] = 'loading';
  #refreshes = 0;
  #note: Note | undefined;
  #isSending = false;
  #fault: LabelKey | undefined;

  constructor(client: Client, link: GameLink, listener: Listener, token: () => string) {
    this.#client = client;
    this.#link = link;
    this.#listener = listener;
    this.#name = keptName(link);
    this.#token = token;
    this.#tickets = new Tickets(client, link);
    this.#kept = new Kept(link, `leaderboard:board:${client.address.href}`, CONTEST);
  }

  get standings(): Standings {
    const board = this.#board;
    const [waiting] = this.#kept.read().unsent;
    const isHandedOver = this.#note?.label === 'ranked' && this.#link.game?.ai;
    return {
      ...this.#tables,
      title: board ? `${board.period}Title` : 'title',
      state: this.#state,
      ownId: this.#ownId,
      resetsIn: board?.closesAt ? Date.parse(board.closesAt) - this.#client.now : undefined,
      note: isHandedOver ? { label: 'byAi' } : this.#note,
      form: waiting && {
        score: waiting.score,
        name: waiting.name ?? this.#name.read().name,
        isSending: this.#isSending,
        fault: this.#fault ?? (waiting.name && !this.#isSending ? 'unsent' : undefined),
      },
    };
  }

  async refresh(): Promise<void> {
    const turn = ++this.#refreshes;
    try {
      const board = (this.#board = await this.#client.board());
      const [tables] = await Promise.all([
        fetchTables(this.#client, board, this.#ownId),
        this.#tickets.renew(board),
      ]);
      if (turn !== this.#refreshes) return;
      [this.#tables, this.#state] = [tables, 'shown'];
      const [waiting] = this.#kept.read().unsent;
      if (waiting?.name && (this.#fault ?? 'unsent') === 'unsent') void this.submit(waiting.name);
    } catch (error) {
      if (turn === this.#refreshes) this.#state = error instanceof Refused ? 'noBoard' : 'offline';
    }
    this.#listener.changed();
  }

  runStarted(run: Standing): void {
    const objection = this.#tickets.begin(run);
    this.#note = objection ? { label: objection } : { label: 'ranked', tone: 'good' };
    // With none, the next run says so.
    if (this.#board && !objection) this.#tickets.renew(this.#board).catch(() => {});
  }

  runEnded({ player, replay, score }: GameOver): void {
    const held = this.#tickets.end();
    if (!held) return;
    this.#note = player === 'human' ? undefined : { label: 'byAi' };
    if (player !== 'human' || !replay) return;
    const { closesAt } = held.board;
    const { unsent } = this.#kept.read();
    const rival =
      unsent.find((each) => each.closesAt === closesAt) ??
      this.#tables.rows.find(({ id }) => id === this.#ownId && closesAt === this.#board?.closesAt);
    if (rival && score <= rival.score) {
      this.#note = { label: 'notBetter', values: { score: rival.score } };
    } else {
      const others = unsent.filter((each) => each !== rival);
      this.#kept.change({ unsent: [...others, { ticket: held.ticket, closesAt, replay, score }] });
      this.#fault = undefined;
    }
  }

  async submit(name: string): Promise<void> {
    const [waiting] = this.#kept.read().unsent;
    if (!waiting || this.#isSending) return;
    const { ticket, replay, closesAt } = waiting;
    this.#replace(waiting, { ...waiting, name });
    [this.#isSending, this.#fault] = [true, undefined];
    this.#listener.changed();
    try {
      const token = this.#token();
      const playerKey = token ? undefined : this.#playerKey();
      const place = await this.#client.submit({ ticket, name, replay, playerKey }, token);
      this.#replace(waiting);
      this.#kept.change({ own: { id: place.id, closesAt } });
      this.#name.change({ name: name.trim() });
      this.#note = {
        label: 'placed',
        values: { rank: place.rank, score: place.score },
        tone: 'good',
      };
      this.#listener.submitted(place);
      void this.refresh();
    } catch (error) {
      this.#fault = error instanceof Refused ? MENDABLE[error.code] : 'unsent';
      if (!this.#fault) this.#giveUp(waiting, (error as Refused).code);
    }
    this.#isSending = false;
    this.#listener.changed();
  }

  discard(): void {
    this.#kept.change({ unsent: this.#kept.read().unsent.slice(1) });
    this.#fault = undefined;
  }

  replayOf(id: string): Promise<string> {
    return this.#client.replay(id);
  }

  get #ownId(): string | undefined {
    const { own } = this.#kept.read();
    return own && own.closesAt === this.#board?.closesAt ? own.id : undefined;
  }

  #giveUp(score: Unsent, code: string): void {
    this.#replace(score);
    // An earlier try got through under another name, and only its answer was lost.
    if (code === 'ticket-used') void this.refresh();
    else this.#note = { label: FINAL[code] ?? 'refused', tone: 'bad' };
  }

  #replace({ ticket }: Unsent, ...by: Unsent[]): void {
    const { unsent } = this.#kept.read();
    this.#kept.change({ unsent: unsent.flatMap((each) => (each.ticket === ticket ? by : each)) });
  }

  #playerKey(): string {
    const kept = new Kept(this.#link, `leaderboard:player:${this.#client.address.origin}`, PLAYER);
    const key = kept.read().key ?? randomId();
    kept.change({ key });
    return key;
  }
}
