/** What the admin page shows, and what its buttons do. */
import {
  PAGE_SIZE,
  type AdminBoard,
  type AdminEntries,
  type AdminEntry,
  type List,
} from '../src/admin-answers.js';
import { WrongToken, type Action, type Ban, type Client, type Draw, type Place } from './client.js';

/** Milliseconds for which presses are ignored after a change, since the next row may now be under the finger. */
const SETTLING = 500;

const DONE: Record<Action, (name: string) => string> = {
  approve: (name) => `Approved the run of ${name}.`,
  hide: (name) => `Hid the run of ${name}. It is now under Hidden.`,
  show: (name) => `Put the run of ${name} back.`,
  ban: (name) => `Banned ${name}.`,
  unban: (name) => `Lifted the ban on ${name}.`,
  erase: (name) => `Erased ${name}.`,
};

interface Choice extends Place {
  /** With none, the held runs are shown if there are any. */
  list?: List;
  offset: number;
  search: string;
}

export interface View extends Required<Choice>, AdminEntries {
  boards: AdminBoard[];
  draws: Draw[];
  bans: Ban[];
}

export type Dialog =
  | { kind: 'watch'; entry: AdminEntry; game: string; replay: string }
  | { kind: 'erase'; entry: AdminEntry };

export const boardOf = ({ boards, board }: View): AdminBoard =>
  boards.find(({ name }) => name === board) ?? boards[0];

function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The newest period that has held runs, or else the present one. */
function firstPlaceIn(boards: AdminBoard[]): Place {
  const board = boards.find(({ periods }) => periods.some(({ held }) => held)) ?? boards[0];
  const { date } = board.periods.find(({ held }) => held) ?? board.periods[0];
  return { board: board.name, date };
}

async function viewOf(client: Client, given?: Partial<Choice>): Promise<View> {
  const boards = await client.boards();
  const named = boards.filter(({ name }) => name === given?.board);
  const choice = {
    ...firstPlaceIn(named.length ? named : boards),
    offset: 0,
    search: '',
    ...given,
  };
  const { periods } = boards.find(({ name }) => name === choice.board) ?? boards[0];
  const hasHeld = periods.some(({ date, held }) => date === choice.date && held);
  const list = choice.list ?? (hasHeld ? 'held' : 'ranked');
  const [page, found, draws, bans] = await Promise.all([
    client.entries(choice, list, choice.offset),
    choice.search ? client.search(choice, choice.search) : undefined,
    client.draws(choice),
    client.bans(),
  ]);
  if (page.entries.length === 0 && choice.offset > 0)
    return viewOf(client, { ...choice, offset: choice.offset - PAGE_SIZE });
  return { ...choice, list, ...page, entries: found ?? page.entries, boards, draws, bans };
}

export class AdminState {
  view: View | undefined;
  dialog: Dialog | undefined;
  message: { text: string; isError: boolean; isDraw?: boolean } | undefined;
  isBusy = false;
  readonly #changed: () => void;
  #client: Client | undefined;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  signIn(client: Client): void {
    this.#client = client;
    this.#run(async () => void (this.view = await viewOf(client)));
  }

  signOut(): void {
    this.#client = this.view = this.dialog = this.message = undefined;
    this.#changed();
  }

  /** What is left out of `choice` is chosen afresh. */
  go(choice: Partial<Choice>): void {
    this.#run(async (client) => void (this.view = await viewOf(client, choice)));
  }

  refresh(): void {
    this.#run((client) => this.#reload(client));
  }

  act(action: Action, target: string, name: string): void {
    this.#change(async (client) => {
      this.dialog = undefined;
      await client.act(action, target);
      return DONE[action](name);
    });
  }

  draw(minScore: number, winners: number): void {
    this.#change(async (client) => {
      const drawn = await client.draw(this.view!, minScore, winners);
      return `Drew ${drawn.winners.length} of ${drawn.candidates}.`;
    }, true);
  }

  watch(entry: AdminEntry, game: string): void {
    this.#run(async (client) => {
      this.dialog = { kind: 'watch', entry, game, replay: await client.replay(entry.id) };
    });
  }

  askToErase(entry: AdminEntry): void {
    this.#run(async () => void (this.dialog = { kind: 'erase', entry }));
  }

  saveReplay({ id }: AdminEntry): void {
    this.#run(async (client) => download(`replay-${id}.txt`, new Blob([await client.replay(id)])));
  }

  saveExport(): void {
    const { board, date } = this.view!;
    this.#run(async (client) =>
      download(`${board}-${date ?? 'all'}.csv`, await client.csv({ board, date })),
    );
  }

  closeDialog(): void {
    this.dialog = undefined;
    this.#changed();
  }

  dismissMessage(): void {
    this.message = undefined;
    this.#changed();
  }

  async #reload(client: Client): Promise<void> {
    const { board, date, list, offset, search } = this.view!;
    this.view = await viewOf(client, { board, date, list, offset, search });
  }

  /** The lists are read again after a refusal too, which may mean that someone else has changed them. */
  #change(work: (client: Client) => Promise<string>, isDraw = false): void {
    this.#run(async (client) => {
      const text = await work(client).catch(async (error: unknown) => {
        await this.#reload(client).catch(() => {});
        throw error;
      });
      await this.#reload(client).catch((error: Error) => {
        throw new Error(`${text} The list could not be read again: ${error.message}`);
      });
      this.message = { text, isError: false, isDraw };
      this.#changed();
      await new Promise((resolve) => setTimeout(resolve, SETTLING));
    });
  }

  /** One thing at a time, so that no late answer replaces a newer one. */
  #run(work: (client: Client) => Promise<void>): void {
    if (!this.isBusy && this.#client) {
      this.isBusy = true;
      this.message = undefined;
      work(this.#client)
        .catch((error: Error) => {
          if (error instanceof WrongToken) this.signOut();
          this.dialog = undefined;
          this.message = { text: error.message, isError: true };
        })
        .finally(() => {
          this.isBusy = false;
          if (!this.#client) this.view = this.dialog = undefined;
          this.#changed();
        });
    }
    // Also when the press is ignored, to put a menu back to what is shown.
    this.#changed();
  }
}
