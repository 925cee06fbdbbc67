import {
  html,
  LitElement,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import type { Pace } from '../core/game.js';
import { COLOURS } from '../race/session.js';
import { watchPage } from '../race/watch-page.js';
import { canShowGames, TOO_OLD } from '../shell/contract/browsers.js';
import type { LabelsFor, Translate } from '../shell/contract/labels.js';
import type { Lane } from '../shell/contract/lane.js';
import { seamOf, type GameSeam } from '../shell/contract/seam.js';
import { watchFragment } from '../shell/page/address.js';
import { focusInPlace } from '../shell/page/focus-in-place.js';
import { LABELS_PROPERTY, Localizer } from '../shell/page/localizer.js';
import { adoptStyles } from '../shell/page/styles.js';
import { Settings } from '../shell/settings/settings.js';
import { refusalIn, type Ending } from './connection.js';
import { Controls } from './controls.js';
import { LABELS, REFUSAL_LABELS, type Label } from './labels.js';
import { linkedCode, linkTo, storedSeat, storeSeat } from './links.js';
import { runOptionsOf } from './live-race.js';
import { readCode, TIME_LIMITS, type RaceOptions } from './protocol.js';
import { STYLES } from './styles.js';
import { placeOf, resultOf, roomFrame } from './template.js';
import type { View } from './view.js';
import { Visit, type VisitListener } from './visit.js';

const USUAL_SECONDS = 60;
/** Milliseconds in which a card that follows play ignores presses, which are still meant for play. */
const GRACE = 1000;
/** In seconds, for effects. The run itself follows the clock. */
const LONGEST_FRAME = 0.1;

/**
 * A room in which people race the game inside it, each on their own device.
 *
 * @tagname arcade-room
 *
 * @fires {CustomEvent<{ seed: string; pace: string; timeLimit: number }>} racestart - The count of three is over.
 * @fires {CustomEvent<{ standings: { name: string; score: number; rank: number; over: boolean; replay: string | null }[] }>} raceover - The server has sent the result.
 *
 * @slot - The game.
 *
 * @csspart card - The cards of the way in, the lobby and the podium.
 * @csspart button - The buttons of the cards.
 * @csspart primary - The main one of those.
 * @csspart code - The room's code in the lobby.
 * @csspart qr - The QR code.
 * @csspart standings - The bar that shows the leader and the player's neighbours.
 * @csspart table - The table of all players.
 */
export class ArcadeRoom extends LitElement {
  /** Every string that a visitor sees or hears, by the key that `labels` replaces it with. */
  static readonly defaultLabels = LABELS;

  static override properties: PropertyDeclarations = {
    src: {},
    pace: {},
    timeLimit: { attribute: 'time-limit' },
    labels: LABELS_PROPERTY,
  };

  /** The address of an `arcade-rooms` server. */
  declare src: string | null | undefined;
  /** `standard` or `relaxed`, for rooms that are created here. */
  declare pace: Pace | null | undefined;
  /** Seconds in a race, 10 to 600, for rooms that are created here; 60 by default. */
  declare timeLimit: number | string | null | undefined;
  /** Replaces any of the strings in `defaultLabels`. In the attribute, as JSON. */
  declare labels: LabelsFor<keyof typeof LABELS> | null | undefined;

  readonly #localizer = new Localizer(this, 'arcade-room', LABELS);
  readonly #form = { name: '', code: '' };
  readonly #commands: View['commands'] = {
    type: (field, text) => {
      this.#form[field] = text;
      this.requestUpdate();
    },
    create: (asPlayer) => this.#submit(() => this.#create(asPlayer ? this.#form.name : undefined)),
    join: () => this.#submit(() => this.join(this.#form.code, this.#form.name)),
    leave: () => this.leave(),
    start: () => this.start(),
    showLobby: () => ((this.#visit!.showsLobby = true), this.requestUpdate()),
    copyLink: () => void this.#copyLink(),
    toggleMute: () => {
      if (this.#lane) this.#lane.isMuted = !this.#lane.isMuted;
      this.requestUpdate();
    },
    toggleFullscreen: () =>
      void (this.matches(':fullscreen')
        ? this.ownerDocument.exitFullscreen()
        : this.requestFullscreen()),
    filterClick: (event) => {
      // The second half of a double press would land on the next screen, or on the next player.
      const isStray = event.detail > 1 || this.#isJustOver;
      if (!isStray || !(event.target as Element).closest('.card button, table button')) return;
      event.preventDefault();
      event.stopPropagation();
    },
  };
  readonly #controls = new Controls({
    lane: () => (this.#visit?.screen === 'playing' ? this.#lane : undefined),
    entrant: () => this.#seam?.entrant,
    isJustOver: () => this.#isJustOver,
    toggleMute: this.#commands.toggleMute,
  });
  #seam: GameSeam | undefined;
  #lane: Lane | undefined;
  #hasNoGame = false;
  #visit: Visit | undefined;
  /** Where the present seat is stored. */
  #seatKey = '';
  #linkedCode = '';
  #problem: Label | undefined;
  #isCopied = false;
  #announcement = '';
  #playedAt = -Infinity;
  #hasAskedForFrame = false;
  #rendered = '';
  #connection: AbortController | undefined;

  /** Each player's name, score and rank as the server has them, best first. Equal scores share a rank. */
  get standings(): { name: string; score: number; rank: number; over: boolean }[] {
    const standings = this.#visit?.race?.standings ?? this.#visit?.result?.standings ?? [];
    return standings.map(({ name, score, rank, over }) => ({ name, score, rank, over }));
  }

  /** Creates a room, and gives its code. With no name, this is the big screen. */
  create(name?: string): Promise<string> {
    return this.#create(String(name ?? '').trim() || undefined);
  }

  /** Rejects with an error whose `code` is `not-found`, `full`, `locked`, `bad-name`, `other-game` or `unavailable`. */
  async join(code: string, name: string): Promise<void> {
    await this.#enter('join', { code: readCode(String(code ?? '')), name: String(name ?? '') });
  }

  /** Gives up the seat, and goes back to the first card. */
  leave(): void {
    const visit = this.#visit;
    this.#visit = this.#problem = undefined;
    if (visit && this.#window) storeSeat(this.#window, this.#seatKey, undefined);
    visit?.leave();
    // The button that leaves fullscreen goes with the room.
    if (visit?.room && this.matches(':fullscreen')) void this.ownerDocument.exitFullscreen();
    this.#showStillBoard();
    this.requestUpdate();
  }

  /** Counts three, and begins a race for everyone. Only the creator can, and not while one is under way. */
  start(): void {
    this.#visit?.connection.send(['start']);
  }

  /** Gives the room the keyboard, without scrolling. */
  override focus(): void {
    if (this.isConnected) this.performUpdate();
    const frame = this.#find('.frame');
    if (frame) focusInPlace(frame);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection?.abort();
    const pageWindow = this.ownerDocument.defaultView;
    if (!pageWindow || !canShowGames()) return;
    const { signal } = (this.#connection = new AbortController());
    adoptStyles(this, pageWindow, STYLES);
    watchPage(this, pageWindow, signal, {
      controls: this.#controls,
      onChildren: () => this.#followChildren(),
      onClick: () => this.#lane?.allowSound(),
      onAway: () => this.#controls.releaseAll(),
      onSeen: () => this.#askForFrame(),
    });
    watchFragment(pageWindow, signal, () => this.#followLink());
    this.#followLink();
    // A parser or a framework adds the children after this.
    queueMicrotask(() => this.#followChildren());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    this.#connection = undefined;
    // An element that is only being moved keeps its seat.
    queueMicrotask(() => this.#followChildren());
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('src')) this.#resume();
  }

  protected override render(): TemplateResult {
    if (!canShowGames()) return html`<p>${TOO_OLD}</p>`;
    const visit = this.#visit?.room && this.#visit;
    this.#rendered = this.#summary;
    return roomFrame({
      translate: this.#translate,
      entrant: this.#seam?.entrant,
      visit,
      isConnecting: this.#visit !== visit,
      fault: this.#hasNoGame ? 'faultNoGame' : this.#server || visit ? undefined : 'faultNoServer',
      problem: this.#problem,
      form: this.#form,
      link: visit && this.#window ? linkTo(this.#window, visit.code) : '',
      isCopied: this.#isCopied,
      isMuted: this.#lane?.isMuted ?? false,
      canEnlarge: this.ownerDocument.fullscreenEnabled,
      announcement: this.#announcement,
      commands: this.#commands,
    });
  }

  get #window(): Window | null {
    return this.ownerDocument.defaultView;
  }

  get #translate(): Translate {
    return this.#localizer.for(this.labels).translate;
  }

  get #isJustOver(): boolean {
    return performance.now() - this.#playedAt < GRACE;
  }

  /** Empty if `src` is no address. */
  get #server(): string {
    try {
      const src = this.src?.trim().replace(/^ws/i, 'http');
      const { href } = new URL(src ?? '', this.baseURI);
      return src && /^https?:/.test(href) ? href : '';
    } catch {
      return '';
    }
  }

  /** All that can change with a message or a frame. */
  get #summary(): string {
    const { race, room, screen, isInterrupted, result } = this.#visit ?? {};
    const racers = [...(race?.racers.values() ?? [])].map(({ score, over }) => [score, over]);
    const boards = race?.shown.map(({ id, canvas, isCaughtUp }) => [id, !canvas, isCaughtUp]);
    const list = race?.own ? room?.hostId : room;
    return JSON.stringify([
      screen,
      isInterrupted,
      result?.number,
      list,
      race?.count,
      race?.secondsLeft,
      racers,
      boards,
    ]);
  }

  #find<Found extends HTMLElement>(selector: string): Found | null {
    return this.renderRoot?.querySelector<Found>(selector) ?? null;
  }

  #bringIntoView(): void {
    void this.updateComplete.then(() =>
      this.scrollIntoView({ block: 'nearest', behavior: 'instant' }),
    );
  }

  /** The settings are read as a game reads its own, with the same warnings. */
  #options(): Omit<RaceOptions, 'seed'> {
    const warn = (message: string): void => console.warn(`<arcade-room>: ${message}`);
    const settings = new Settings({ lastStartStage: 1, lives: 1 }, warn);
    for (const name of ['pace', 'timeLimit'] as const) settings.set(name, this[name]);
    const seconds = settings.values.timeLimit ?? USUAL_SECONDS;
    if (seconds > TIME_LIMITS.most) warn(`time-limit is at most ${TIME_LIMITS.most} in a room.`);
    return { pace: settings.values.pace, timeLimit: Math.min(seconds, TIME_LIMITS.most) };
  }

  #followChildren(): void {
    const children = [...this.children].filter(
      (child) => !child.matches('script, style, template'),
    );
    const game = children.length === 1 && this.#connection ? children[0] : undefined;
    const isWaiting = game && !game.matches(':defined');
    if (isWaiting)
      void customElements.whenDefined(game.localName).then(() => this.#followChildren());
    const seam = seamOf(game)?.media?.follow && seamOf(game);
    this.#hasNoGame = !seam && !isWaiting;
    this.requestUpdate();
    if (seam === this.#seam) return;
    const before = this.#seam;
    this.#seam = seam;
    this.leave();
    before?.release();
    this.#resume();
  }

  #showStillBoard(): void {
    const seam = this.#seam;
    this.#lane = seam?.drive({
      options: runOptionsOf({ seed: 'room', pace: 'standard', timeLimit: USUAL_SECONDS }),
      name: seam.entrant.title,
      colour: COLOURS[0],
      kind: 'person',
      sound: 'all',
    });
  }

  #followLink(): void {
    const code = linkedCode(this.#window!);
    if (code === this.#linkedCode) return;
    this.#linkedCode = code;
    if (this.#visit && (!code || code === this.#visit.code)) {
      const seat = storedSeat(this.#window!, this.#seatKey);
      storeSeat(this.#window!, this.#seatKey, undefined);
      storeSeat(this.#window!, (this.#seatKey = this.#keyOfSeat()), seat);
    } else if (code) {
      this.#form.code = code;
      if (this.#visit) this.leave();
      this.#bringIntoView();
    }
    this.requestUpdate();
  }

  /** With the link's code, so that a link to another room does not lead back to this one. */
  #keyOfSeat(): string {
    return `arcade-elements:room:${this.#server}:${this.#seam?.entrant.game}:${this.#linkedCode}`;
  }

  /** After a reload, takes the seat that this tab had. */
  #resume(): void {
    const seat = this.#seam && this.#window && storedSeat(this.#window, this.#keyOfSeat());
    if (seat && !this.#visit) this.#enter('rejoin', seat).catch(() => {});
  }

  #create(name: string | undefined): Promise<string> {
    return this.#enter('create', { name, ...this.#options() });
  }

  /** For the card's buttons, which show an error instead of throwing it. */
  #submit(enter: () => Promise<unknown>): void {
    if (this.#visit) return;
    enter().then(
      () => (this.focus(), this.#bringIntoView()),
      ({ code }) => this.#find(code === 'not-found' ? '[name=code]' : '[name=name]')?.focus(),
    );
  }

  async #enter(route: 'create' | 'join' | 'rejoin', request: object): Promise<string> {
    if (!this.#seam) {
      const game = this.querySelector(':scope > :not(:defined)');
      if (game) await customElements.whenDefined(game.localName);
      this.#followChildren();
    }
    const [seam, server] = [this.#seam, this.#server];
    if (!seam || !server) throw this.#error(seam ? 'faultNoServer' : 'faultNoGame', 'unavailable');
    if (this.#visit) this.leave();
    const visit = (this.#visit = new Visit(server, seam, this.#listener));
    const { game, rules } = seam.entrant;
    this.#problem = undefined;
    this.#isCopied = false;
    this.#seatKey = this.#keyOfSeat();
    this.requestUpdate();
    try {
      await visit.connection.open(route, { game, rules, ...request });
      return visit.code;
    } catch (error) {
      const [label, code] = REFUSAL_LABELS[refusalIn(error)];
      if (this.#visit === visit) {
        // A seat that could not be reached may still be there at the next reload.
        if (code === 'unavailable') this.#visit = undefined;
        this.leave();
        this.#problem = route === 'rejoin' ? 'lost' : label;
      }
      throw this.#error(label, code);
    }
  }

  #error(label: Label, code: string): Error {
    return Object.assign(new Error(this.#translate(label)), { code });
  }

  readonly #listener: VisitListener = {
    onChange: () => this.#summary !== this.#rendered && this.requestUpdate(),
    onSeat: (seat) => this.#window && storeSeat(this.#window, this.#seatKey, seat),
    onRace: () => {
      const lane = this.#visit?.race?.own?.lane;
      this.#lane = lane ?? this.#lane;
      this.requestUpdate();
      this.#askForFrame();
      if (lane) this.focus();
      this.#bringIntoView();
    },
    onStart: ({ options }) => {
      this.#announcement = this.#translate('start');
      this.#send('racestart', { ...options });
    },
    onOver: (final) => {
      const translate = this.#translate;
      this.#announcement = `${resultOf(final, translate)} ${placeOf(final, this.#visit?.id ?? 0, translate)}`;
      const standings = final.map(({ name, score, rank, over, replay }) => ({
        name,
        score,
        rank,
        over,
        replay,
      }));
      // The podium may be taller than the board was.
      if (this.matches(':focus-within')) this.#bringIntoView();
      this.#send('raceover', { standings });
    },
    onEnd: (ending) => this.#end(ending),
  };

  /** A player whose room has gone may finish their run. */
  #end(ending: Ending): void {
    const isSentAway = ending === 'removed' || ending === 'replaced';
    if (this.#window) storeSeat(this.#window, this.#seatKey, undefined);
    if (this.#visit?.race?.own && !isSentAway) return this.requestUpdate();
    this.leave();
    this.#problem = ending;
  }

  /** A page that is not served over HTTPS has no clipboard, but may still copy what is selected. */
  async #copyLink(): Promise<void> {
    const field = this.#find<HTMLInputElement>('.link')!;
    try {
      await navigator.clipboard.writeText(field.value);
      this.#isCopied = true;
    } catch {
      field.focus();
      field.select();
      this.#isCopied = this.ownerDocument.execCommand('copy');
    }
    this.requestUpdate();
  }

  #askForFrame(last?: number): void {
    if (this.#hasAskedForFrame || !this.#visit?.race || !this.#window) return;
    this.#hasAskedForFrame = true;
    // The time of this script's own window, which the race's clock is in.
    this.#window.requestAnimationFrame((time) => {
      const now = this.#window === window ? time : performance.now();
      this.#hasAskedForFrame = false;
      if (this.#visit?.screen === 'playing') this.#playedAt = now;
      this.#askForFrame(now);
      this.#visit?.frame(now, Math.min((now - (last ?? now)) / 1000, LONGEST_FRAME));
    });
  }

  #send(type: string, detail: object): void {
    const event = new CustomEvent(type, { detail, bubbles: true, composed: true });
    this.dispatchEvent(event);
  }
}
