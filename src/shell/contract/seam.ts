/**
 * How an element beside a game, such as the leaderboard, reaches into it. This is not public API.
 * The two may come from separately loaded scripts of different releases, so a change that the
 * other side could notice raises `version`.
 */
import type { CSSResult, TemplateResult } from 'lit';
import type { Phase, RunSummary } from './events.js';
import type { Entrant, Lane, LaneSetup } from './lane.js';

export const SEAM: unique symbol = Symbol.for('arcade-elements.seam');

export type ContentPlace = 'title' | 'hud' | 'pause' | 'gameOver';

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

export interface GameSeam {
  readonly version: 1;
  readonly state: GameState;
  /** Calls back when `state` changes, and once for each second played. Returns the unsubscriber. */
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
