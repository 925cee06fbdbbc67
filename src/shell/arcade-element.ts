import type { TemplateResult } from 'lit/html.js';
import type { Point, Thought } from '../core/game.js';
import type { Cabinet } from './cabinet.js';
import type { ArcadeEventMap, Phase, Player } from './events.js';
import type { Machine } from './play/machine.js';
import { SettingsElement } from './settings-element.js';
import { Settings } from './settings.js';
import { Wiring } from './wiring.js';

type Events = ArcadeEventMap & HTMLElementEventMap;
type Listener<Target, Type extends keyof Events> = (this: Target, event: Events[Type]) => unknown;

/**
 * What every game is to its page. A game's own class only hands over its cabinet.
 *
 * @fires {ArcadeEventMap['gamestart']} gamestart - A run begins.
 * @fires {ArcadeEventMap['score']} score - Points were awarded. Adds `points` and `reason`.
 * @fires {ArcadeEventMap['death']} death - A life was lost. Adds `cause`.
 * @fires {ArcadeEventMap['stageclear']} stageclear - A stage was finished. Adds `cleared`.
 * @fires {ArcadeEventMap['gameover']} gameover - The run ended by itself. Adds `won` and `record`.
 * @fires {ArcadeEventMap['phasechange']} phasechange - `phase` changed. Adds `phase`.
 * @fires {ArcadeEventMap['settingchange']} settingchange - The player changed a setting. Adds `name` and `value`.
 *
 * @slot title - Your content on the title screen.
 * @slot gameover - Your content on the game-over screen, such as a leaderboard form.
 *
 * @csspart canvas - The board.
 * @csspart hud - The score and the other readouts.
 * @csspart toolbar - The row of buttons.
 * @csspart touch - The on-screen controls.
 *
 * @cssprop --arcade-accent - The colour of the main button, the focus ring and highlights.
 * @cssprop --arcade-font - The font family of all text.
 * @cssprop --arcade-background - The colour around the board and behind cards.
 * @cssprop --arcade-text - The colour of text and icons.
 * @cssprop --arcade-radius - The radius of the outer corners.
 */
// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging -- it only types inherited methods
export class ArcadeElement<View = unknown, Cell = Point> extends SettingsElement<View, Cell> {
  readonly #wiring: Wiring;

  constructor(cabinet: Cabinet) {
    const { name, lastStartStage } = cabinet.sim;
    const settings = new Settings(lastStartStage, (message) =>
      console.warn(`<${name}>: ${message}`),
    );
    super(settings);
    this.#wiring = new Wiring(this, cabinet, settings);
  }

  /** Where the game stands. Also matchable in CSS, as `:state(playing)` and so on. */
  get phase(): Phase {
    return this.#wiring.machine.phase;
  }

  /** The points of this run. */
  get score(): number {
    return this.#wiring.machine.match.state.score;
  }

  /** The level, round, wave or deepest layer. */
  get stage(): number {
    return this.#wiring.machine.match.state.stage;
  }

  /** Lives left, counting the one in play. */
  get lives(): number {
    return this.#wiring.machine.match.state.lives;
  }

  /** `human` only while no AI has made a move in this run. */
  get player(): Player {
    return this.#wiring.machine.match.player;
  }

  /** The record for this pace and player. */
  get best(): number {
    return this.#wiring.machine.match.best;
  }

  /** What the pilot means to do, while one plays. */
  get thought(): Thought<Cell> | null {
    return this.#wiring.machine.match.thought as Thought<Cell> | null;
  }

  /** Begins a run from the title, the demo or game over. */
  start(): void {
    this.#wiring.machine.start();
    this.#focusForPerson();
  }

  /** Holds the game, and anything else that moves or would start by itself. */
  pause(): void {
    this.#wiring.machine.pause();
  }

  /** Carries on after a pause. */
  resume(): void {
    this.#wiring.machine.resume();
    this.#focusForPerson();
  }

  /** Begins a new run, whatever the phase. */
  restart(): void {
    this.#wiring.machine.restart();
    this.#focusForPerson();
  }

  /** Goes back to the title, and stays there even with `ai`. */
  stop(): void {
    this.#wiring.machine.stop();
  }

  /** Plays the idle demo now. Any press ends it. */
  demo(): void {
    this.#wiring.machine.demo();
  }

  /** A fresh plain-JSON view of what a player can see. */
  observe(): View {
    return this.#wiring.machine.match.run.observe() as View;
  }

  /** Gives the game the keyboard, without scrolling. */
  override focus(): void {
    if (!this.renderRoot.firstChild) this.renderNow();
    this.#wiring.focus.take();
  }

  /** @internal */
  override blur(): void {
    (this.shadowRoot?.activeElement as HTMLElement | null)?.blur();
  }

  /** Here all the settings of one task count together, and listeners can still call back in. */
  protected override willUpdate(): void {
    this.#wiring.machine.reconsider();
  }

  protected override render(): TemplateResult {
    return this.#wiring.render();
  }

  /** @internal For a game that adds methods of its own. */
  protected get machine(): Machine {
    return this.#wiring.machine;
  }

  #focusForPerson(): void {
    if (this.#wiring.machine.isPersonPlaying) this.focus();
  }
}

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- a merged interface repeats the class's parameters
export interface ArcadeElement<View, Cell> {
  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: Listener<this, Type>,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof Events>(
    type: Type,
    listener: Listener<this, Type>,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | EventListenerOptions,
  ): void;
}
