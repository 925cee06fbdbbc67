/** Exponential-Golomb codes, packed six bits to a letter, highest first. A number has only one code. */
import { ALPHABET, digitAt } from './digits.js';
import { ReplayError } from './error.js';

const BITS_IN_A_LETTER = 6;
/** So that every code fits in 31 bits. */
const WIDEST_CODE = 31;

export class BitWriter {
  #text = '';
  #letter = 0;
  #bits = 0;

  /** `order` is the count of low bits that even the smallest number takes. */
  number(value: number, order = 0): void {
    const code = value + (1 << order);
    const width = 32 - Math.clz32(code);
    for (let zeros = width - 1 - order; zeros > 0; zeros--) this.#bit(0);
    for (let place = width - 1; place >= 0; place--) this.#bit((code >> place) & 1);
  }

  /** Zeros fill the last letter. */
  toString(): string {
    if (this.#bits === 0) return this.#text;
    return this.#text + ALPHABET[this.#letter << (BITS_IN_A_LETTER - this.#bits)];
  }

  #bit(bit: number): void {
    this.#letter = 2 * this.#letter + bit;
    if (++this.#bits < BITS_IN_A_LETTER) return;
    this.#text += ALPHABET[this.#letter];
    this.#letter = this.#bits = 0;
  }
}

export class BitReader {
  readonly #text: string;
  #at = 0;
  #letter = 0;
  #bitsLeft = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** Nothing is left but the zeros that fill the last letter. */
  get isDone(): boolean {
    return this.#at === this.#text.length && this.#letter % (1 << this.#bitsLeft) === 0;
  }

  number(order = 0): number {
    let width = order + 1;
    while (this.#bit() === 0)
      if (++width > WIDEST_CODE) throw new ReplayError('damaged', 'it is damaged');
    let code = 1;
    while (--width > 0) code = 2 * code + this.#bit();
    return code - (1 << order);
  }

  #bit(): number {
    if (this.#bitsLeft === 0) {
      this.#letter = digitAt(this.#text, this.#at++);
      if (this.#letter < 0) throw new ReplayError('damaged', 'it is cut short');
      this.#bitsLeft = BITS_IN_A_LETTER;
    }
    return (this.#letter >> --this.#bitsLeft) & 1;
  }
}
