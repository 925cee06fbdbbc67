import type { Thought } from '../../core/game.js';
import type { Input } from '../../core/input.js';
import type { RunState, SimEvent } from '../../core/sim.js';
import type { Notice, Phase, Player, SettingChange } from '../events.js';
import type { SettingValues } from '../setting-readers.js';
import type { Settings } from '../settings.js';
import type { SaveSlot } from '../storage/save-slot.js';
import type { Store } from '../storage/store.js';
import { Match, type Rulebook } from './match.js';
import { Outbox } from './outbox.js';
import { fixedSeed, randomSeed } from './seed.js';
import { TickClock } from './tick-clock.js';

const SECONDS_BEFORE_DEMO = 20;
/** How long the game-over screen moves: its effects finish, then an AI plays again. */
const SECONDS_OF_GAME_OVER = 4;

/** All that the machine needs from outside, so that it also runs in Node. */
export interface Surroundings {
  /** Milliseconds, from any start. */
  now(): number;
  today(): Date;
  prefersCalm(): boolean;
  store(settings: SettingValues): Store;
  /** The person's input for one tick. */
  input(): Input;
  /** A tick's events, for effects and sound. */
  ticked(events: readonly SimEvent[], match: Match): void;
  /** The phase or the match may have changed. Comes before the page hears of it. */
  changed(): void;
  deliver(notice: Notice): void;
  /** A pilot threw. */
  failed(error: unknown): void;
}

/**
 * The phases of a game, and the only way from one to the next.
 *
 *     demo <-> title -> playing <-> paused
 *                          ^v
 *                         over
 */
export class Machine {
  phase: Phase = 'title';
  /** The title or game-over screen was paused: nothing moves or starts by itself. */
  still = false;
  /** When the phase began, by `now()`. */
  since = 0;

  readonly #rulebook: Rulebook;
  readonly #settings: Settings;
  readonly #world: Surroundings;
  readonly #outbox: Outbox;
  readonly #clock: TickClock;
  /** On the title screen, the board that a start would play. Made when first needed. */
  #match: Match | undefined;
  /** The "next run" settings that the match was made from. */
  #madeFrom = '';
  #idleSeconds = 0;
  /** `stop()` was called, so not even `ai` leaves the title. */
  #stopped = false;
  /** The pause came from losing the person's attention, not from a request. */
  #interrupted = false;

  constructor(rulebook: Rulebook, settings: Settings, world: Surroundings) {
    this.#rulebook = rulebook;
    this.#settings = settings;
    this.#world = world;
    this.#outbox = new Outbox((notice) => world.deliver(notice));
    this.#clock = new TickClock(() => world.now());
  }

