import { html, LitElement, type TemplateResult } from 'lit';
import type { Point, Thought } from '../core/game.js';
import { canShowGames } from './contract/browsers.js';
import type { GameModule } from './contract/game-module.js';
import type { ArcadeEventMap, Phase, Player } from './contract/events.js';
import { SEAM } from './contract/seam.js';
import type { SettingName } from './contract/settings.js';
import type { SkinRoles } from './contract/skin.js';
import type { FrameValues } from './contract/snapshot.js';
import { AddOns } from './controllers/add-ons.js';
import { Autofocus } from './controllers/autofocus.js';
import { BoardPointer } from './controllers/board-pointer.js';
import { Controls } from './controllers/controls.js';
import { Device } from './controllers/device.js';
import { Files } from './controllers/files.js';
import { Focus } from './controllers/focus.js';
import { FormKeys } from './controllers/form-keys.js';
import { FrameLoop } from './controllers/frame-loop.js';
import { ScrollIntoView } from './controllers/scroll-into-view.js';
import { Fullscreen } from './controllers/fullscreen.js';
import { Language } from './controllers/language.js';
import { Links } from './controllers/links.js';
import { Menu } from './controllers/menu.js';
import { BoardCanvas } from './controllers/board-canvas.js';
import { RepeatedClicks } from './controllers/repeated-clicks.js';
import { reportToPage } from './controllers/page-events.js';
import { Seam } from './controllers/seam.js';
import { SkinLoader } from './controllers/skin-loader.js';
import { AudioOutput } from './controllers/audio-output.js';
import { Taps } from './controllers/taps.js';
import { Visibility } from './controllers/visibility.js';
import { resultCard } from './page/result-card.js';
import { adoptStyles } from './page/styles.js';
import { Machine } from './play/machine.js';
import type { PlayMode } from './play/model.js';
import type { ActiveRun } from './play/active-run.js';
import { medalsOf, streakIn } from './play/progress.js';
import { isSameFrame, frameValuesOf } from './play/snapshot.js';
import type { SettingProperties } from './settings/properties.js';
import { attributeFor, SETTING_BY_ATTRIBUTE, SETTING_NAMES } from './settings/table.js';
import { frame } from './ui/frame.js';
import { stylesOf } from './ui/styles/index.js';

const CONTROLLERS = [
  Device,
  Fullscreen,
  Language,
  SkinLoader,
  AudioOutput,
  BoardCanvas,
  Visibility,
  FrameLoop,
  Controls,
  BoardPointer,
  Taps,
  ScrollIntoView,
  Autofocus,
  Menu,
  FormKeys,
  RepeatedClicks,
  Files,
  Links,
  AddOns,
];

type Events = ArcadeEventMap & HTMLElementEventMap;
type Listener<Target, Type extends keyof Events> = (this: Target, event: Events[Type]) => unknown;

/**
 * What every game is to its page. A game's own class only hands over its `GameModule`.
 *
 * @fires {ArcadeEventMap['gamestart']} gamestart - A run begins.
 * @fires {ArcadeEventMap['score']} score - Points were awarded. Adds `points`, `reason` and `seat`.
 * @fires {ArcadeEventMap['death']} death - A life was lost. Adds `cause` and `seat`.
 * @fires {ArcadeEventMap['stageclear']} stageclear - A stage was finished. Adds `cleared`.
 * @fires {ArcadeEventMap['gameover']} gameover - The run is over. Adds `won`, `record`, `reason` and `replay`.
 * @fires {ArcadeEventMap['medal']} medal - A medal is earned for the first time in this browser. Adds `id`.
 * @fires {ArcadeEventMap['phasechange']} phasechange - `phase` changed. Adds `phase`.
 * @fires {ArcadeEventMap['settingchange']} settingchange - The player changed a setting. Adds `name` and `value`.
 *
 * @slot title - Your content on the title screen.
 * @slot logo - Your logo, in place of the drawn one.
 * @slot hud - Your content beside the readouts.
 * @slot gameover - Your content on the game-over screen, such as a leaderboard form.
 *
 * @csspart canvas - The board.
 * @csspart hud - The score and the other readouts.
 * @csspart toolbar - The row of buttons.
 * @csspart card - The pause, game-over and other cards.
 * @csspart button - The buttons of the title screen and the cards.
 * @csspart primary - The main one of those.
 * @csspart banner - A message over the board.
 * @csspart touch - The on-screen controls.
 *
 * @cssprop --arcade-accent - The colour of the main button, the focus ring and highlights.
 * @cssprop --arcade-font - The font family of all text.
 * @cssprop --arcade-background - The colour around the board and behind cards.
 * @cssprop --arcade-text - The colour of text and icons.
 * @cssprop --arcade-radius - The radius of the outer corners.
 */
