import type { ArcadeElement } from '../shell/arcade-element.js';
import type { HostEvent, Phase } from '../shell/contract/events.js';
import {
  seamOf,
  type FrameContent,
  type GameSeam,
  type GameState,
} from '../shell/contract/seam.js';
import { storeFinder, type Store } from '../shell/storage/store.js';

export const GAME_EVENTS = [
  'gamestart',
  'score',
  'gameover',
  'phasechange',
  'settingchange',
] as const;
export type GameEvent = Extract<HostEvent, { type: (typeof GAME_EVENTS)[number] }>;

/** The game that a leaderboard is for. It may come late, or be replaced. */
export class GameLink {
  readonly #findStore: ReturnType<typeof storeFinder>;
  readonly #onChange: () => void;
  #element: HTMLElement | null = null;
  #game: ArcadeElement | undefined;
  #seam: GameSeam | undefined;
  #unsubscribe: (() => void) | undefined;
  #options: object = {};
  #isDaily = false;
  #watched: string | undefined;

  constructor(host: HTMLElement, onChange: () => void) {
    this.#findStore = storeFinder(() => host.ownerDocument.defaultView?.localStorage);
    this.#onChange = onChange;
  }

  get element(): HTMLElement | null {
    return this.#element;
  }

  /** Once its script has run. */
  get game(): ArcadeElement | undefined {
    return this.#game;
  }

  /** Nothing until its script has run. */
  get state(): GameState | undefined {
    return this.#seam?.state;
  }

  get isLoading(): boolean {
    return this.#element !== null && !this.#game;
  }

  /** Until the game can say whether it may store anything, nothing is. */
  get store(): Store {
    return this.#findStore(this.#game ?? { storageKey: '', noStorage: true });
  }

  /** The name on the table's replay that the game is showing. */
  get watched(): string | undefined {
    return this.#watched;
  }

  get hasPersonsRun(): boolean {
    const state = this.state;
    return !!state && ['playing', 'paused'].includes(state.phase) && state.run.player === 'human';
  }

  /** A race would throw a person's run away, and cannot begin behind the host's replay. */
  get canRace(): boolean {
    return !this.hasPersonsRun && !this.#game?.replay.trim();
  }

  /** Tells whether the element is another than before, or has been upgraded since. */
  attach(element: HTMLElement | null): boolean {
    const game = element && 'phase' in element ? (element as ArcadeElement) : undefined;
    if (element === this.#element && game === this.#game) return false;
    this.stopWatching();
    this.#unsubscribe?.();
    this.show(undefined);
    this.#seam?.setDaily(false);
    [this.#element, this.#game, this.#seam] = [element, game, seamOf(game)];
    this.#unsubscribe = this.#seam?.subscribe(() => {
      if (this.state?.coveredBy !== 'replay') this.#watched = undefined;
      this.#onChange();
    });
    this.setOptions(this.#options, this.#isDaily);
    return true;
  }

  /** `announced` may be the phase of the host's replay, so the seam's word goes first. */
  isAtTitle(announced: Phase): boolean {
    return ['title', 'demo'].includes(this.state?.phase ?? announced);
  }

  /** A game takes these even before its script has run, and applies them from its next run. */
  setOptions(options: object, isDaily = false): void {
    [this.#options, this.#isDaily] = [options, isDaily];
    this.#seam?.setDaily(isDaily);
    if (this.#element) Object.assign(this.#element, options);
  }

  show(content: FrameContent | undefined): void {
    this.#seam?.setContent(this, content);
  }

  watch(replay: string, name: string): void {
    if (!this.#seam) return;
    this.#seam.watch(replay);
    this.#watched = name;
    this.reveal();
  }

  stopWatching(): void {
    if (this.#watched !== undefined) this.#seam?.closeReplay();
    this.#watched = undefined;
  }

  race(replay: string): void {
    if (!this.#game || !this.canRace) return;
    if (this.#game.ai) this.#game.ai = false;
    this.reveal();
    this.#seam?.race(replay);
  }

  restart(): void {
    if (this.#seam) this.#seam.restart();
    else this.#game?.restart();
  }

  reveal(): void {
    this.#game?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    this.#game?.focus();
  }
}
