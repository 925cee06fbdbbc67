/** Steering with a mouse, a finger or a pen on the board. It has no DOM, and counts time in ticks. */
import { ANY_DIRECTION } from '../core/direction.js';
import type { Point } from '../core/game.js';
import { Input } from '../core/input.js';
import type { RunState } from '../core/sim.js';

/** The state, and the size of its picture in art pixels. */
export interface Board<State> {
  readonly state: Readonly<State>;
  readonly size: { readonly width: number; readonly height: number };
}

/**
 * A game's own way of turning a pointer into the ordinary input bits, for one run. It only steers:
 * it never avoids a danger, aims or chooses a target. Places are in the picture's art pixels, and
 * may lie outside it.
 */
export interface Steering<State> {
  /** Where the hero is heading, in the game's own units, for its renderer to mark. */
  readonly target?: Point;
  /** Moving the mouse is a move in this game, and so ends the wait for the first one. */
  readonly startsOnHover?: boolean;
  /** A click, a tap or a hold has begun. */
  press(at: Point, board: Board<State>): void;
  /** Comes on each later tick on which the pointer is down. After a swipe it can come with no `press`. */
  drag(at: Point, board: Board<State>): void;
  /** `isTap` tells that it was down only briefly, and in one place. */
  release(isTap: boolean): void;
  /** A finger's flick, as a vector on the screen. Without this method, a touch is a `press` at once. */
  swipe?(direction: Point, board: Board<State>): void;
  /** The mouse has moved with no button down. */
  hover?(at: Point, board: Board<State>): void;
  /** Forgets where it was heading: a key has taken over, a life is lost, the stage has changed, or play has paused. */
  stop(): void;
  /** The input for this tick, to which the shell adds the `buttons` that are held. */
  next(board: Board<State>, buttons: Input): Input;
}

export interface PointerReport {
  type: 'down' | 'move' | 'up';
  at: Point;
  /** A finger or a pen, which can swipe. */
  isTouch: boolean;
  /** Art pixels in one of the screen's CSS pixels. */
  pixel: number;
}

/** CSS pixels that a finger may slip in a tap, and that it must travel in a swipe. */
const [SLIP, SWIPE] = [10, 22];
/** Ticks after which a resting finger is a press, a press is no tap, and a swipe has become a drag. */
const [RESTING, BRIEF, SWIPED] = [9, 16, 20];

interface Contact {
  start: Point;
  at: Point;
  ticks: number;
  /** The farthest that it has been from its start, in CSS pixels. */
  travel: number;
  kind: 'undecided' | 'press' | 'swipe';
}

/** Tells taps, holds and swipes apart, and hands them to a game's `Steering` on its ticks. */
export class PointerControl<State extends RunState> {
  readonly #steering: Steering<State>;
  #reports: PointerReport[] = [];
  #contact: Contact | undefined;
  #last: Pick<RunState, 'lives' | 'stage'> | undefined;

  constructor(steering: Steering<State>) {
    this.#steering = steering;
  }

  get target(): Point | undefined {
    return this.#steering.target;
  }

  /** A press is waiting for its tick. */
  get hasInput(): boolean {
    return this.#reports.some(({ type }) => type === 'down' || this.#steering.startsOnHover);
  }

  report(report: PointerReport): void {
    // Between two ticks, only the last of several moves matters.
    if (report.type === 'move' && this.#reports.at(-1)?.type === 'move') this.#reports.pop();
    this.#reports.push(report);
  }

  /** Lets go of everything. */
  cancel(): void {
    if (this.#contact) this.#steering.release(false);
    this.#reports = [];
    this.#contact = undefined;
    this.#steering.stop();
  }

  /** The whole input for this tick. A direction among the `buttons` takes over from the pointer. */
  next(board: Board<State>, buttons: Input): Input {
    const { lives, stage } = board.state;
    if (this.#last && (lives < this.#last.lives || stage !== this.#last.stage))
      this.#steering.stop();
    this.#last = { lives, stage };
    const held = this.#contact?.kind === 'press' && this.#contact;
    // A press lasts for at least one tick, so that the rules see even the quickest click.
    while (this.#reports.length > 0 && !this.#take(this.#reports.shift()!, board));
    if (this.#contact) this.#age(this.#contact, this.#contact === held, board);
    if (buttons & ANY_DIRECTION) this.#steering.stop();
    return buttons | this.#steering.next(board, buttons);
  }

  /** Tells whether the report has begun a press. */
  #take(report: PointerReport, board: Board<State>): boolean {
    const { type, at, isTouch, pixel } = report;
    const steering = this.#steering;
    if (type === 'down') {
      this.#contact = { start: at, at, ticks: 0, travel: 0, kind: 'undecided' };
      return !(isTouch && steering.swipe) && this.#press(this.#contact, board);
    }
    const contact = this.#contact;
    if (!contact) {
      if (type === 'move') steering.hover?.(at, board);
      return false;
    }
    const direction = { x: at.x - contact.start.x, y: at.y - contact.start.y };
    contact.at = at;
    contact.travel = Math.max(contact.travel, Math.hypot(direction.x, direction.y) / pixel);
    if (contact.kind === 'undecided' && contact.travel >= SWIPE) {
      contact.kind = 'swipe';
      steering.swipe?.(direction, board);
    }
    if (type === 'move') return false;
    if (contact.kind === 'undecided') {
      this.#reports.unshift(report);
      return this.#press(contact, board);
    }
    if (contact.kind === 'press') steering.release(contact.ticks < BRIEF && contact.travel < SWIPE);
    this.#contact = undefined;
    return false;
  }

  #press(contact: Contact, board: Board<State>): true {
    contact.kind = 'press';
    this.#steering.press(contact.at, board);
    return true;
  }

  #age(contact: Contact, wasHeld: boolean, board: Board<State>): void {
    contact.ticks++;
    if (contact.kind === 'swipe' && contact.ticks >= SWIPED) contact.kind = 'press';
    else if (wasHeld) this.#steering.drag(contact.at, board);
    else if (
      contact.kind === 'undecided' &&
      contact.ticks >= (contact.travel < SLIP ? RESTING : BRIEF)
    )
      this.#press(contact, board);
  }
}
