import { DEFAULT_SKIN } from '../../graphics/skin.js';
import type { ActionSink } from '../../input/actions.js';
import type { HostEvent } from '../contract/events.js';
import type { GameModule } from '../contract/game-module.js';
import type { Dispatch, InputIntent, Intent, PageRequest } from '../contract/intents.js';
import type { Lane, LaneSetup } from '../contract/lane.js';
import type { PageFacts } from '../contract/page.js';
import type { Signal, Snapshot } from '../contract/snapshot.js';
import { Settings } from '../settings/settings.js';
import { storeFinder } from '../storage/store.js';
import { commandHandlersFor } from './commands.js';
import { announcementOf, Outbox } from './host-events.js';
import { LaneMode } from './lane-mode.js';
import { replayOfLink } from './links.js';
import { LiveMode } from './live-mode.js';
import type { Context, Environment, Handlers, ReadonlyModel } from './model.js';
import { progressHandlersFor } from './progress-commands.js';
import type { ReplayTimeline } from './replay-timeline.js';
import { inputHandlersFor } from './router.js';
import { announcePhase, newRun } from './runs.js';
import { saveHandlersFor } from './save-commands.js';
import { FIRST } from './screens.js';
import { Person } from './seats.js';
import { settingsHandlersFor, translatorFor } from './settings-changes.js';
import { shareHandlersFor } from './share-commands.js';
import { snapshotOf } from './snapshot.js';

const NOTHING_KNOWN: PageFacts = {
  visibility: 'unknown',
  focus: 'outside',
  reducedMotion: false,
  hasTouch: false,
  device: undefined,
  fullscreen: 'impossible',
  language: undefined,
  locale: undefined,
  address: '',
  hasDailyBoard: false,
  size: undefined,
  skin: DEFAULT_SKIN,
  audio: undefined,
};

/** A game without its browser. Its state changes in two ways: by an intent, and as time passes. */
export class Machine {
  readonly #context: Context;
  /** For the intents that mean the same in every mode. */
  readonly #handlers: Partial<Handlers<Intent>>;
  /** For those that change nothing that is shown, and so need no rendering. */
  readonly #quietHandlers: Partial<Handlers<Intent>>;
  readonly #subscribers = new Set<(signal: Signal) => void>();
  #lastAnnounced: { run: Context['run']; tick: number; text: string } | undefined;

