import type { SimEvent } from '../../core/sim.js';
import { PLAIN } from '../../graphics/skin.js';
import type { GameModule } from '../contract/game-module.js';
import type { HostEvent } from '../contract/events.js';
import type { Dispatch, Intent, PageRequest } from '../contract/intents.js';
import type { PageFacts } from '../contract/page.js';
import type { Signal, Snapshot } from '../contract/snapshot.js';
import { Settings } from '../settings/settings.js';
import { storeFinder } from '../storage/store.js';
import { announcementOf } from './announcements.js';
import { changesFor, translatorFor } from './changes.js';
import { commandsFor } from './commands.js';
import type { Context, Handlers } from './context.js';
import { Person } from './drivers.js';
import {
  aiHasControls,
  countIn,
  isMoving,
  isRunning,
  isSteering,
  nextByItself,
  phaseOf,
} from './selectors.js';
import { Outbox } from './outbox.js';
import type { ReplayTimeline } from './replay-timeline.js';
import { shareCommandsFor } from './replay/sharing.js';
import type { Viewer } from './replay/viewer.js';
import {
  methodsWithReplay,
  tellingPhase,
  viewerCommandsFor,
  warnOfBadReplays,
} from './replay/watching.js';
import { COUNTDOWN, hasCounted, secondsLeft } from './rounds.js';
import { newRun, report, show } from './runs.js';
import { saveCommandsFor } from './save-commands.js';
import { FIRST, PLAYING } from './screens.js';
import { snapshotOf } from './snapshot.js';
import { TickClock } from './tick-clock.js';
import type { ReadonlyModel, Environment } from './model.js';

const NOTHING_KNOWN: PageFacts = {
  visibility: 'unknown',
  focus: 'outside',
  reducedMotion: false,
  hasTouch: false,
  fullscreen: 'impossible',
  language: undefined,
  locale: undefined,
  address: '',
  size: undefined,
  skin: PLAIN,
};

/** A game without its browser. Its state changes in two ways: by an intent, and as time passes. */
export class Machine {
  readonly #context: Context;
  readonly #handlers: Handlers<Intent>;
  readonly #clock: TickClock;
  readonly #subscribers = new Set<(signal: Signal) => void>();

