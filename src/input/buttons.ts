import { ANY_DIRECTION } from '../core/direction.js';
import { Input } from '../core/input.js';

/** How directions merge: the `newest` wins, they `combine`, or each `press` counts once. */
export type DirectionMode = 'newest' | 'combine' | 'press';

/** Merges every key, finger and button into one `Input` for each tick. */
export class Buttons {
  /** Every button that a tick has ever been given. */
  used: Input = Input.None;
  readonly #directions: DirectionMode;
  /** Oldest first. */
  readonly #held = new Map<string, Input>();
  /** Presses that no tick has seen, so that a tap shorter than a tick still counts. */
  #unseen: Input[] = [];
  #last: Input = Input.None;

  constructor(directions: DirectionMode) {
    this.#directions = directions;
  }

  /** Something is held, or has been tapped since the last tick. */
  get hasInput(): boolean {
    return this.#held.size > 0 || this.#unseen.length > 0;
  }

  press(source: string, input: Input): void {
    this.#held.delete(source);
    this.#held.set(source, input);
    this.#unseen.push(input);
  }

  release(source: string): void {
    this.#held.delete(source);
  }

  /** Presses and lets go. */
  tap(input: Input): void {
    this.#unseen.push(input);
  }

  forgetTaps(): void {
    this.#unseen = [];
  }

  releaseAll(): void {
    this.#held.clear();
    this.forgetTaps();
  }

  /** The input for the next tick. */
  take(): Input {
    this.#last = this.#directions === 'press' ? this.#nextPress() : this.#merged();
    return this.#last;
  }

  #nextPress(): Input {
    // The same button twice needs a tick between, or the rules would see one long press.
    if (this.#unseen[0] === this.#last) return Input.None;
    return this.#unseen.shift() ?? Input.None;
  }

  #merged(): Input {
    let merged: Input = Input.None;
    for (const input of [...this.#held.values(), ...this.#unseen.splice(0)]) {
      if (this.#directions === 'newest' && input & ANY_DIRECTION) merged &= ~ANY_DIRECTION;
      merged |= input;
    }
    return merged;
  }
}
