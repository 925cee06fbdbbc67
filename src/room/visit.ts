/** One stay in a room, from its welcome to its end. It has no DOM. */
import { COLOURS } from '../race/session.js';
import type { GameSeam } from '../shell/contract/seam.js';
import { Connection, type Ending, type Message, type Seat } from './connection.js';
import { LiveRace, runOptionsOf } from './live-race.js';
import type { FinalStanding, RoomState, ServerMessages } from './protocol.js';

/** In milliseconds. */
const BETWEEN_SENDS = 100;
/** With no frame for so long, nobody sees the page, and a timer keeps the run going. */
const NO_FRAMES = 500;

export type Screen = 'lobby' | 'playing' | 'finished' | 'watching' | 'podium';

export interface VisitListener {
  onChange(): void;
  onSeat(seat: Seat): void;
  /** A race is about to begin, or is under way. */
  onRace(): void;
  onStart(race: LiveRace): void;
  onOver(standings: FinalStanding[]): void;
  onEnd(ending: Ending): void;
}

export const colourOf = (id: number): string => COLOURS[(id - 1) % COLOURS.length];

export class Visit {
  readonly connection: Connection;
  id = 0;
  code = '';
  room: RoomState | undefined;
  race: LiveRace | undefined;
  result: ServerMessages['result'] | undefined;
  /** The podium has been put away, to show the code and the players. */
  showsLobby = false;
  isInterrupted = false;
  /** The room is gone, and the player is finishing alone. */
  ending: Ending | undefined;

  readonly #seam: GameSeam;
  readonly #listener: VisitListener;
  #timer: ReturnType<typeof setInterval> | undefined;
  #frameAt = 0;

  constructor(server: string, seam: GameSeam, listener: VisitListener) {
    this.#seam = seam;
    this.#listener = listener;
    this.connection = new Connection(server, {
      onMessage: (message) => (this.#hear(message), listener.onChange()),
      onInterrupted: () => ((this.isInterrupted = true), listener.onChange()),
      onEnd: (ending) => {
        [this.ending, this.isInterrupted] = [ending, false];
        if (this.race) this.race.shown = [];
        listener.onEnd(ending);
      },
    });
  }

  get screen(): Screen {
    const { race } = this;
    if (!race) return this.result && !this.showsLobby ? 'podium' : 'lobby';
    if (!race.own) return 'watching';
    return race.own.lane.isOver ? 'finished' : 'playing';
  }

  get isHost(): boolean {
    return this.room?.hostId === this.id;
  }

  get isBigScreen(): boolean {
    return !this.room?.players.some(({ id }) => id === this.id);
  }

  frame(now: number, seconds: number): void {
    this.#frameAt = performance.now();
    this.#advance(now, seconds);
  }

  leave(): void {
    this.#endRace();
    this.connection.leave();
  }

  #hear([type, content]: Message): void {
    if (type === 'welcome') {
      ({ id: this.id, code: this.code, room: this.room } = content);
      this.isInterrupted = false;
      this.#listener.onSeat({ code: content.code, key: content.key });
    } else if (type === 'room') this.room = content;
    else if (type === 'race') this.#enterRace(content);
    else if (type === 'resend') this.race?.own?.resendFrom(content);
    else if (type === 'removed') this.race?.racers.delete(content);
    else if (type === 'result') this.#showResult(content);
    else if (type === 'update') {
      this.race?.update(content);
      // A hidden tab's timers may run only once a minute, but its messages arrive.
      if (this.#isUnseen) this.#keepUp();
    }
  }

  get #isUnseen(): boolean {
    return performance.now() - this.#frameAt > NO_FRAMES;
  }

  #enterRace(race: ServerMessages['race']): void {
    if (race.number === this.race?.number) return this.race.resume(race);
    this.#endRace();
    const { name } = race.racers.find(({ id }) => id === this.id) ?? {};
    const lane =
      name === undefined
        ? undefined
        : this.#seam.drive({
            options: runOptionsOf(race.options),
            name,
            colour: colourOf(this.id),
            kind: 'person',
            sound: 'all',
          });
    this.race = new LiveRace(race, this.#seam.media!, lane);
    this.#timer = setInterval(() => this.#keepUp(), BETWEEN_SENDS);
    lane?.beep();
    this.#listener.onRace();
  }

  #advance(now: number, seconds?: number): void {
    const { race } = this;
    const hadBegun = race?.hasBegun;
    race?.advance(now, seconds);
    // A listener of the game's events may have left the room.
    if (race !== this.race) return;
    if (race?.hasBegun && !hadBegun) this.#listener.onStart(race);
    this.#listener.onChange();
  }

  #keepUp(): void {
    if (this.#isUnseen) this.#advance(performance.now());
    const { race, connection } = this;
    if (!race?.own || !connection.isOpen) return;
    for (const unsent of race.own.takeUnsent()) connection.send(['inputs', race.number, ...unsent]);
  }

  #endRace(): void {
    const lane = this.race?.own?.lane;
    clearInterval(this.#timer);
    this.race = undefined;
    if (!lane) return;
    lane.rival = undefined;
    if (!lane.isOver) lane.end();
  }

  #showResult(result: ServerMessages['result']): void {
    if (result.number === this.result?.number) return;
    this.result = result;
    this.showsLobby = false;
    this.#endRace();
    this.#listener.onOver(result.standings);
  }
}
