import type { Standing } from '../shell/contract/events.js';
import type { BoardInfo, Client, Ticket } from './client.js';
import type { GameLink } from './game-link.js';
import type { LabelKey } from './labels.js';

/** Milliseconds. An older one is swapped, so that on a board that never closes no run outlasts its ticket. */
const FRESH_FOR = 60 * 60_000;

interface Held extends Ticket {
  board: BoardInfo;
  takenAt: number;
}

/** Why a run cannot be ranked with a ticket, if it cannot. */
function objectionTo(run: Standing, held: Held | undefined): LabelKey | undefined {
  if (run.player !== 'human') return 'byAi';
  if (!held) return 'noTicket';
  const { board, options, rules } = held;
  const wanted = {
    ...options,
    game: board.game,
    tick: 0,
    ...(board.anySeed && { seed: run.seed }),
  };
  const isOther = Object.entries(wanted).some(([name, value]) => Reflect.get(run, name) !== value);
  if (isOther || run.imported) return 'otherOptions';
  return run.rules === rules ? undefined : 'otherRules';
}

/** Keeps a ticket in hand before each run, so that play never waits for the network. */
export class Tickets {
  readonly #client: Client;
  readonly #link: GameLink;
  #spare: Held | undefined;
  #inPlay: Held | undefined;
  #isFetching = false;

  constructor(client: Client, link: GameLink) {
    this.#client = client;
    this.#link = link;
  }

  /** Gets a spare unless the one in hand is still good, and gives the game its options. */
  async renew(board: BoardInfo): Promise<void> {
    const spare = this.#spare;
    const isGood =
      spare?.board.closesAt === board.closesAt && this.#client.now - spare.takenAt < FRESH_FOR;
    if (!isGood && !this.#isFetching) {
      this.#isFetching = true;
      const ticket = await this.#client.ticket().finally(() => (this.#isFetching = false));
      this.#spare = { ...ticket, board, takenAt: this.#client.now };
    }
    if (!this.#spare) return;
    const { seed, ...rest } = this.#spare.options;
    this.#link.setOptions(board.anySeed ? rest : { seed, ...rest });
  }

  /** Gives a run a ticket, or tells why it is unranked. An abandoned run's ticket serves again. */
  begin(run: Standing): LabelKey | undefined {
    const isLive = (held: Held | undefined): boolean =>
      !!held && Date.parse(held.expiresAt) > this.#client.now;
    const held = [this.#spare, this.#inPlay].find(isLive);
    const objection = objectionTo(run, held);
    [this.#inPlay, this.#spare] = objection ? [undefined, held] : [held, undefined];
    return objection;
  }

  /** The ticket of the run that has just ended, if it had one. */
  end(): Held | undefined {
    const held = this.#inPlay;
    this.#inPlay = undefined;
    return held;
  }
}
