import type { Input } from '../input.js';
import { Reader, writeNumber } from './digits.js';
import { ReplayError } from './error.js';

/** One input, and for how many ticks it was held. */
export type InputSpan = [input: Input, ticks: number];

/** The inputs of a run. They are kept as text, which a copy shares at no cost. */
export class InputLog {
  #written = '';
  #input: Input = 0;
  #ticks = 0;

  constructor(spans: Iterable<InputSpan> = []) {
    for (const [input, ticks] of spans) this.add(input, ticks);
  }

  add(input: Input, ticks = 1): void {
    if (input !== this.#input) {
      this.#written = this.toString();
      this.#input = input;
      this.#ticks = 0;
    }
    this.#ticks += ticks;
  }

  clone(): InputLog {
    const copy = new InputLog();
    copy.#written = this.#written;
    copy.#input = this.#input;
    copy.#ticks = this.#ticks;
    return copy;
  }

  toString(): string {
    if (this.#ticks === 0) return this.#written;
    return this.#written + writeNumber(this.#input >>> 0) + writeNumber(this.#ticks);
  }
}

export function* spansOf(inputs: string): Generator<InputSpan> {
  const reader = new Reader(inputs);
  while (!reader.isDone) {
    const [input, ticks] = [reader.number(0xffffffff) | 0, reader.number()];
    if (ticks === 0) throw new ReplayError('damaged', 'it holds an input for no ticks');
    yield [input, ticks];
  }
}
