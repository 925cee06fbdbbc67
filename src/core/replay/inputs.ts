/** The part of a replay that holds its inputs, which is all that differs between the formats. */
import { ANY_BUTTON, BOTH_SEATS, type PointerSize } from '../input.js';
import { Reader, writeNumber } from './digits.js';
import { ReplayError } from './error.js';
import { InputLog, spansOf, type InputSpan } from './input-log.js';
import { readPointer, writePointer } from './pointer-track.js';

export const NEWEST_FORMAT = 2;

/** In the oldest format that holds them. `size` is given for a game with a pointer. */
export function writeInputs(
  inputLog: InputLog,
  size: PointerSize | undefined,
  seats: number,
): { version: number; text: string } {
  const logged = inputLog.toString();
  if (seats > 1) return { version: 2, text: writeNumber(seats) + logged };
  if (!size) return { version: 1, text: logged };
  const buttons = new InputLog();
  for (const [input, ticks] of spansOf(logged)) buttons.add(input & ANY_BUTTON, ticks);
  const pointer = writePointer(spansOf(logged), size);
  if (!pointer) return { version: 1, text: buttons.toString() };
  const header = [seats, size.width, size.height].map(writeNumber);
  const tracks = [buttons.toString(), pointer].map((track) => writeNumber(track.length) + track);
  return { version: 2, text: [...header, ...tracks].join('') };
}

/** These buttons can be written in only one way. */
function* readButtons(text: string, allowed = ANY_BUTTON): Generator<InputSpan> {
  let last: number | undefined;
  for (const span of spansOf(text)) {
    if (span[0] & ~allowed || span[0] === last) throw new ReplayError('damaged', 'it is damaged');
    last = span[0];
    yield span;
  }
}

function* merge(buttons: Iterable<InputSpan>, places: Iterator<InputSpan>): Generator<InputSpan> {
  let [place, placeTicks] = [0, 0];
  for (const [held, heldTicks] of buttons) {
    for (let left = heldTicks; left > 0;) {
      if (placeTicks === 0) [place, placeTicks] = places.next().value;
      const ticks = Math.min(left, placeTicks);
      yield [held | place, ticks];
      left -= ticks;
      placeTicks -= ticks;
    }
  }
}

function checkFills(spans: Iterable<InputSpan>, ticks: number): void {
  let recorded = 0;
  for (const span of spans) if ((recorded += span[1]) > ticks) break;
  if (recorded !== ticks) throw new ReplayError('damaged', 'its inputs do not fill its ticks');
}

/** Format 2 opens with them. */
export function readSeats(reader: Reader, most = 1): number {
  const seats = reader.number();
  if (seats > most) throw new ReplayError('newer', `its ${seats} seats need a newer release`);
  if (seats < 1) throw new ReplayError('damaged', 'it is damaged');
  return seats;
}

/** Checks the inputs, and gives the way to go through them. */
export function readInputs(
  version: number,
  text: string,
  size: PointerSize | undefined,
  seats: number,
  ticks: number,
): () => Iterable<InputSpan> {
  if (version === 1) {
    const read = size ? readButtons : spansOf;
    checkFills(read(text), ticks);
    return () => read(text);
  }
  if (seats > 1) {
    checkFills(readButtons(text, BOTH_SEATS), ticks);
    return () => spansOf(text);
  }
  const reader = new Reader(text);
  if (!size || reader.number() !== size.width || reader.number() !== size.height)
    throw new ReplayError('damaged', "its pointer is not this game's");
  const [buttons, pointer] = [reader.part(), reader.part()];
  if (!reader.isDone) throw new ReplayError('damaged', 'it is damaged');
  checkFills(readButtons(buttons), ticks);
  checkFills(readPointer(pointer, size, ticks), ticks);
  return () => merge(spansOf(buttons), readPointer(pointer, size, ticks));
}