/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging, @typescript-eslint/no-unused-vars -- the interface below has the settings */
export class ArcadeElement<
  Observation = unknown,
  Cell = Point,
  Roles extends SkinRoles = SkinRoles,
  OwnLabel extends string = string,
> extends LitElement {
  /* eslint-enable @typescript-eslint/no-unused-vars */
  /** @internal */
  static override get observedAttributes(): string[] {
    return [...(super.observedAttributes ?? []), ...SETTING_BY_ATTRIBUTE.keys()];
  }

  readonly #machine: Machine;
  readonly #seam: Seam;
  /** None where the game cannot be shown. It then has no controllers, and never moves. */
  readonly #focus: Focus | undefined;
  /** Attributes that an upgrade is about to replay, though a property has replaced them. */
  readonly #superseded = new Set<string>();
  #rendered: FrameValues | undefined;
  /** The setting that was last given, if it was given 0 or an empty text. */
  #blanked: SettingName | undefined;

  constructor(gameModule: GameModule) {
    super();
    // The loader's notice may be in there.
    (this.shadowRoot ?? this.attachShadow(LitElement.shadowRootOptions)).replaceChildren();
    const machine = (this.#machine = new Machine(gameModule, {
      now: () => performance.now(),
      today: () => new Date(),
      storage: () => this.ownerDocument.defaultView?.localStorage,
      warn: (message) => console.warn(`<${gameModule.sim.name}>: ${message}`),
    }));
    if (canShowGames()) {
      for (const Controller of CONTROLLERS) new Controller(this, machine);
      this.#focus = new Focus(this, machine);
    }
    this.#seam = new Seam(this, machine, (hasNewStyles) => {
      if (hasNewStyles) this.#adoptStyles();
      this.requestUpdate();
    });
    Object.defineProperty(this, SEAM, { value: this.#seam, configurable: true });
    reportToPage(this, machine);
    machine.subscribe(({ type }) => {
      if (type === 'changed' || (type === 'advanced' && this.#looksStale())) this.requestUpdate();
    });
    this.#adoptEarlyProperties();
    // So that `updateComplete` also settles for a game that is in no page.
    this.enableUpdating(true);
  }

  /** Where the game stands. Also matchable in CSS, as `:state(playing)` and so on. */
  get phase(): Phase {
    return this.#pageMode.phase;
  }

  /** The ticks played in this run, 60 to a second. */
  get tick(): number {
    return this.#pageMode.simulation.state.tick;
  }

  /** The points of this run. */
  get score(): number {
    return this.#pageMode.simulation.state.score;
  }

  /** The level, round, wave or deepest layer. */
  get stage(): number {
    return this.#pageMode.simulation.state.stage;
  }

  /** Lives left, counting the one in play. */
  get lives(): number {
    return this.#pageMode.simulation.state.lives;
  }

  /** `human` only while no AI has made a move in this run. */
  get player(): Player {
    return this.#pageMode.summary.player;
  }

  /** The record for this pace and player. */
  get best(): number {
    return this.#run.record.best;
  }

  /** Every medal of the game, and whether it has been earned in this browser. */
  get medals(): { id: string; earned: boolean }[] {
    return medalsOf(this.#machine.model).map(({ id, earned }) => ({ id, earned }));
  }

  /** The days in a row, up to today or yesterday, with a finished daily run. */
  get streak(): number {
    return streakIn(this.#machine.model);
  }

  /** What the pilot means to do, while one plays. */
  get thought(): Thought<Cell> | null {
    return this.#pageMode.thought as Thought<Cell> | null;
  }

  /** Begins a run from the title, the demo or game over. */
  start(): void {
    this.#machine.dispatch({ type: 'start' });
    this.#focusForPerson();
  }

  /** Holds the game, and anything else that moves or would start by itself. */
  pause(): void {
    this.#machine.dispatch({ type: 'pause' });
  }

  /** Carries on after a pause. */
  resume(): void {
    this.#machine.dispatch({ type: 'resume' });
    this.#focusForPerson();
  }

  /** Begins a new run, whatever the phase. */
  restart(): void {
    this.#machine.dispatch({ type: 'restart' });
    this.#focusForPerson();
  }

  /** Ends the run now, with `gameover` and its card. Does nothing when there is no run. */
  end(): void {
    this.#machine.dispatch({ type: 'end' });
  }

  /** Goes back to the title, and stays there even with `ai`. */
  stop(): void {
    this.#machine.dispatch({ type: 'stop' });
  }

  /** Plays the idle demo now. Any press ends it. */
  demo(): void {
    this.#machine.dispatch({ type: 'demo' });
  }

  /** A fresh plain-JSON view of what a player can see. */
  observe(): Observation {
    return this.#pageMode.simulation.run.observe() as Observation;
  }

  /** The run, or the run so far, as a replay; `null` when there is none. */
  exportReplay(): string | null {
    return this.#run.exportReplay();
  }

  /** A PNG picture of 1,200 × 630, with the board, the logo or title, the score and the stage. */
  async snapshot(): Promise<Blob> {
    return resultCard(this, this.#machine.model, this.#pageMode.simulation);
  }

  /** Moves the `replay` to this tick, clamped. With no replay it does nothing. */
  seek(tick: number): void {
    this.#machine.dispatch({ type: 'seek', tick });
  }

  /** Gives the game the keyboard, without scrolling. */
  override focus(): void {
    if (!this.hasUpdated) this.performUpdate();
    this.#focus?.take();
  }

  /** @internal */
  override blur(): void {
    (this.shadowRoot?.activeElement as HTMLElement | null)?.blur();
  }

  /** @internal In place of `undefined`, Vue sets 0 or an empty text, and then calls this. */
  override removeAttribute(attribute: string): void {
    super.removeAttribute(attribute);
    const name = SETTING_BY_ATTRIBUTE.get(attribute.toLowerCase());
    if (name && name === this.#blanked) this.setSetting(name, undefined);
  }

  /** @internal */
  override attributeChangedCallback(
    attribute: string,
    old: string | null,
    text: string | null,
  ): void {
    const name = SETTING_BY_ATTRIBUTE.get(attribute);
    if (!name) return super.attributeChangedCallback(attribute, old, text);
    if (this.#superseded.delete(attribute)) return;
    const value = text ?? this.getAttribute(attributeFor(name)) ?? this.getAttribute(name);
    this.#machine.dispatch({ type: 'set', name, value });
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#adoptStyles();
    this.#machine.dispatch({ type: 'loadPreferences' });
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#machine.dispatch({
      type: 'updatePage',
      facts: { visibility: 'unknown', focus: 'outside' },
    });
  }

  /** @internal For a game that adds methods of its own. */
  protected get machine(): Machine {
    return this.#machine;
  }

  /** @internal */
  protected setSetting(name: SettingName, value: unknown): void {
    this.#blanked = value === 0 || value === '' ? name : undefined;
    this.#machine.dispatch({ type: 'set', name, value });
  }

  /** The first rendering gets a task of its own, apart from the script that defines the tag. */
  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated) {
      await globalThis.scheduler?.yield?.();
      // So does a page's first formatted number, for which the browser loads its locale data.
      this.#machine.snapshot.translate(0);
      await globalThis.scheduler?.yield?.();
    }
    super.scheduleUpdate();
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override willUpdate(): void {
    this.#machine.dispatch({ type: 'applySettings' });
  }

  protected override render(): TemplateResult {
    const { snapshot, press } = this.#machine;
    this.#rendered = snapshot;
    return this.#focus
      ? frame(snapshot, press, this.#seam.contents)
      : html`<p>${snapshot.translate('oldBrowser')}</p>`;
  }

  get #pageMode(): PlayMode {
    return this.#machine.model.mode.pageMode;
  }

  get #run(): ActiveRun {
    return this.#machine.model.run;
  }

  #adoptStyles(): void {
    const pageWindow = this.ownerDocument.defaultView;
    if (!pageWindow || !this.#focus) return;
    const added = this.#seam.contents.flatMap(({ styles }) => styles ?? []);
    adoptStyles(this, pageWindow, [...stylesOf(this.#machine.model.gameModule), ...added]);
  }

  #looksStale(): boolean {
    return !this.#rendered || !isSameFrame(this.#rendered, frameValuesOf(this.#machine.model));
  }

  #focusForPerson(): void {
    if (this.#machine.model.mode.isSteering) this.focus();
  }

  /** A property set before the tag was defined would hide the accessor of the same name. */
  #adoptEarlyProperties(): void {
    for (const name of SETTING_NAMES.filter((name) => Object.hasOwn(this, name))) {
      const value: unknown = this[name];
      Reflect.deleteProperty(this, name);
      this.#machine.dispatch({ type: 'set', name, value });
      for (const attribute of this.getAttributeNames())
        if (SETTING_BY_ATTRIBUTE.get(attribute) === name) this.#superseded.add(attribute);
    }
  }
}

// Not Lit's reactive properties: the machine owns the values, and takes each one at once. Not in a
// static block either, which an older Safari could not read far enough to say that it is too old.
for (const name of SETTING_NAMES) {
  Object.defineProperty(ArcadeElement.prototype, name, {
    configurable: true,
    get(this: ArcadeElement) {
      return this.machine.model.settings.values[name];
    },
    set(this: ArcadeElement, value: unknown) {
      this.setSetting(name, value);
    },
  });
}

export interface ArcadeElement<Observation, Cell, Roles, OwnLabel> extends SettingProperties<
  Observation,
  Cell,
  Roles,
  OwnLabel
> {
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
