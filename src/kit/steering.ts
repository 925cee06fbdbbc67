/** How a mouse, a finger and the keys work a kit game's pointer and its action button. */
import { ANY_DIRECTION } from '../core/direction.js';
import type { Point } from '../core/game.js';
import { Input, pointerAt, type PointerSize } from '../core/input.js';
import { clamp } from '../core/math.js';
import type { Board, Steering } from '../input/pointer.js';
import type { KitState } from './define-game.js';

type KitBoard = Board<KitState<unknown>>;

/** At full speed, a key takes the pointer along the board's longer side in this many ticks. */
const TICKS_TO_CROSS = 55;
/** A key reaches full speed after this many ticks, so that a tap on it is a small step. */
const TICKS_TO_SPEED_UP = 6;

export class KitSteering implements Steering<KitState<unknown>> {
  readonly startsOnHover: boolean;
  readonly #size: PointerSize | undefined;
  /** The mouse's or finger's last place, in art pixels, and whether a tick has yet to see it. */
  #at: Point | undefined;
  #hasMoved = false;
  #isDown = false;
  #unseenPresses = 0;
  #wasAction = false;
  /** Where the keys have taken the pointer, in fractions of a unit, and for how long. */
  #keyed: (Point & { ticks: number }) | undefined;

  /** With no size, the board is only a button. */
  constructor(size: PointerSize | undefined) {
    this.#size = size;
    this.startsOnHover = size !== undefined;
  }

  press(at: Point): void {
    this.#at = at;
    this.#hasMoved = this.#isDown = true;
    this.#unseenPresses++;
  }

  drag(at: Point): void {
    this.hover(at);
  }

  hover(at: Point): void {
    this.#hasMoved ||= at.x !== this.#at?.x || at.y !== this.#at.y;
    this.#at = at;
  }

  release(): void {
    this.#isDown = false;
  }

  /** A pointer has no goal to forget, and a finger that is down goes on after a lost life. */
  stop(): void {}

  next(board: KitBoard, buttons: Input): Input {
    return this.#nextAction() | (this.#size ? this.#nextPlace(board, buttons, this.#size) : 0);
  }

  #nextAction(): Input {
    // Two presses need a tick between, or the rules would see one long press.
    if (this.#unseenPresses === 0) this.#wasAction = this.#isDown;
    else if ((this.#wasAction = !this.#wasAction)) this.#unseenPresses--;
    return this.#wasAction ? Input.Action : Input.None;
  }

  #nextPlace(board: KitBoard, buttons: Input, size: PointerSize): Input {
    const at = this.#hasMoved && this.#at;
    this.#hasMoved = false;
    if (buttons & ANY_DIRECTION) return this.#moveByKeys(board.state.pointer, buttons, size);
    this.#keyed = undefined;
    if (!at) return Input.None;
    return pointerAt(
      Math.floor((at.x * size.width) / board.size.width),
      Math.floor((at.y * size.height) / board.size.height),
    );
  }

  #moveByKeys(pointer: Point, buttons: Input, { width, height }: PointerSize): Input {
    const keyed = (this.#keyed ??= { ...pointer, ticks: 0 });
    const share = Math.min(++keyed.ticks / TICKS_TO_SPEED_UP, 1);
    const speed = (share * Math.max(width, height)) / TICKS_TO_CROSS;
    // Even the shortest tap moves it by one unit.
    const step = keyed.ticks === 1 ? Math.max(speed, 1) : speed;
    const along = (more: Input, less: Input): number =>
      step * (Math.sign(buttons & more) - Math.sign(buttons & less));
    keyed.x = clamp(keyed.x + along(Input.Right, Input.Left), 0, width - 1);
    keyed.y = clamp(keyed.y + along(Input.Down, Input.Up), 0, height - 1);
    return pointerAt(keyed.x, keyed.y);
  }
}
