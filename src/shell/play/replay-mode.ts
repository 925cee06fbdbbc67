/** Watching a replay: the host's `replay`, or one that the player has opened. */
import { TICKS_PER_SECOND } from '../../core/time.js';
import type { Action, ActionSink } from '../../input/actions.js';
import type { Phase, RunSummary, SettingChange } from '../contract/events.js';
import type { Banner } from '../contract/game-module.js';
import type { Dispatch, Intent, ModeIntent, ReplayControl } from '../contract/intents.js';
import type { ReplayStatus } from '../contract/snapshot.js';
import { bannerOf, deathBefore } from './banner.js';
import { notesOfLink } from './links.js';
import type { Context, Handlers, PlayMode } from './model.js';
import { Playback } from './replay-playback.js';
import { ParsedReplay } from './replay-timeline.js';
import { endDemo, show } from './runs.js';
import { close, pause } from './screens.js';
import type { Simulation } from './simulation.js';
import { TickClock } from './tick-clock.js';

const SHORTCUTS: Partial<Record<Action, Intent>> = {
  left: { type: 'stepReplay', step: -1 },
  right: { type: 'stepReplay', step: 1 },
  up: { type: 'changeReplaySpeed', step: 1 },
  down: { type: 'changeReplaySpeed', step: -1 },
  action: { type: 'togglePause' },
  start: { type: 'togglePause' },
  pause: { type: 'togglePause' },
  restart: { type: 'seekReplay', tick: 0 },
  mute: { type: 'toggleMute' },
};

const CLOSE: Intent = { type: 'close' };
const IN_DIALOG: Partial<Record<Action, Intent>> = {
  left: { type: 'moveInMenu', step: -1 },
  up: { type: 'moveInMenu', step: -1 },
  right: { type: 'moveInMenu', step: 1 },
  down: { type: 'moveInMenu', step: 1 },
  start: { type: 'chooseInMenu', button: 'focused' },
};

/** The dialog is about what was on the board when it opened. */
function closeShareDialog(context: Context): void {
  if (context.screen.name === 'share') show(context, close(context.screen));
}

abstract class ReplayMode implements PlayMode, ActionSink {
  abstract readonly pageMode: PlayMode;
  abstract readonly handlers: PlayMode['handlers'];
  readonly replay: ParsedReplay;
  readonly input: ActionSink = this;
  readonly thought = null;
  readonly isSteering = false;
  readonly aiHasControls = false;

  protected readonly context: Context;
  protected readonly playback: Playback;
  readonly #clock: TickClock;

  constructor(context: Context, replay: ParsedReplay) {
    this.context = context;
    this.replay = replay;
    this.playback = new Playback(replay);
    this.#clock = new TickClock(context.environment.now);
  }

  get phase(): Phase {
    return this.playback.phase;
  }

  get summary(): RunSummary {
    const player = this.replay.timeline?.replay.player;
    return player ? this.simulation.summary(player, false) : this.context.run.summary;
  }

  /** A bad replay's message lies over the live game's board. */
  get simulation(): Simulation {
    return this.playback.simulation ?? this.context.run.simulation;
  }

  get banner(): Banner | undefined {
    const marks = this.replay.timeline?.marks;
    // Whoever has paused a replay wants to see the board, so only a cause of death stays.
    return marks && bannerOf(this.context, deathBefore(this.context, marks), !this.isRunning);
  }

  get replayStatus(): ReplayStatus {
    const { timeline, fault } = this.replay;
    const tick = this.playback.simulation?.state.tick ?? 0;
    return {
      phase: this.phase,
      tick,
      ticks: timeline?.replay.ticks ?? 0,
      speed: this.playback.speed,
      input: timeline?.inputAt(tick) ?? 0,
      marks: timeline?.marks.length ?? 0,
      canClose: this.#canClose,
      fault: fault?.code,
    };
  }

  get isRunning(): boolean {
    return this.phase === 'playing';
  }

  get isMoving(): boolean {
    return this.isRunning;
  }

  get isHeld(): boolean {
    return !this.isRunning;
  }

  get blend(): number {
    return this.isRunning ? this.#clock.blend : 1;
  }

