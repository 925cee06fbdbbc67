/**
 * What a game is showing. `play/screens.ts` has the transitions.
 *
 *     demo <-> title -> playing <-> paused
 *                          ^v
 *                         over
 */
export type Screen = PhaseScreen | Sheet;

/** One for each phase that a host sees. A `held` screen was paused: nothing starts by itself. */
export type PhaseScreen =
  | { name: 'title'; held: boolean; stopped: Stopped }
  | RunningScreen
  | { name: 'paused'; from: RunningScreen; reason: 'request' | 'absence' }
  | { name: 'over'; held: boolean };

export type RunningScreen = { name: 'playing' } | { name: 'demo'; stopped: Stopped };

/** `stop()` led here, so not even `ai` starts a run. */
type Stopped = boolean;

/** A card that lies over another screen, which `resumes` when the card is closed. */
export type Sheet = Card & { under: PhaseScreen; resumes: boolean };

export type Card = { name: 'help' } | { name: 'question'; question: Question };

export type Question =
  | { about: 'restart' | 'quit' }
  /** Whether a new run, on this seed if there is one, may replace the stored save. */
  | { about: 'replace'; seed?: string };
