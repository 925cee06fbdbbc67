/**
 * Whole numbers in the letters that a link carries unescaped. Each letter holds five bits, lowest
 * first, and the upper half of the alphabet says that more follow.
 */
import { ReplayError } from './error.js';

export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const BASE = 32;
const DIGITS = /* @__PURE__ */ Array.from({ length: 128 }, (_, code) =>
  ALPHABET.indexOf(String.fromCharCode(code)),
);

/** From 0 to 63, or -1 where there is no such letter. */
export function digitAt(text: string, at: number): number {
  return DIGITS[text.charCodeAt(at)] ?? -1;
}

export function writeNumber(value: number): string {
  let text = '';
  for (; value >= BASE; value = Math.floor(value / BASE)) text += ALPHABET[BASE + (value % BASE)];
  return text + ALPHABET[value];
}

/** Its length, then its UTF-16 codes, so that any seed comes back as it was. */
export function writeText(text: string): string {
  const codes = text.split('').map((char) => char.charCodeAt(0));
  return [text.length, ...codes].map(writeNumber).join('');
}

export class Reader {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  get isDone(): boolean {
    return this.#at >= this.#text.length;
  }

  get rest(): string {
    return this.#text.slice(this.#at);
  }

  /** Only the shortest way to write a number is taken, so that none can be padded. */
  number(most = Number.MAX_SAFE_INTEGER): number {
    for (let value = 0, weight = 1; ; weight *= BASE) {
      if (this.isDone) throw new ReplayError('damaged', 'it is cut short');
      const digit = digitAt(this.#text, this.#at++);
      value += (digit % BASE) * weight;
      const isPadded = digit === 0 && weight > 1;
      if (digit < 0 || isPadded || !(value <= most))
        throw new ReplayError('damaged', 'it is damaged');
      if (digit < BASE) return value;
    }
  }

  /** A length, and then that many letters as they stand. */
  part(): string {
    const length = this.number();
    if (length > this.#text.length - this.#at) throw new ReplayError('damaged', 'it is cut short');
    return this.#text.slice(this.#at, (this.#at += length));
  }

  text(longest?: number): string {
    let text = '';
    for (let left = this.number(longest); left > 0; left--)
      text += String.fromCharCode(this.number(0xffff));
    return text;
  }
}