  get match(): Match {
    if (!this.#match || (this.phase === 'title' && this.#isOutdated)) return this.#deal();
    return this.#match;
  }

  /** Where the next run would be saved, which `storage-key` may have changed since this one began. */
  get nextSaveSlot(): SaveSlot | undefined {
    return this.match.saveSlotIn(this.#world.store(this.#settings.values));
  }

  get isRunning(): boolean {
    return this.phase === 'playing' || this.phase === 'demo';
  }

  get isPersonPlaying(): boolean {
    return this.phase === 'playing' && !this.#settings.values.ai;
  }

  get aiHasControls(): boolean {
    return this.phase !== 'title' && (this.match.isDemo || this.#settings.values.ai);
  }

  /** Whether anything moves, or will, without a press. */
  get isMoving(): boolean {
    if (this.isRunning) return true;
    if (this.phase === 'paused' || this.still) return false;
    if (this.phase === 'over')
      return this.#idleSeconds < SECONDS_OF_GAME_OVER || this.#startsItself;
    return this.#startsItself || this.#awaitsDemo;
  }

  get needsFrames(): boolean {
    return this.isMoving || !this.#outbox.isEmpty;
  }

  /** The thought for the overlay to draw, if it is on. The demo always shows its thinking. */
  get shownThought(): Thought | null {
    const wanted = this.#settings.values.overlay || this.match.isDemo;
    return wanted && this.aiHasControls && this.phase !== 'over' ? this.match.thought : null;
  }

  get blend(): number {
    return this.phase === 'over' ? 1 : this.#clock.blend;
  }

  start(): void {
    if (this.phase === 'title' || this.phase === 'over' || this.match.isDemo) this.restart();
  }

  restart(seed?: string): void {
    // The title screen's board is the one that gets played.
    const match = this.#deal(
      seed ?? this.#fixedSeed ?? (this.phase === 'title' ? this.match.state.seed : undefined),
    );
    match.personal = !this.#settings.values.ai;
    this.#stopped = false;
    this.#outbox.post({ type: 'gamestart', detail: match.standing });
    this.#enter('playing');
  }

  /** Goes on with a saved run. */
  takeUp(
    { state, player }: { state: RunState; player: Player },
    phase: 'playing' | 'paused',
  ): void {
    const match = this.#seat(state, player);
    match.markResumed();
    this.#stopped = this.#interrupted = false;
    this.#outbox.post({ type: 'gamestart', detail: match.standing });
    this.#enter(phase);
  }

  pause(): void {
    this.#interrupted = false;
    if (this.isRunning) return this.#enter('paused');
    this.still = this.phase !== 'paused';
    this.#settle();
  }

  resume(): void {
    this.still = false;
    if (this.phase === 'paused') this.#enter(this.match.isDemo ? 'demo' : 'playing');
    else this.#settle();
  }

  /** The person looked away. Their game pauses; an AI's is only banked, in case the page closes. */
  interrupt(): void {
    this.#match?.bank();
    if (!this.isPersonPlaying) return;
    this.#interrupted = true;
    this.#enter('paused');
  }

  stop(): void {
    this.#stopped = true;
    this.#toTitle();
  }

  demo(): void {
    if (this.#settings.values.noAi || this.#world.prefersCalm()) return;
    this.#deal(randomSeed(), true);
    this.#enter('demo');
  }

  /** Someone is there: the demo ends, and the wait for the next begins again. */
  wake(): void {
    if (this.phase === 'demo') this.#toTitle();
    else if (this.phase === 'title') this.#idleSeconds = 0;
  }

  /** The `ai` setting changed. */
  handOver(): void {
    if (!this.#match) return;
    const { ai } = this.#settings.values;
    this.#match.dismissPilot();
    if (ai) this.#stopped = this.still = false;
    if (ai && this.#match.isDemo) this.#toTitle();
    else if (ai && this.phase === 'paused' && this.#interrupted) this.resume();
  }

  changeSkill(): void {
    if (!this.#settings.values.pilot) this.#match?.dismissPilot();
  }

  /** Brings the run in line with the settings, where that takes nothing from a person. */
  reconsider(): void {
    const { match, phase } = this;
    if (match.isDemo) {
      if (this.#settings.values.noAi || this.#world.prefersCalm()) this.#toTitle();
    } else if (this.#isOutdated && !match.personal && (phase === 'playing' || phase === 'paused')) {
      this.#outbox.post({ type: 'gamestart', detail: this.#deal().standing });
      this.#settle();
    }
  }

  report(change: SettingChange): void {
    this.#outbox.post({ type: 'settingchange', detail: { ...this.match.standing, ...change } });
    this.#settle();
  }

  /** Lets one frame's worth of real time pass. */
  advance(seconds: number): void {
    this.#outbox.flush();
    if (this.isRunning) {
      const speed =
        this.phase === 'playing' && this.aiHasControls ? this.#settings.values.aiSpeed : 1;
      this.#clock.run(seconds * speed, () => this.#tick());
    } else if (this.isMoving) {
      this.#idleSeconds += seconds;
      const waited = this.phase === 'title' || this.#idleSeconds >= SECONDS_OF_GAME_OVER;
      if (this.#startsItself && waited) this.restart();
      else if (this.phase === 'title' && this.#idleSeconds >= SECONDS_BEFORE_DEMO) this.demo();
    }
  }

  /** Plays one tick, and tells whether another may follow in the same frame. */
  #tick(): boolean {
    const { match, aiHasControls } = this;
    let events: SimEvent[];
    try {
      events = aiHasControls
        ? match.playAi(this.#settings.values)
        : match.playPerson(this.#world.input());
    } catch (error) {
      this.pause();
      this.#world.failed(error);
      return false;
    }
    if (match !== this.#match) return false; // The host's pilot called a method.
    if (events.length > 0) {
      this.#world.ticked(events, match);
      if (!match.isDemo) this.#outbox.post(...match.notices(events));
      if (!match.state.over) this.#outbox.flush();
      else if (match.isDemo) this.#toTitle();
      else this.#enter('over');
    }
    return this.isRunning && match === this.#match && aiHasControls === this.aiHasControls;
  }

  get #startsItself(): boolean {
    return this.#settings.values.ai && !this.#stopped && !this.#world.prefersCalm();
  }

  get #awaitsDemo(): boolean {
    const { ai, noDemo, noAi } = this.#settings.values;
    return !ai && !noDemo && !noAi && !this.#world.prefersCalm();
  }

  get #fixedSeed(): string | undefined {
    return fixedSeed(this.#settings.values.seed, this.#world.today());
  }

  get #nextRun(): string {
    const { seed, pace, startStage, storageKey, noStorage } = this.#settings.values;
    return JSON.stringify([seed, pace, startStage, storageKey, noStorage]);
  }

  get #isOutdated(): boolean {
    const otherPlayer = this.#settings.values.ai !== (this.#match?.player === 'ai');
    return this.#madeFrom !== this.#nextRun || (this.phase === 'title' && otherPlayer);
  }

  /** Replaces the match with one at its first tick. */
  #deal(seed = this.#fixedSeed ?? randomSeed(), isDemo = false): Match {
    const { values } = this.#settings;
    const { pace, startStage } = values;
    const state = this.#rulebook.sim.start({ seed, pace, startStage });
    return this.#seat(state, isDemo || values.ai ? 'ai' : 'human', isDemo);
  }

  #seat(state: RunState, player: Player, isDemo = false): Match {
    const { values } = this.#settings;
    this.#match?.bank();
    this.#madeFrom = this.#nextRun;
    return (this.#match = new Match(
      this.#rulebook,
      state,
      this.#world.store(values),
      player,
      isDemo,
    ));
  }

  #toTitle(): void {
    if (this.phase !== 'title') this.#deal();
    this.#enter('title');
  }

  #enter(phase: Phase): void {
    const isNew = phase !== this.phase;
    this.phase = phase;
    const { match } = this;
    if (isNew) this.#outbox.post({ type: 'phasechange', detail: { ...match.standing, phase } });
    this.since = this.#world.now();
    this.still = false;
    this.#idleSeconds = 0;
    this.#interrupted &&= phase === 'paused';
    match.bank();
    this.#settle();
  }

  #settle(): void {
    this.#world.changed();
    this.#outbox.flush();
  }
}
