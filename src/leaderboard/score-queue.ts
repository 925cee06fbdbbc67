import type { FormValues } from './board.js';
import { Refused, ServerBusy, type Answer, type Client, type Credentials } from './client.js';
import type { LabelKey } from './labels.js';
import { tidyName } from './names.js';
import type { Players } from './players.js';
import { Retry } from './retry.js';
import {
  storedBoard,
  type REMOTE_BOARD,
  type Stored,
  type StoreOwner,
  type WaitingScore,
} from './stored.js';

/** By the server's code, the refusals that leave a score waiting. Any other is the end of it. */
const FAULTS = new Map<string, LabelKey>([
  ['bad-name', 'badName'],
  ['obscene-name', 'obsceneName'],
  ['bad-contact', 'badContact'],
  ['unauthorized', 'signIn'],
  ['too-soon', 'sendingSoon'],
  // The server is set up wrongly, which is no fault of the score's.
  ['not-found', 'unsent'],
  ['other-origin', 'unsent'],
]);
/** Sending again is of no use until the player has done something. */
const NEEDS_PLAYER: readonly (LabelKey | undefined)[] = [
  'badName',
  'obsceneName',
  'badContact',
  'noConsent',
  'contactAgain',
  'signIn',
];

type NamedScore = WaitingScore & { name: string };

/** An address goes only with its tick, and a tick only with an address. The server checks the rest. */
function contactFault(contact: string, hasAgreed: boolean): LabelKey | undefined {
  if (!contact) return hasAgreed ? 'badContact' : undefined;
  return hasAgreed ? undefined : 'noConsent';
}

interface QueueHost {
  changed(): void;
  accepted(score: WaitingScore, answer: Answer): void;
  refused(code: string): void;
}

/** The scores that wait for a name or for the server. Each is stored until the server has answered for it. */
export class ScoreQueue {
  readonly #client: Client;
  readonly #players: Players;
  readonly #host: QueueHost;
  readonly #stored: Stored<typeof REMOTE_BOARD>;
  readonly #retry = new Retry(() => void this.send());
  /** By ticket, how the last try with that name ended. */
  readonly #faults = new Map<string, { name: string; label: LabelKey }>();
  /** By ticket, the addresses that their players have agreed to send. */
  readonly #contacts = new Map<string, string>();
  /** Those that storage did not take. The store's own memory would give way to another tab's write. */
  #inMemory: WaitingScore[] = [];
  #isSending = false;
  #isStopped = false;

  constructor(client: Client, owner: StoreOwner, players: Players, host: QueueHost) {
    this.#client = client;
    this.#players = players;
    this.#host = host;
    this.#stored = storedBoard(owner, client.address);
  }