  constructor(gameModule: GameModule, environment: Environment) {
    const context = (this.#context = this.#newContext(gameModule, environment));
    const liveMode = new LiveMode(context);
    Object.assign(context, { liveMode, mode: liveMode });
    this.#handlers = {
      ...settingsHandlersFor(context),
      ...commandHandlersFor(context),
      ...progressHandlersFor(context),
      ...saveHandlersFor(context),
      ...shareHandlersFor(context),
    };
    const passOn = (request: PageRequest): void => this.#emit(request);
    this.#quietHandlers = {
      ...inputHandlersFor(context),
      download: passOn,
      pickFile: passOn,
      share: passOn,
      savePicture: passOn,
      toggleFullscreen: passOn,
      gesture: passOn,
      moveInMenu: passOn,
      chooseInMenu: passOn,
    } satisfies Handlers<InputIntent | PageRequest>;
  }

  /** The live state, for the element's properties and for controllers. Templates get a `snapshot`. */
  get model(): ReadonlyModel {
    return this.#context;
  }

  get snapshot(): Snapshot {
    return snapshotOf(this.#context);
  }

  get needsFrames(): boolean {
    const { page, outbox, mode } = this.#context;
    const isBusy = mode.isMoving || !outbox.isEmpty || this.#loadingTimeline !== undefined;
    return page.visibility === 'seen' && isBusy;
  }

  /** Where keys, pads and gamepads report to. */
  readonly input: ActionSink = {
    press: (source, actions) => this.#context.mode.input.press(source, actions),
    repeat: (actions) => this.#context.mode.input.repeat?.(actions),
    release: (source) => this.#context.mode.input.release(source),
  };

  /** Safe at any time, also from a listener to an event that an earlier intent caused. */
  readonly dispatch: Dispatch = (intent) => {
    const quiet = this.#quietHandlers[intent.type] as Dispatch | undefined;
    if (quiet) return quiet(intent);
    const ofMode: Partial<Handlers<Intent>> = this.#context.mode.handlers;
    ((this.#handlers[intent.type] ?? ofMode[intent.type]) as Dispatch | undefined)?.(intent);
    this.#notify();
  };

  /** `dispatch` for a player's own key, pad or button, which may do more to the page than a method. */
  readonly press: Dispatch = (intent) => {
    const context = this.#context;
    const { run, mode } = context;
    const wasSteering = mode.isSteering;
    this.dispatch(intent);
    const isNewRun = context.mode.isSteering && context.run !== run;
    if (isNewRun) context.mode.onPlayerStart?.();
    const tookControls = isNewRun || (context.mode.isSteering && !wasSteering);
    if (tookControls || intent.type === 'watchAi') this.#emit({ type: 'tookControls' });
  };

  /** Hands the clock and the input to another element, until the intent `leaveLane`. */
  drive(setup: LaneSetup): Lane {
    const lane = (this.#context.mode = new LaneMode(this.#context, setup));
    this.#notify();
    return lane;
  }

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
    this.#context.outbox.flush();
    const timeline = this.#loadingTimeline;
    timeline?.loadSlice();
    // A replay's last slice may show it to be false, which takes it off the board.
    if (timeline?.fault) this.#notify();
    if (!this.#context.gameModule.isLoading?.()) this.#context.mode.advance(seconds);
    this.#emit({ type: 'advanced', seconds });
  }

  /** The modes need the context, and so are added to it afterwards. */
  #newContext(gameModule: GameModule, environment: Environment): Context {
    const { sim, lacksPilot, controls } = gameModule;
    const settings = new Settings({ ...sim, lacksPilot }, environment.warn);
    const findStore = storeFinder(environment.storage);
    const dependencies = {
      gameModule,
      environment,
      settings,
      store: findStore(settings.values),
      people: [new Person(controls.directions), new Person(controls.directions)] as const,
      seating: 'solo' as const,
      page: NOTHING_KNOWN,
    };
    const context: Omit<Context, 'liveMode' | 'mode'> = {
      ...dependencies,
      screen: FIRST,
      run: newRun(dependencies, 'preview'),
      translate: translatorFor(dependencies),
      look: 0,
      announcement: '',
      announcedPhase: 'title',
      enteredAt: 0,
      idleSeconds: 0,
      openedAt: 0,
      outbox: new Outbox((event) => this.#deliver(event)),
      dispatch: this.dispatch,
      press: this.press,
      findStore,
      emit: (signal) => this.#emit(signal),
      notify: () => this.#notify(),
      announce: (text) => this.#announce(text),
      fail: (error) => this.fail(error),
    };
    return context as Context;
  }

  get #loadingTimeline(): ReplayTimeline | undefined {
    const { mode, run, ghost, link } = this.#context;
    return [mode.replay, run.race, ghost, replayOfLink(link)]
      .map((each) => each?.timeline)
      .find((timeline) => timeline?.isLoading);
  }

  #deliver(event: HostEvent): void {
    this.#announce(announcementOf(event, this.#context.translate));
    this.#emit({ type: 'hostEvent', event });
  }

  #announce(text: string | undefined): void {
    const context = this.#context;
    if (!text || context.settings.values.ai) return;
    // A medal comes on the same tick as the stage or the game over that earned it, and both are read.
    const { run } = context;
    const last = this.#lastAnnounced;
    if (last?.run === run && last.tick === run.state.tick) text = `${last.text} ${text}`;
    this.#lastAnnounced = { run, tick: run.state.tick, text };
    // A live region speaks only when its text changes.
    context.announcement = text + (text === context.announcement ? '\u00a0' : '');
    this.#emit({ type: 'changed' });
  }

  #notify(): void {
    const context = this.#context;
    announcePhase(context);
    // Some faults show only once a replay has been played through.
    const replays = { replay: context.mode.pageMode.replay, ghost: context.ghost };
    for (const [name, replay] of Object.entries(replays))
      if (replay?.fault) context.settings.warnOnce(`${name}: ${replay.fault.message}`);
    this.#emit({ type: 'changed' });
    context.outbox.flush();
  }

  #emit(signal: Signal): void {
    for (const subscriber of [...this.#subscribers]) subscriber(signal);
  }
}
