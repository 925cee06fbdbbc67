import type { ArcadeElement } from '../shell/arcade-element.js';
import type { Notice } from '../shell/contract/events.js';
import { storeFinder, type Store } from '../shell/storage/store.js';

export const GAME_EVENTS = ['gamestart', 'gameover', 'phasechange', 'settingchange'] as const;
export type GameEvent = Extract<Notice, { type: (typeof GAME_EVENTS)[number] }>;

/** The game that a leaderboard is for, through its public face alone. It may come late, or be replaced. */
export class GameLink {
  readonly #findStore: ReturnType<typeof storeFinder>;
  #element: HTMLElement | null = null;
  #options: object = {};
  #hasPersonsRun = false;
  /** The host's own `replay`, while one of ours stands in for it. */
  #hostReplay: string | undefined;

  constructor(host: HTMLElement) {
    this.#findStore = storeFinder(() => host.ownerDocument.defaultView?.localStorage);
  }

  get element(): HTMLElement | null {
    return this.#element;
  }

  set element(element: HTMLElement | null) {
    this.stopWatching();
    this.#element = element;
    this.#hasPersonsRun = ['playing', 'paused'].includes(this.game?.phase ?? '') && !this.game?.ai;
    this.setOptions(this.#options);
  }

  /** Once its script has run. */
  get game(): ArcadeElement | undefined {
    return this.#element && 'phase' in this.#element ? (this.#element as ArcadeElement) : undefined;
  }

  get isLoading(): boolean {
    return this.#element !== null && !this.game;
  }

  /** Until the game can say whether it may store anything, nothing is. */
  get store(): Store {
    return this.#findStore(this.game ?? { storageKey: '', noStorage: true });
  }

  get isWatching(): boolean {
    return this.#hostReplay !== undefined;
  }

  /** Racing would throw this run away. */
  get hasPersonsRun(): boolean {
    return this.#hasPersonsRun;
  }

  /** Takes each of the game's events. Its `phase` cannot be asked, since that may be a replay's. */
  follow({ type, detail }: GameEvent): void {
    if (type === 'gamestart') this.#hasPersonsRun = detail.player === 'human';
    const hasLeft =
      type === 'phasechange' && !this.isWatching && ['title', 'demo'].includes(detail.phase);
    if (type === 'gameover' || hasLeft) this.#hasPersonsRun = false;
  }

  /** A game takes these even before its script has run, and applies them from its next run. */
  setOptions(options: object): void {
    this.#options = options;
    if (this.#element) Object.assign(this.#element, options);
  }

  watch(replay: string): void {
    const { game } = this;
    if (!game) return;
    this.#hostReplay ??= game.replay;
    game.replay = replay;
    game.restart();
    this.reveal();
  }

  stopWatching(): void {
    if (this.game && this.isWatching) this.game.replay = this.#hostReplay;
    this.#hostReplay = undefined;
  }

  race(replay: string): void {
    const { game } = this;
    if (!game || this.hasPersonsRun) return;
    this.stopWatching();
    const { ghost } = game;
    Object.assign(game, { ai: false, ghost: replay });
    this.reveal();
    game.restart();
    // The race is for this run only.
    game.ghost = ghost;
  }

  reveal(): void {
    this.game?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    this.game?.focus();
  }
}
