import type { Point, Thought } from '../../core/game.js';
import type { SimEvent } from '../../core/sim.js';
import type { ActionSink } from '../../input/actions.js';
import type { Phase, RunSummary, SettingChange } from '../contract/events.js';
import type { Banner } from '../contract/game-module.js';
import type { ModeIntent } from '../contract/intents.js';
import { bannerOf, countInBanner, lessonBanner } from './banner.js';
import { challengeOf, challengeOfLink } from './links.js';
import type { Context, Handlers, PlayMode } from './model.js';
import { ParsedReplay } from './replay-timeline.js';
import { COUNTDOWN, hasCounted, secondsLeft } from './rounds.js';
import { Router } from './router.js';
import * as runs from './runs.js';
import * as screens from './screens.js';
import { allowsDemo, phaseOf, playableLink, sizeOf } from './selectors.js';
import type { Simulation } from './simulation.js';
import { TickClock } from './tick-clock.js';

const SECONDS_BEFORE_DEMO = 20;
/** How long the game-over screen moves: its effects finish, then an AI plays again. */
const SECONDS_OF_GAME_OVER = 4;
const SECONDS_OF_COUNT_IN = 3;
const SECONDS_FOR_FIRST_MOVE = 10;

function handlersFor(context: Context): Partial<Handlers<ModeIntent>> {
  const { dispatch, settings } = context;
  return {
    start() {
      if (context.run.purpose !== 'run' || phaseOf(context) === 'over') runs.restart(context);
    },
    restart({ seed, replacesSave }) {
      runs.restart(context, seed);
      if (replacesSave) context.run.save.claim();
    },
    pause: () => runs.show(context, screens.pause(context.screen)),
    resume: () => runs.show(context, screens.resume(context.screen)),
    stop: () => runs.stop(context),
    end: () => runs.end(context),
    demo: () => runs.startDemo(context),

    togglePause() {
      if (screens.isDialog(context.screen)) dispatch({ type: 'close' });
      else dispatch({ type: screens.isHeld(context.screen) ? 'resume' : 'pause' });
    },
    pressBoard() {
      const { noToolbar, ai } = settings.values;
      // With no toolbar, the board is the only way to pause the AI.
      dispatch({ type: noToolbar && ai && context.screen.name === 'playing' ? 'pause' : 'wake' });
    },
    showLink() {
      // The title screen offers the link. A run in the way is the player's to give up.
      if (phaseOf(context) !== 'title') dispatch({ type: 'askQuit' });
      context.emit({ type: 'linkOpened' });
    },
    race({ replay }) {
      const challenge = replay
        ? challengeOf(new ParsedReplay(context.gameModule.sim, replay))
        : playableLink(context);
      if (challenge) runs.restart(context, undefined, challenge);
    },
  };
}

/** A person or a pilot plays: the title screen, the demo, a run, its pause and its end. */
export class LiveMode implements PlayMode {
  readonly pageMode = this;
  readonly input: ActionSink;
  readonly handlers: PlayMode['handlers'];
  readonly #context: Context;
  readonly #clock: TickClock;
  #hasTriedAi = false;

  constructor(context: Context) {
    this.#context = context;
    this.#clock = new TickClock(context.environment.now);
    this.input = new Router(context, context.press);
    this.handlers = handlersFor(context);
  }

