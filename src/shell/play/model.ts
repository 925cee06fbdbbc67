/** A machine's whole state, and the interface of its play modes. `selectors.ts` reads it. */
import type { Point, Thought } from '../../core/game.js';
import type { ActionSink } from '../../input/actions.js';
import type { Phase, RunSummary, SettingChange } from '../contract/events.js';
import type { Banner, GameModule } from '../contract/game-module.js';
import type { Dispatch, Intent, ModeIntent } from '../contract/intents.js';
import type { Translate } from '../contract/labels.js';
import type { LaneSetup } from '../contract/lane.js';
import type { PageFacts } from '../contract/page.js';
import type { Screen } from '../contract/screen.js';
import type { Seating, SettingValues } from '../contract/settings.js';
import type { ReplayStatus, Signal } from '../contract/snapshot.js';
import type { Settings } from '../settings/settings.js';
import type { Store, WebStorage } from '../storage/store.js';
import type { ActiveRun } from './active-run.js';
import type { Outbox } from './host-events.js';
import type { Link } from './links.js';
import type { ParsedReplay } from './replay-timeline.js';
import type { Person } from './seats.js';
import type { Simulation } from './simulation.js';

/** All that a machine needs from outside, so that it also runs in Node. */
export interface Environment {
  /** Milliseconds, from any start. */
  now(): number;
  today(): Date;
  /** May throw, as reaching for `localStorage` does in a sandboxed frame. */
  storage(): WebStorage | undefined;
  warn(message: string): void;
}

/** One function for each of these intents. */
export type Handlers<Kind extends Intent> = {
  [Type in Kind['type']]: (intent: Kind & { type: Type }) => void;
};

/**
 * A way of playing: live, from a replay, or as a lane of a race. A mode owns its clock, what the methods and the keys
 * mean, and what the page is told. Everything else asks the current mode, and never tests which it is.
 */
export interface PlayMode {
  /** The mode that the page sees: this one, or the one under a replay that the player has opened. */
  readonly pageMode: PlayMode;
  readonly phase: Phase;
  readonly summary: RunSummary;
  /** What is on the board. */
  readonly simulation: Simulation;
  readonly ghost?: Pick<Simulation, 'state' | 'previous'>;
  /** Whose it is, if not a link's. */
  readonly rival?: { name: string };
  /** Where a pointer has sent the hero. */
  readonly target?: Point;
  readonly thought: Thought<unknown> | null;
  readonly banner: Banner | undefined;
  /** The replay that it plays, and how far that has got. */
  readonly replay?: ParsedReplay;
  readonly replayStatus?: ReplayStatus;
  /** Another element owns the run, and shows the screens and the buttons. */
  readonly lane?: LaneSetup & { isPerson: boolean };

  /** A person has the controls, and the game is on. */
  readonly isSteering: boolean;
  readonly aiHasControls: boolean;
  /** Ticks are being played, in the demo too. */
  readonly isRunning: boolean;
  /** Something moves, or will, without a press. */
  readonly isMoving: boolean;
  /** It waits for someone to resume it. */
  readonly isHeld: boolean;
  /** How far this frame lies between the last tick and the next. */
  readonly blend: number;

  /** Takes the player's keys, pads and gamepads. */
  readonly input: ActionSink;
  /** An intent with no handler does nothing in this mode. */
  readonly handlers: Partial<Handlers<ModeIntent>>;
  /** Lets one frame's worth of real time pass. */
  advance(seconds: number): void;
  /** The player's own press has begun a run. */
  onPlayerStart?(): void;
  /** The focus has left, or the game can no longer be seen. */
  onPlayerAway?(): void;
  onSettingChosen?(change: SettingChange): void;
  /** The settings that the host gave in one task now count together. */
  onSettingsApplied?(): void;
}

export interface Model {
  readonly environment: Environment;
  readonly gameModule: GameModule;
  readonly settings: Settings;
  /** Those at the keys. A run of one player has only the first. */
  readonly people: readonly [Person, Person];
  /** The player's choice, as far as the settings allow one. */
  seating: Seating;
  /** The live game's screen and run wait while another mode is in front of it. */
  readonly liveMode: PlayMode;
  mode: PlayMode;
  screen: Screen;
  /** On the title screen, the board that a start would play. */
  run: ActiveRun;
  /** The host's `ghost`. */
  ghost?: ParsedReplay;
  /** What someone has sent, as a link or a file. */
  link?: Link;
  /** The store that the settings name now, which the run may have begun without. */
  store: Store;
  page: Readonly<PageFacts>;
  translate: Translate;
  /** The hero's look, as last read from the store. */
  look: number;
  announcement: string;
  /** The phase that the page last heard of. */
  announcedPhase: Phase;
  /** When the phase began, in milliseconds, and the seconds of its idle wait or its count-in. */
  enteredAt: number;
  idleSeconds: number;
  /** When the last dialog was opened. */
  openedAt: number;
}

export type ReadonlyModel = Readonly<Model>;

/** The model, with the means to change it and to tell of that. Only the machine hands one out. */
export interface Context extends Model {
  readonly outbox: Outbox;
  readonly dispatch: Dispatch;
  /** `dispatch` for a player's own press. */
  readonly press: Dispatch;
  findStore(settings: SettingValues): Store;
  emit(signal: Signal): void;
  /** Tells the subscribers and the page of a change that no intent has caused. */
  notify(): void;
  /** Tells a screen reader, while a person plays. */
  announce(text: string): void;
  /** Pauses, and reports an error that the host's or a kit game's code has thrown. */
  fail(error: unknown): void;
}
