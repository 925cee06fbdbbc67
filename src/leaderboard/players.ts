import type { Credentials } from './client.js';
import { isSameName } from './names.js';
import {
  ENTRIES,
  LEGACY_PLAYER,
  lastName,
  legacyName,
  PLAYERS,
  randomId,
  storedBoard,
  StoredValue,
  storeLastName,
  type Stored,
  type StoreOwner,
  type WaitingScore,
} from './stored.js';

/** So that a kiosk's storage does not fill. Those who played longest ago are forgotten. */
const MOST_REMEMBERED = 1000;
/** Of one player in one period. Each may cost a request at every refresh. */
const MOST_HELD = 3;
const LONGEST_TOKEN = 16_384;

interface Player {
  name: string;
  key: string;
}

/** Only to tell accounts apart in this browser. The server checks the token. */
function accountOf(token: string): string {
  try {
    const claims = token.length > LONGEST_TOKEN ? '' : token.split('.')[1];
    const text = atob(claims.replaceAll('-', '+').replaceAll('_', '/'));
    return `user:${(JSON.parse(text) as { sub: unknown }).sub}`;
  } catch {
    return 'user:';
  }
}

const playerOf = ({ token, playerKey }: Credentials): string => playerKey ?? accountOf(token ?? '');

interface Run {
  id: string;
  score: number;
}

/** Who has played in this browser, and their entries. Each name is a player; with a token, the account is. */
export class Players {
  readonly #owner: StoreOwner;
  readonly #address: URL;
  readonly #token: () => string;
  readonly #players: Stored<typeof PLAYERS>;
  readonly #legacy: Stored<typeof LEGACY_PLAYER>;
  readonly #entries: Stored<typeof ENTRIES>;

  constructor(owner: StoreOwner, address: URL, token: () => string) {
    this.#owner = owner;
    this.#address = address;
    this.#token = token;
    this.#players = new StoredValue(owner, `leaderboard:players:${address.origin}`, PLAYERS);
    this.#legacy = new StoredValue(owner, `leaderboard:player:${address.origin}`, LEGACY_PLAYER);
    this.#entries = new StoredValue(owner, `leaderboard:entries:${address.href}`, ENTRIES);
  }

  get hasAccount(): boolean {
    return this.#token() !== '';
  }

  get lastName(): string {
    return (!this.hasAccount && this.#all.at(-1)?.name) || lastName(this.#owner);
  }

  /** Of the last player. */
  get credentials(): Credentials {
    return this.hasAccount ? { token: this.#token() } : { playerKey: this.#all.at(-1)?.key };
  }

  /** The id of the last player's entry in a period. */
  entryIn(closesAt: string | null): string | undefined {
    const { token, playerKey } = this.credentials;
    const player = token ? accountOf(token) : playerKey;
    const { entries } = this.#entries.read();
    const entry = entries.find((each) => each.player === player && each.closesAt === closesAt);
    if (entry) return entry.id;
    const { own } = storedBoard(this.#owner, this.#address).read();
    const isLegacyPlayer = token ? entries.length === 0 : playerKey === this.#legacy.read().key;
    return isLegacyPlayer && own?.closesAt === closesAt ? own.id : undefined;
  }

  /** The last player's best runs that wait for review, best first. */
  heldIn(closesAt: string | null): Run[] {
    const player = playerOf(this.credentials);
    return this.#entries
      .read()
      .held.filter((each) => each.player === player && each.closesAt === closesAt)
      .sort((one, other) => other.score - one.score)
      .slice(0, MOST_HELD);
  }

  /** A name that the server has not yet accepted has its key only in its `waiting` scores. */
  knownKey(name: string, waiting: readonly WaitingScore[]): string | undefined {
    return (
      this.#all.find((each) => isSameName(each.name, name))?.key ??
      waiting.find((each) => each.playerKey && isSameName(each.name ?? '', name))?.playerKey
    );
  }

  keyFor(name: string, waiting: readonly WaitingScore[]): string {
    const isFree = (player: Player): boolean =>
      !player.name && waiting.every(({ playerKey }) => playerKey !== player.key);
    return this.knownKey(name, waiting) ?? this.#all.find(isFree)?.key ?? randomId();
  }

  /** Makes this the last player. A key that had another name has been renamed. */
  remember(name: string, { playerKey: key }: Credentials): void {
    storeLastName(this.#owner, name);
    if (!key) return;
    const others = this.#all.filter((each) => each.key !== key && each.name);
    this.#players.change({ players: [...others, { name, key }].slice(-MOST_REMEMBERED) });
  }

  rememberEntry(credentials: Credentials, { id, score }: Run, closesAt: string | null): void {
    const player = playerOf(credentials);
    const { entries, held } = this.#entries.read();
    const isOther = (each: (typeof entries)[number]): boolean =>
      each.player !== player || each.closesAt !== closesAt;
    this.#entries.change({
      entries: [...entries.filter(isOther), { player, id, closesAt }].slice(-MOST_REMEMBERED),
      held: held.filter((each) => isOther(each) || (each.id !== id && each.score >= score)),
    });
  }

  rememberHeld(credentials: Credentials, { id, score }: Run, closesAt: string | null): void {
    const others = this.#entries.read().held.filter((each) => each.id !== id);
    const run = { player: playerOf(credentials), id, score, closesAt };
    this.#entries.change({ held: [...others, run].slice(-MOST_REMEMBERED) });
  }

  /** The legacy key has no name if none was stored with it, and then goes to the first name given. */
  get #all(): Player[] {
    const { players } = this.#players.read();
    const { key } = this.#legacy.read();
    if (!key || players.some((each) => each.key === key)) return players;
    return [{ name: legacyName(this.#owner), key }, ...players];
  }
}