  get phase(): Phase {
    return phaseOf(this.#context);
  }

  get summary(): RunSummary {
    return this.#context.run.summary;
  }

  get simulation(): Simulation {
    return this.#context.run.simulation;
  }

  /** While it is still under way on the player's stage. */
  get ghost(): Simulation | undefined {
    const { race, purpose, state } = this.#context.run;
    if (!race || purpose !== 'run') return undefined;
    const ghost = race.simulation.state;
    return ghost.stage === state.stage && !race.timeline.isFinished(ghost)
      ? race.simulation
      : undefined;
  }

  get target(): Point | undefined {
    return this.isSteering ? this.#context.run.pointer?.target : undefined;
  }

  get thought(): Thought<unknown> | null {
    return this.#context.run.thought;
  }

  get banner(): Banner | undefined {
    const context = this.#context;
    if (!this.isRunning) return undefined;
    if (this.#countIn > 0) return countInBanner(context, this.#countIn);
    if (this.#waitsForMove) return lessonBanner(context, 'firstMove');
    return bannerOf(context, context.run.lastDeath);
  }

  get isSteering(): boolean {
    return this.#context.screen.name === 'playing' && !this.#context.settings.values.ai;
  }

  get aiHasControls(): boolean {
    const { run, settings } = this.#context;
    return this.phase !== 'title' && (run.purpose === 'demo' || settings.values.ai);
  }

  get isRunning(): boolean {
    const { name } = this.#context.screen;
    return name === 'playing' || name === 'demo';
  }

  get isMoving(): boolean {
    if (this.isRunning) return true;
    if (this.isHeld) return false;
    const isSettling = this.phase === 'over' && this.#context.idleSeconds < SECONDS_OF_GAME_OVER;
    return isSettling || this.#nextByItself !== undefined;
  }

  get isHeld(): boolean {
    return screens.isHeld(this.#context.screen);
  }

  get blend(): number {
    return this.phase === 'over' ? 1 : this.#clock.blend;
  }

  advance(seconds: number): void {
    const { ai, aiSpeed } = this.#context.settings.values;
    if (this.#waitsForMove) this.#awaitMove(seconds);
    else if (this.#countIn > 0) this.#advanceCountIn(seconds);
    else if (this.isRunning)
      this.#clock.run(seconds * (ai && this.phase === 'playing' ? aiSpeed : 1), () => this.#tick());
    else if (this.isMoving) this.#wait(seconds);
  }

  onPlayerStart(): void {
    this.#context.idleSeconds = 0;
    runs.show(this.#context, screens.WAITING);
  }

  /** A person's game pauses. An AI's is only stored, in case the page closes. */
  onPlayerAway(): void {
    const context = this.#context;
    context.run.store();
    if (this.isSteering) runs.show(context, screens.interrupt(context.screen));
  }

  onSettingChosen(change: SettingChange): void {
    const context = this.#context;
    context.outbox.post({ type: 'settingchange', detail: { ...this.summary, ...change } });
    if (change.name !== 'ai') return;
    if (!change.value) {
      runs.show(context, screens.takeOver(context.screen));
      if (this.isSteering) context.idleSeconds = 0;
    } else if (!this.#hasTriedAi) {
      // The thinking is half of the show, so it is on until the player says otherwise.
      this.#hasTriedAi = true;
      context.dispatch({ type: 'choose', change: { name: 'overlay', value: true } });
    }
  }

  onSettingsApplied(): void {
    runs.updateRun(this.#context);
  }

  get #waitsForMove(): boolean {
    const { screen } = this.#context;
    return screen.name === 'playing' && screen.waitsFor === 'move';
  }

  /** The whole seconds for which play still waits, after a person has taken over. */
  get #countIn(): number {
    const { screen, idleSeconds } = this.#context;
    const isWaiting = screen.name === 'playing' && screen.waitsFor === 'count';
    return isWaiting ? Math.max(Math.ceil(SECONDS_OF_COUNT_IN - idleSeconds), 0) : 0;
  }

  /** What the title or game-over screen does by itself, and after how many idle seconds. */
  get #nextByItself(): { type: 'restart' | 'demo'; after: number } | undefined {
    const context = this.#context;
    const { settings, screen, page, link } = context;
    const { ai, noDemo } = settings.values;
    const isAtTitle = this.phase === 'title';
    if (isAtTitle && (challengeOfLink(link) || settings.faultOf('levels'))) return undefined;
    if (ai && !screens.isStopped(screen) && !page.reducedMotion)
      return { type: 'restart', after: isAtTitle ? 0 : SECONDS_OF_GAME_OVER };
    if (isAtTitle && !ai && !noDemo && allowsDemo(context))
      return { type: 'demo', after: SECONDS_BEFORE_DEMO };
    return undefined;
  }

  #awaitMove(seconds: number): void {
    const context = this.#context;
    const hasMoved =
      context.people.some(({ buttons }) => buttons.hasInput) || context.run.pointer?.hasInput;
    context.idleSeconds += seconds;
    if (hasMoved || context.idleSeconds >= SECONDS_FOR_FIRST_MOVE)
      runs.show(context, screens.PLAYING);
  }

  #advanceCountIn(seconds: number): void {
    const context = this.#context;
    const before = this.#countIn;
    context.idleSeconds += seconds;
    for (const { buttons } of context.people) buttons.forgetTaps();
    if (this.#countIn === 0) runs.show(context, screens.PLAYING);
    if (this.#countIn !== before) context.emit({ type: 'countdown' });
  }

  #wait(seconds: number): void {
    const context = this.#context;
    const next = this.#nextByItself;
    // What comes next would take a form from under the visitor's hands.
    const isTyping = next && ['slot', 'form'].includes(context.page.focus);
    context.idleSeconds = isTyping ? 0 : context.idleSeconds + seconds;
    if (next && !isTyping && context.idleSeconds >= next.after)
      context.dispatch({ type: next.type });
  }

  /** Plays one tick, and tells whether another may follow in the same frame. */
  #tick(): boolean {
    const context = this.#context;
    const { run } = context;
    const isAi = this.aiHasControls;
    let events: SimEvent[];
    try {
      events = run.step(isAi, sizeOf(context));
    } catch (error) {
      context.fail(error);
      return false;
    }
    if (run !== context.run) return false; // The host's pilot called a method.
    if (hasCounted(run.state)) this.#countDown(secondsLeft(run.state)!);
    if (events.length > 0) runs.report(context, events);
    if (run.state.over) context.notify();
    else context.outbox.flush();
    // A listener may have changed any of these.
    const isSame = context.mode === this && run === context.run && isAi === this.aiHasControls;
    return isSame && this.isRunning;
  }

  #countDown(seconds: number): void {
    const context = this.#context;
    context.emit({ type: 'countdown' });
    if (seconds === COUNTDOWN) context.announce(context.translate('announceTime', { seconds }));
  }
}
