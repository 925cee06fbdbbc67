import { TOP, type BoardView, type Place, type Row } from './board.js';
import { Refused, type BoardInfo, type Client, type Scores } from './client.js';

const NEIGHBOURHOOD = 3;
const WINNERS = 3;
/** Milliseconds. Final winners change only when the operator hides one. */
const FINAL_WINNERS_FRESH_FOR = 30 * 60_000;

const LAST_TITLES = { day: 'lastDay', week: 'lastWeek', month: 'lastMonth' } as const;

/** These are asked late, because the game whose storage holds them may load meanwhile. */
export interface OwnRuns {
  entryId(): string | undefined;
  /** Those that wait for review, best first. */
  held(): readonly { id: string; score: number }[];
  /** One of those is in the table now. */
  ranked(place: Place): void;
}

function rowsOf(entries: Scores['entries'], hasReplay: boolean): Row[] {
  return entries.map((entry) => ({ ...entry, hasReplay }));
}

/** What a server's board shows: the top, the visitor's neighbours, and the last period's winners. */
export class Tables {
  readonly #client: Client;
  #top: (Scores & { board: BoardInfo }) | undefined;
  #near: { around: string; entries: Scores['entries'] } | undefined;
  #winners: { date: string; fetchedAt: number; last: NonNullable<BoardView['last']> } | undefined;

  constructor(client: Client) {
    this.#client = client;
  }

  /** Empty once the period that they were fetched for is over. */
  viewFor(board: BoardInfo | undefined): Pick<BoardView, 'rows' | 'total' | 'last' | 'ending'> {
    const top = this.#top;
    if (!top || top.board.closesAt !== board?.closesAt) return { rows: [] };
    const near = this.#near?.entries.filter(({ rank }) => rank > TOP) ?? [];
    const last = this.#winners?.last;
    const isFinal = this.#client.now > Date.parse(board.standsAt ?? '');
    const ending = board.state === 'ended' ? { isFinal } : undefined;
    return {
      rows: rowsOf([...top.entries, ...near], board.openReplays || !!ending?.isFinal),
      ending,
      total: top.total,
      last: last?.rows.length ? last : undefined,
    };
  }

  async refresh(board: BoardInfo, own: OwnRuns): Promise<void> {
    const [top] = await Promise.all([
      this.#client.scores({ limit: String(TOP) }),
      this.#refreshWinners(board),
    ]);
    await this.#findHeld(top, own);
    this.#near = await this.#neighbours(top, own.entryId());
    this.#top = { ...top, board };
  }

  /** For an entry that became known after the last refresh. */
  async addNeighbours(ownId: string | undefined): Promise<void> {
    if (this.#top && ownId !== this.#near?.around)
      this.#near = await this.#neighbours(this.#top, ownId);
  }

  async #findHeld(top: Scores, own: OwnRuns): Promise<void> {
    for (const { id, score } of own.held()) {
      const couldBeLower = score <= (top.entries.at(-1)?.score ?? 0);
      const near = couldBeLower ? await this.#neighbours(top, id) : undefined;
      const row = [...top.entries, ...(near?.entries ?? [])].find((each) => each.id === id);
      if (row) return own.ranked({ id, rank: row.rank, score: row.score });
    }
  }

  async #neighbours(
    top: Scores,
    around: string | undefined,
  ): Promise<{ around: string; entries: Scores['entries'] } | undefined> {
    if (!around || top.total <= TOP || top.entries.some(({ id }) => id === around))
      return undefined;
    try {
      const { entries } = await this.#client.scores({ around, limit: String(NEIGHBOURHOOD) });
      return { around, entries };
    } catch (error) {
      if (error instanceof Refused) return { around, entries: [] }; // It is removed, or still held.
      throw error;
    }
  }

  async #refreshWinners({ previous, period, openReplays }: BoardInfo): Promise<void> {
    if (!previous || period === 'all') return void (this.#winners = undefined);
    const [known, now] = [this.#winners, this.#client.now];
    const isKnown = known?.date === previous.date && known.last.isFinal;
    if (isKnown && now - known.fetchedAt < FINAL_WINNERS_FRESH_FOR) return;
    const { entries } = await this.#client.scores({ date: previous.date, limit: String(WINNERS) });
    const isFinal = now > Date.parse(previous.standsAt);
    const title = LAST_TITLES[period];
    const last = { title, isFinal, rows: rowsOf(entries, isFinal || openReplays) } as const;
    this.#winners = { date: previous.date, fetchedAt: now, last };
  }
}
