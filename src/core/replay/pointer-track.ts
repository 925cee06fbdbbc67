/**
 * A pointer's path. A hand changes speed slowly, so each move is stored as its difference from the
 * last, in a code that widens as those differences grow. A rest is stored as its length.
 */
import { middleOf, pointerAt, pointerIn, type PointerSize } from '../input.js';
import { BitReader, BitWriter } from './bits.js';
import { ReplayError } from './error.js';
import type { InputSpan } from './input-log.js';

/** What the writer and the reader both know of one direction. */
class Axis {
  place: number;
  #move = 0;
  /** About four times the usual code. */
  #spread = 0;

  constructor(place: number) {
    this.place = place;
  }

  get hasMoved(): boolean {
    return this.#move !== 0;
  }

  write(bits: BitWriter, place: number): void {
    const change = place - this.place - this.#move;
    const code = change < 0 ? -2 * change - 1 : 2 * change;
    bits.number(code, this.#order);
    this.#advance(place - this.place, code);
  }

  read(bits: BitReader, side: number): void {
    const code = bits.number(this.#order);
    this.#advance(this.#move + (code % 2 ? -(code + 1) / 2 : code / 2), code);
    if (this.place < 0 || this.place >= side)
      throw new ReplayError('damaged', 'its pointer leaves the board');
  }

  get #order(): number {
    return 32 - Math.clz32(this.#spread >> 3);
  }

  #advance(move: number, code: number): void {
    this.place += move;
    this.#move = move;
    this.#spread += code - ((this.#spread + 3) >> 2);
  }
}

function axesOf(size: PointerSize): [Axis, Axis] {
  const { x, y } = middleOf(size);
  return [new Axis(x), new Axis(y)];
}

/** Empty if the pointer never moves. */
export function writePointer(spans: Iterable<InputSpan>, size: PointerSize): string {
  const bits = new BitWriter();
  const [across, down] = axesOf(size);
  let hasEverMoved = false;
  /** The ticks of the rest that is under way, or -1 while the pointer moves. */
  let rest = 0;
  function writePlace(x: number, y: number): void {
    across.write(bits, x);
    down.write(bits, y);
  }
  for (const [input, ticks] of spans) {
    const { x, y } = pointerIn(input, size) ?? { x: across.place, y: down.place };
    let stillTicks = ticks;
    if (x !== across.place || y !== down.place) {
      if (rest >= 0) bits.number(rest);
      writePlace(x, y);
      hasEverMoved = true;
      rest = -1;
      stillTicks--;
    }
    // A move of nothing says that a rest follows.
    if (stillTicks > 0 && rest < 0) writePlace(x, y);
    rest += stillTicks;
  }
  if (rest >= 0) bits.number(rest);
  return hasEverMoved ? bits.toString() : '';
}

/** Takes only what `writePointer` writes. Each span uses up some of the text, which bounds the work. */
export function* readPointer(text: string, size: PointerSize, ticks: number): Generator<InputSpan> {
  const bits = new BitReader(text);
  const [across, down] = axesOf(size);
  let left = ticks;
  let isResting = true;
  for (;;) {
    const rest = isResting ? bits.number() : 0;
    // A pointer that never moves belongs in format 1.
    if (rest > left || rest === ticks) throw new ReplayError('damaged', 'it is damaged');
    if (rest > 0) yield [pointerAt(across.place, down.place), rest];
    if ((left -= rest) === 0) break;
    across.read(bits, size.width);
    down.read(bits, size.height);
    const isStill = !across.hasMoved && !down.hasMoved;
    if (isStill && isResting) throw new ReplayError('damaged', 'it is damaged');
    isResting = isStill;
    left--;
    yield [pointerAt(across.place, down.place), 1];
  }
  if (!bits.isDone) throw new ReplayError('damaged', 'its inputs do not fill its ticks');
}
