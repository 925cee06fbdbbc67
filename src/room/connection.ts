/** A seat in a room: getting it, its messages, and getting it back when the connection breaks. */
import type { Room } from 'colyseus.js';
import {
  CLOSE_CODES,
  COMMAND,
  PROTOCOL,
  REFUSALS,
  SEAT_SECONDS,
  type CloseReason,
  type Command,
  type RefusalCode,
  type ServerMessages,
} from './protocol.js';

/** These are in milliseconds. */
const LONGEST_ATTEMPT = 10_000;
const BETWEEN_ATTEMPTS = 1000;
/** The server says something at least every two seconds. */
const MOST_SILENT_SECONDS = 7;

export type Ending = CloseReason | 'lost';
export type Message = {
  [Type in keyof ServerMessages]: [type: Type, content: ServerMessages[Type]];
}[keyof ServerMessages];

export interface Seat {
  code: string;
  key: string;
}

export interface ConnectionListener {
  onMessage(message: Message): void;
  onInterrupted(): void;
  onEnd(ending: Ending): void;
}

const isRefusal = (text: unknown): text is RefusalCode => Object.hasOwn(REFUSALS, String(text));

/** A refusal is thrown as an error with its code for a message, as Colyseus does with the room's own. */
export function refusalIn(error: unknown): RefusalCode {
  const { message } = (error ?? {}) as Partial<Error>;
  return isRefusal(message) ? message : 'unavailable';
}

function close(room: Room, isForGood: boolean): void {
  room.onLeave.clear();
  if (isForGood && room.connection.isOpen) void room.leave();
  else room.connection.close();
}

export class Connection {
  readonly #server: string;
  readonly #listener: ConnectionListener;
  #seat: Seat | undefined;
  #room: Room | undefined;
  #watchdog: ReturnType<typeof setInterval> | undefined;
  #isClosed = false;

  constructor(server: string, listener: ConnectionListener) {
    this.#server = server.replace(/[?#].*/, '').replace(/\/?$/, '/');
    this.#listener = listener;
  }

  get isOpen(): boolean {
    return this.#room?.connection.isOpen ?? false;
  }

  /** Settles once the room has sent its welcome. */
  open(route: 'create' | 'join' | 'rejoin', request: object): Promise<void> {
    const attempt = new AbortController();
    const timer = setTimeout(() => attempt.abort(), LONGEST_ATTEMPT);
    return new Promise<void>((resolve, reject) => {
      attempt.signal.onabort = reject;
      this.#connect(route, request, attempt.signal)
        .then((room) => this.#listen(room, attempt, route !== 'rejoin', resolve))
        .catch(reject);
    }).finally(() => clearTimeout(timer));
  }

  send(command: Command): void {
    if (this.isOpen)
      this.#room!.sendBytes(COMMAND, new TextEncoder().encode(JSON.stringify(command)));
  }

  /** Gives up the seat. */
  leave(): void {
    this.#isClosed = true;
    this.#drop(true);
  }

  async #connect(route: string, request: object, signal: AbortSignal): Promise<Room> {
    const body = JSON.stringify({ protocol: PROTOCOL, ...request });
    // Only now, so that a bundler can keep it out of a page's first download.
    const { Client } = await import('colyseus.js');
    const response = await fetch(this.#server + route, { method: 'POST', body, signal });
    const answer = await response.json();
    if (!response.ok) throw new Error(answer.error.code);
    const client = new Client(this.#server);
    // It would send along a token that the page keeps for another Colyseus server.
    client.auth.token = '';
    return client.consumeSeatReservation(answer);
  }

  #listen(room: Room, attempt: AbortController, isNew: boolean, onWelcome: () => void): void {
    let silentSeconds = 0;
    const giveUp = (): void => close(room, isNew || this.#isClosed);
    room.onMessage('*', (type, content) => {
      const message = [type, content] as Message;
      if (message[0] === 'welcome' && !attempt.signal.aborted) {
        if (this.#isClosed) return attempt.abort();
        this.#room = room;
        this.#seat = { code: message[1].code, key: message[1].key };
        this.#watchdog = setInterval(() => {
          if (++silentSeconds > MOST_SILENT_SECONDS) void this.#reconnect();
        }, 1000);
        onWelcome();
      }
      silentSeconds = 0;
      if (room === this.#room) this.#listener.onMessage(message);
    });
    room.onLeave((code) => {
      if (room !== this.#room) return attempt.abort();
      const reasons = Object.keys(CLOSE_CODES) as CloseReason[];
      const reason = reasons.find((each) => CLOSE_CODES[each] === code);
      if (reason) this.#end(reason);
      else void this.#reconnect();
    });
    if (attempt.signal.aborted) giveUp();
    else attempt.signal.addEventListener('abort', giveUp);
  }

  #drop(isForGood: boolean): void {
    clearInterval(this.#watchdog);
    if (this.#room) close(this.#room, isForGood);
    this.#room = undefined;
  }

  #end(ending: Ending): void {
    this.leave();
    this.#listener.onEnd(ending);
  }

  async #reconnect(): Promise<void> {
    const deadline = performance.now() + SEAT_SECONDS * 1000;
    this.#drop(false);
    this.#listener.onInterrupted();
    while (!this.#isClosed && performance.now() < deadline) {
      try {
        return await this.open('rejoin', this.#seat!);
      } catch (error) {
        if (refusalIn(error) === 'not-found') break;
      }
      // Unevenly, so that a whole class does not come back in the same moment.
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_ATTEMPTS * (1 + Math.random())));
    }
    if (!this.#isClosed) this.#end('lost');
  }
}