  get all(): WaitingScore[] {
    const isInMemory = ({ ticket }: WaitingScore): boolean =>
      this.#inMemory.some((each) => each.ticket === ticket);
    // A named one is sent all the same, so that its player hears why it is not on the board.
    const isOfUse = ({ name, expiresAt = Infinity }: WaitingScore): boolean =>
      name !== undefined || expiresAt > this.#client.now;
    const stored = this.#stored.read().unsent.filter((each) => !isInMemory(each));
    return [...stored, ...this.#inMemory].filter(isOfUse);
  }

  faultOf(score: WaitingScore): LabelKey | undefined {
    const fault = this.#faults.get(score.ticket);
    if (!fault || fault.name !== score.name) {
      // After a reload, or in another tab. Sent as it is, it would miss its chance of a prize.
      return score.hasContact && !this.#contacts.has(score.ticket) ? 'contactAgain' : undefined;
    }
    if (fault.label !== 'unsent') return fault.label;
    if (!this.#isPersisted(score)) return 'unsentNotKept';
    return score.hasContact ? 'unsentContact' : 'unsent';
  }

  needsPlayer(score: WaitingScore): boolean {
    return score.name === undefined || NEEDS_PLAYER.includes(this.faultOf(score));
  }

  /** Adds a score, or replaces the one with its ticket. */
  put(score: WaitingScore): void {
    this.#write([...this.#allBut(score), score]);
  }

  remove(score: WaitingScore): void {
    this.#faults.delete(score.ticket);
    this.#contacts.delete(score.ticket);
    this.#write(this.#allBut(score));
  }

  /** With `rename`, the score is the last player's, who takes this name. */
  submit(score: WaitingScore, { rename, hasAgreed, ...given }: FormValues): void {
    const [name, contact] = [tidyName(given.name), given.contact.trim()];
    const players = this.#players;
    // The same name keeps its key, since an earlier try may have got through.
    const isAsBefore = name === score.name && score.playerKey && !rename;
    const keyOf = (): string | undefined =>
      rename ? players.credentials.playerKey : players.keyFor(name, this.#allBut(score));
    const playerKey = players.hasAccount ? undefined : keyOf();
    const named = isAsBefore ? score : { ...score, name, playerKey, rename: rename || undefined };
    const fault = contactFault(contact, hasAgreed);
    this.put({ ...named, hasContact: contact || hasAgreed ? true : undefined });
    this.#faults.delete(score.ticket);
    this.#contacts.delete(score.ticket);
    if (fault) return this.#fail({ ...named, name }, fault);
    if (contact) this.#contacts.set(score.ticket, contact);
    this.#retry.reset();
    void this.send();
  }

  tokenChanged(): void {
    for (const [ticket, { label }] of this.#faults)
      if (label === 'signIn') this.#faults.delete(ticket);
    void this.send();
  }

  /** Sends every named score in turn, and plans another try for those that are left. */
  async send(): Promise<void> {
    this.#isStopped = false;
    if (this.#isSending) return;
    const tried = new Set<string>();
    const idOf = ({ ticket, name }: WaitingScore): string => `${ticket} ${name}`;
    const next = (): NamedScore | undefined =>
      this.#sendable.find((each) => !tried.has(idOf(each)));
    this.#isSending = true;
    for (let score = next(); score && !this.#isStopped; score = next()) {
      tried.add(idOf(score));
      if (this.#retry.isAskedToWait) this.#fail(score, 'unsent');
      else await this.#sendOne(score);
      this.#host.changed();
    }
    this.#isSending = false;
    if (!this.#isStopped && !this.#retry.isAskedToWait) this.#planRetry();
  }

  stop(): void {
    this.#isStopped = true;
    this.#retry.cancel();
  }

  get #sendable(): NamedScore[] {
    return this.all.filter((score): score is NamedScore => !this.needsPlayer(score));
  }

  async #sendOne(score: NamedScore): Promise<void> {
    const { ticket, replay, rename, closesAt } = score;
    const name = tidyName(score.name);
    if (!name) return this.#fail(score, 'badName');
    const credentials = this.#credentialsFor(score);
    try {
      const contact = this.#contacts.get(ticket);
      const answer = await this.#client.submit(
        { ticket, name, replay, rename, contact },
        credentials,
      );
      this.#players.remember(name, credentials);
      if ('held' in answer) this.#players.rememberHeld(credentials, answer, closesAt);
      else this.#players.rememberEntry(credentials, answer, closesAt);
      this.remove(score);
      this.#host.accepted(score, answer);
    } catch (error) {
      if (error instanceof ServerBusy && error.retryAfter > 0 && !this.#isStopped)
        this.#retry.schedule(error);
      if (!(error instanceof Refused)) return this.#fail(score, 'unsent');
      const fault = FAULTS.get(error.code);
      if (fault) return this.#fail(score, fault);
      if (error.code === 'banned') this.#players.remember(name, credentials);
      this.remove(score);
      this.#host.refused(error.code);
    }
  }

  #credentialsFor(score: NamedScore): Credentials {
    if (this.#players.hasAccount) return this.#players.credentials;
    if (score.playerKey) return { playerKey: score.playerKey };
    // Release 0.1.0 stored no key with a score. Every try must use the same one.
    const playerKey = this.#players.keyFor(score.name, this.all);
    this.put({ ...score, playerKey });
    return { playerKey };
  }

  #fail({ ticket, name }: NamedScore, label: LabelKey): void {
    this.#faults.set(ticket, { name, label });
  }

  #planRetry(): void {
    const waits = this.#sendable.map((score) =>
      this.faultOf(score) === 'sendingSoon' ? (score.sendableAt ?? 0) - this.#client.now : 0,
    );
    if (waits.length > 0) this.#retry.schedule(undefined, Math.min(...waits));
    else this.#retry.reset();
  }

  #allBut({ ticket }: WaitingScore): WaitingScore[] {
    return this.all.filter((each) => each.ticket !== ticket);
  }

  #isPersisted({ ticket, name }: WaitingScore): boolean {
    const { unsent = [] } = this.#stored.readPersisted() ?? {};
    return unsent.some((each) => each.ticket === ticket && each.name === name);
  }

  #write(unsent: WaitingScore[]): void {
    const isStored = this.#stored.change({ unsent });
    this.#inMemory = isStored ? [] : unsent.filter((score) => !this.#isPersisted(score));
  }
}