  advance(seconds: number): void {
    if (!this.isRunning) return;
    this.#clock.run(seconds * this.playback.speed, () => {
      this.context.emit({ type: 'ticked', events: this.playback.step() });
      return this.isRunning;
    });
    if (!this.isRunning) this.context.notify();
  }

  press(source: string, actions: readonly Action[]): boolean {
    // A gamepad has no Escape, so its Start leaves a replay.
    const isBack = source === 'Escape' || /^pad \d+ pause$/.test(source);
    if (this.context.screen.name === 'share') {
      const intent = isBack ? CLOSE : actions.map((action) => IN_DIALOG[action]).find(Boolean);
      if (intent) this.context.press(intent);
      return intent !== undefined;
    }
    const closes = this.#canClose && (isBack || !this.playback.simulation);
    const shortcut = actions.map((action) => SHORTCUTS[action]).find(Boolean);
    if (!shortcut || (source === 'Escape' && !closes && !this.isRunning)) return false;
    this.context.press(closes ? { type: 'closeReplay' } : shortcut);
    return true;
  }

  repeat(actions: readonly Action[]): void {
    const step = actions.find((action) => action === 'left' || action === 'right');
    if (step && this.playback.simulation && this.context.screen.name !== 'share')
      this.context.press(SHORTCUTS[step]!);
  }

  /** The key may have gone down before the replay opened. */
  release(source: string): void {
    this.context.dispatch({ type: 'release', source });
  }

  /** The buttons of the replay player. */
  protected controls(): Handlers<ReplayControl> & PlayMode['handlers'] {
    const { playback, context } = this;
    const toggle = (): void => (this.isRunning ? playback.pause() : playback.play());
    return {
      togglePause: toggle,
      pressBoard: toggle,
      playReplay: ({ isPlaying }) => (isPlaying ? playback.play() : playback.pause()),
      seekReplay: ({ tick }) => playback.seek(tick),
      dragReplay: ({ isDragging }) => playback.drag(isDragging),
      changeReplaySpeed: ({ step, wraps = false }) => playback.changeSpeed(step, wraps),
      stepReplay({ step }) {
        playback.pause();
        if (step < 0) return playback.seek((playback.simulation?.state.tick ?? 0) - 1);
        context.emit({ type: 'ticked', events: playback.step() });
        // Effects run on time, and so get one tick's worth.
        context.emit({ type: 'advanced', seconds: 1 / TICKS_PER_SECOND });
      },
    };
  }

  get #canClose(): boolean {
    return this.handlers.closeReplay !== undefined;
  }
}

/** The host's `replay` is the game as far as the page can tell, and the methods drive it. */
class HostReplay extends ReplayMode {
  readonly pageMode = this;
  readonly handlers: PlayMode['handlers'];

  constructor(context: Context, replay: ParsedReplay) {
    super(context, replay);
    const { playback } = this;
    this.handlers = {
      ...this.controls(),
      start: () => void (this.phase !== 'paused' && playback.play()),
      restart: () => (playback.rewind(), playback.play()),
      pause: () => playback.pause(),
      resume: () => void (this.phase === 'paused' && playback.play()),
      stop: () => playback.rewind(),
      seek: ({ tick }) => playback.seek(tick),
      // There is no title screen to offer a link that was shared from this player.
      showLink: () =>
        void (notesOfLink(context.link).tick && context.dispatch({ type: 'watchLink' })),
    };
    if (!context.page.reducedMotion) playback.play();
  }
}

/** A replay that the player has opened is hidden from the page, whose methods go to the mode under it. */
class OpenedReplay extends ReplayMode {
  readonly pageMode: PlayMode;
  readonly handlers: PlayMode['handlers'];

  constructor(context: Context, replay: ParsedReplay) {
    super(context, replay);
    const under = (this.pageMode = context.mode.pageMode);
    const leave = (): void => {
      context.mode = under;
      closeShareDialog(context);
    };
    const passOn = (intent: ModeIntent): void =>
      (under.handlers[intent.type] as Dispatch)?.(intent);
    const giveWay = (intent: ModeIntent): void => (leave(), passOn(intent));
    this.handlers = {
      ...this.controls(),
      closeReplay: leave,
      pause: (intent) => (this.playback.pause(), passOn(intent)),
      start: passOn,
      resume: passOn,
      demo: passOn,
      end: passOn,
      seek: passOn,
      restart: giveWay,
      stop: giveWay,
      race: giveWay,
      showLink: giveWay,
    };
    this.playback.play();
  }

  onSettingChosen(change: SettingChange): void {
    this.pageMode.onSettingChosen?.(change);
  }
}

/** A person's run waits, paused, and the demo ends. */
function setLiveGameAside(context: Context): void {
  closeShareDialog(context);
  const { run, screen } = context;
  run.store();
  if (run.purpose === 'demo') endDemo(context);
  else if (run.isPersonal && screen.name === 'playing') show(context, pause(screen));
}

export function openReplay(context: Context, replay: ParsedReplay): void {
  setLiveGameAside(context);
  context.mode = new OpenedReplay(context, replay);
}

/** The `replay` setting has changed. */
export function followReplaySetting(context: Context): void {
  const { gameModule, settings, liveMode } = context;
  const text = settings.values.replay;
  if (context.mode.lane) return;
  if (text.trim()) {
    context.mode = new HostReplay(context, new ParsedReplay(gameModule.sim, text));
    setLiveGameAside(context);
  } else if (context.mode.pageMode !== liveMode) {
    context.mode = liveMode;
    closeShareDialog(context);
    queueMicrotask(() => context.dispatch({ type: 'checkPresence' }));
  }
}
