/**
 * How an element beside a game, such as the leaderboard, reaches into it. This is not public API.
 * The two may come from separately loaded scripts of different releases, so a change that the
 * other side could notice raises `version`.
 */
import type { CSSResult, TemplateResult } from 'lit';
import type { SoundPlayer } from '../../audio/sound-player.js';
import type { RunOptions, RunState, SimEvent } from '../../core/sim.js';
import type { Size } from '../../graphics/renderer.js';
import type { Phase, RunSummary } from './events.js';
import type { Entrant, FollowedRun, Lane, LaneSetup } from './lane.js';
import type { Translate } from './labels.js';

export const SEAM: unique symbol = Symbol.for('arcade-elements.seam');

export type ContentPlace = 'title' | 'hud' | 'pause' | 'gameOver' | ReplayPlace;
/** A `replayTool` joins the replay player's buttons, and a `replayBar` takes the whole player's place. */
type ReplayPlace = 'replayTool' | 'replayBar';

/**
 * What is rendered inside the game's frame. A `<form>` in it keeps its keys from the game, and an
 * `<input data-takes-keys>` gets letters and Enter before it has the focus.
 */
export interface FrameContent extends Partial<Record<ContentPlace, TemplateResult>> {
  styles?: CSSResult;
}

export interface GameState {
  /** The game's own phase, also while a replay is in front of it. */
  phase: Phase;
  /** What hides that phase's screen. */
  coveredBy: 'replay' | 'dialog' | undefined;
  /** On the title screen, the run that Play would begin. */
  run: RunSummary;
  /** The run was continued from a save. */
  isResumed: boolean;
}

/** A simulation, as far as drawing needs it. */
export interface Moment {
  readonly state: RunState;
  readonly previous: RunState;
}

/** A replay to play apart from the game. It knows its own seats and inputs. */
export interface Recording {
  readonly replay: { readonly ticks: number };
  /** Loading plays it through once, and then shows whether it has a `fault`. */
  readonly isLoading: boolean;
  readonly fault: Error | undefined;
  loadSlice(): void;
  simulationAt(tick: number): Moment;
  /** Plays the next tick of a simulation that came from `simulationAt`. */
  step(simulation: Moment): SimEvent[];
}

/** A renderer with a canvas of its own, whose pixels may be read. */
export interface Painter {
  react(event: SimEvent, state: RunState): void;
  /** `elapsed` is the seconds since the last picture. */
  draw(moment: Moment, elapsed: number): HTMLCanvasElement;
}

/** The host's colours and font family, as CSS values. */
export type Theme = Readonly<Record<'accent' | 'background' | 'text' | 'font', string>>;

/** The game's rules, art, sound and words, for use away from its own board. */
export interface GameMedia {
  /** The board in art pixels. */
  readonly size: Size;
  readonly theme: Theme;
  readonly translate: Translate;
  /** The replay in the player, and how far it has got. */
  readonly watched: { recording: Recording; tick: number; isPlaying: boolean } | undefined;
  /** Moves the replay in the player. */
  cue(tick: number, isPlaying: boolean): void;
  /** Nothing for a bad replay. */
  open(replay: string): Recording | undefined;
  follow(options: RunOptions): FollowedRun;
  /** In the present skin and look, with so many pixels for each art pixel. */
  createPainter(scale: number): Painter;
  /** Settles once the game's audio files have loaded or failed. */
  createSound(context: BaseAudioContext): Promise<Pick<SoundPlayer<RunState>, 'hear' | 'follow'>>;
}

export interface GameSeam {
  readonly version: 1;
  /** A game from an earlier release has none. */
  readonly media?: GameMedia;
  readonly state: GameState;
  /** Calls back when `state` or the language changes, and once for each second played. Returns the unsubscriber. */
  subscribe(listener: () => void): () => void;
  /** Replaces all that `owner` shows in the frame. */
  setContent(owner: object, content: FrameContent | undefined): void;
  /** Opens a replay as a player would, with its Close button. A person's run is paused. */
  watch(replay: string): void;
  closeReplay(): void;
  /** Begins one run against a replay's ghost, with that replay's options. */
  race(replay: string): void;
  /** Begins the run again as a player would, so that it waits for their first move. */
  restart(): void;
  /** Says that the seed is a daily one, so that runs count for the player's streak. */
  setDaily(isDaily: boolean): void;
  readonly entrant: Entrant;
  /** Takes the game over for one run, in place of any run or lane before. */
  drive(setup: LaneSetup): Lane;
  /** Makes it an ordinary game again, at its title screen. */
  release(): void;
}

/** Nothing for an element that is no game, has not been upgraded, or has another version. */
export function seamOf(element: Element | null | undefined): GameSeam | undefined {
  const seam = (element as { [SEAM]?: GameSeam } | null | undefined)?.[SEAM];
  return seam?.version === 1 ? seam : undefined;
}