  constructor(gameModule: GameModule, environment: Environment) {
    const settings = new Settings(
      { ...gameModule.sim, lacksPilot: gameModule.lacksPilot },
      environment.warn,
    );
    const findStore = storeFinder(environment.storage);
    const store = findStore(settings.values);
    const makings = { gameModule, settings, store, environment, page: NOTHING_KNOWN };
    this.#context = {
      ...makings,
      findStore,
      person: new Person(gameModule.controls.merge),
      screen: FIRST,
      run: newRun(makings, 'preview'),
      translate: translatorFor(makings),
      announcement: '',
      enteredAt: 0,
      idleSeconds: 0,
      openedAt: 0,
      outbox: new Outbox((notice) => this.#deliver(notice)),
      emit: (signal) => this.#emit(signal),
    };
    const passOn = (request: PageRequest): void => this.#emit(request);
    const changes = changesFor(this.#context, this.dispatch);
    this.#handlers = {
      ...changes,
      ...methodsWithReplay(this.#context, changes),
      ...viewerCommandsFor(this.#context),
      ...shareCommandsFor(this.#context, this.dispatch),
      ...commandsFor(this.#context, this.dispatch),
      ...saveCommandsFor(this.#context, this.dispatch),
      download: passOn,
      pickFile: passOn,
      share: passOn,
      toggleFullscreen: passOn,
      gesture: passOn,
      moveInMenu: passOn,
      chooseInMenu: passOn,
    };
    this.#clock = new TickClock(environment.now);
  }

  /** The live state, for the element's properties and for controllers. Templates get a `snapshot`. */
  get model(): ReadonlyModel {
    return this.#context;
  }

  get snapshot(): Snapshot {
    return snapshotOf(this.#context);
  }

  get needsFrames(): boolean {
    const { page, outbox } = this.#context;
    const isBusy = isMoving(this.#context) || !outbox.isEmpty || this.#loadingReel !== undefined;
    return page.visibility === 'seen' && isBusy;
  }

  /** How far this frame lies between the last tick and the next. */
  get blend(): number {
    const { viewer } = this.#context;
    const isOnATick = viewer ? viewer.phase !== 'playing' : phaseOf(this.#context) === 'over';
    return isOnATick ? 1 : this.#clock.blend;
  }

  /** Safe at any time, also from a listener to an event that an earlier intent caused. */
  readonly dispatch: Dispatch = (intent) => {
    (this.#handlers[intent.type] as Dispatch)(intent);
    this.#settle();
  };

  /** `dispatch` for a player's own key, pad or button, which may do more to the page than a method. */
  readonly press: Dispatch = (intent) => {
    const context = this.#context;
    const played = isSteering(context) && context.run;
    this.dispatch(intent);
    const tookControls = isSteering(context) && context.run !== played;
    if (tookControls || intent.type === 'watchAi') this.#emit({ type: 'tookControls' });
  };

  /** Another's code has thrown: a pilot, or the rules or the picture of their own game. */
  fail(error: unknown): void {
    this.dispatch({ type: 'pause' });
    this.#emit({ type: 'failed', error });
  }

  /** Gives the function that unsubscribes. */
  subscribe(subscriber: (signal: Signal) => void): () => void {
    this.#subscribers.add(subscriber);
    return () => this.#subscribers.delete(subscriber);
  }

  /** Lets one frame's worth of real time pass. */
  advance(seconds: number): void {
    const context = this.#context;
    context.outbox.flush();
    this.#loadSlice();
    if (context.viewer) {
      this.#watch(context.viewer, seconds);
    } else if (countIn(context) > 0) {
      this.#countIn(seconds);
    } else if (isRunning(context)) {
      const { ai, aiSpeed } = context.settings.values;
      const speed = ai && context.screen.name === 'playing' ? aiSpeed : 1;
      this.#clock.run(seconds * speed, () => this.#tick());
    } else if (isMoving(context)) {
      this.#wait(seconds);
    }
    this.#emit({ type: 'advanced', seconds });
  }

  get #loadingReel(): ReplayTimeline | undefined {
    const { viewer, run, ghost, link } = this.#context;
    return [viewer?.source.timeline, run.race?.timeline, ghost?.timeline, link?.timeline].find(
      (timeline) => timeline?.isLoading,
    );
  }

  /** A replay's last slice may show it to be false, which takes it off the board. */
  #loadSlice(): void {
    const timeline = this.#loadingReel;
    if (!timeline) return;
    tellingPhase(this.#context, () => timeline.loadSlice());
    if (timeline.fault) this.#settle();
  }

  #watch(viewer: Viewer, seconds: number): void {
    const context = this.#context;
    if (viewer.phase !== 'playing') return;
    tellingPhase(context, () =>
      this.#clock.run(seconds * viewer.speed, () => {
        this.#emit({ type: 'ticked', events: viewer.step() });
        return viewer.phase === 'playing';
      }),
    );
    if (viewer.phase !== 'playing') this.#settle();
  }

  #countIn(seconds: number): void {
    const context = this.#context;
    const before = countIn(context);
    context.idleSeconds += seconds;
    context.person.buttons.forgetTaps();
    if (countIn(context) === 0) show(context, PLAYING);
    if (countIn(context) !== before) this.#emit({ type: 'countdown' });
  }

  #wait(seconds: number): void {
    const context = this.#context;
    const next = nextByItself(context);
    // What comes next would take the host's form from under the visitor's hands.
    const isTyping = next && ['slot', 'form'].includes(context.page.focus);
    context.idleSeconds = isTyping ? 0 : context.idleSeconds + seconds;
    if (next && !isTyping && context.idleSeconds >= next.after) this.dispatch({ type: next.type });
  }

  /** Plays one tick, and tells whether another may follow in the same frame. */
  #tick(): boolean {
    const context = this.#context;
    const { run, person, settings } = context;
    const byAi = aiHasControls(context);
    let events: SimEvent[];
    try {
      events = run.step(byAi ? run.callPilot(settings) : person);
    } catch (error) {
      this.fail(error);
      return false;
    }
    if (run !== context.run) return false; // The host's pilot called a method.
    const { state } = run.simulation;
    if (hasCounted(state)) this.#countDown(secondsLeft(state)!);
    if (events.length > 0) report(context, events);
    if (state.over) this.#settle();
    else context.outbox.flush();
    return isRunning(context) && run === context.run && byAi === aiHasControls(context);
  }

  #countDown(seconds: number): void {
    this.#emit({ type: 'countdown' });
    if (seconds === COUNTDOWN) this.#announce(this.#context.translate('announceTime', { seconds }));
  }

  #deliver(notice: HostEvent): void {
    this.#announce(announcementOf(notice, this.#context.translate));
    this.#emit({ type: 'hostEvent', event: notice });
  }

  /** For a screen reader, while a person plays. */
  #announce(text: string | undefined): void {
    const context = this.#context;
    if (!text || context.settings.values.ai) return;
    // A live region speaks only when its text changes.
    context.announcement = text + (text === context.announcement ? '\u00a0' : '');
    this.#emit({ type: 'changed' });
  }

  #settle(): void {
    warnOfBadReplays(this.#context);
    this.#emit({ type: 'changed' });
    this.#context.outbox.flush();
  }

  #emit(signal: Signal): void {
    for (const subscriber of [...this.#subscribers]) subscriber(signal);
  }
}
