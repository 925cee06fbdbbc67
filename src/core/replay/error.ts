export type ReplayFault = 'damaged' | 'other-game' | 'newer' | 'too-long' | 'mismatch';

/** Why a text is no replay of a game. `code` is for programs, and the message for people. */
export class ReplayError extends Error {
  override readonly name = 'ReplayError';
  readonly code: ReplayFault;

  constructor(code: ReplayFault, cause: string) {
    super(`Cannot play this replay: ${cause}.`);
    this.code = code;
  }
}
