import type { Dialog } from './intents.js';

/**
 * What a game is showing. `play/screens.ts` has the transitions.
 *
 *     demo <-> title -> playing <-> paused
 *                          ^v
 *                         over
 */
export type Screen = PhaseScreen | DialogScreen;

/** One for each phase that a host sees. A `held` screen was paused: nothing starts by itself. */
export type PhaseScreen =
  | { name: 'title'; held: boolean; stopped: Stopped }
  | RunningScreen
  | { name: 'paused'; from: RunningScreen; reason: 'request' | 'absence' }
  | { name: 'over'; held: boolean };

/** Play waits for a count of three after a person has taken over from the AI, and for the first move after their own press on Play. */
export type RunningScreen =
  | { name: 'playing'; waitsFor?: 'count' | 'move' }
  | { name: 'demo'; stopped: Stopped };

/** `stop()` led here, so not even `ai` starts a run. */
type Stopped = boolean;

/** A card that lies over another screen, which `resumes` when the card is closed. */
export type DialogScreen = Dialog & { under: PhaseScreen; resumes: boolean };
