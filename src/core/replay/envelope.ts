/**
 * What surrounds a replay of any version: a mark to find it by, its version, its length, and a
 * check against damage. This part never changes, so that any release can tell newer from damaged.
 */
import { foldText } from '../hash.js';
import { describe } from '../options.js';
import { Reader, writeNumber } from './digits.js';
import { ReplayError } from './error.js';

const MARK = 'ArcR';
const CHECK_LENGTH = 7;
const LARGEST_REPLAY = 1_000_000;

/** What wrapping adds: white space, invisible marks, and the `>` of a quoted mail. */
const STRAY = /[\s>\u00ad\u200b-\u200f\u2060]+/g;
/** From the start of a link's fragment, if there is one, since the address may hold the mark too. */
const FOUND = new RegExp(`(?:arcade=|^(?!.*arcade=${MARK}).*?)(${MARK}[\\w-]*)`);

/** Letters and digits only, because chat programs drop a `-` or `_` from the end of a link. */
function checkOf(text: string): string {
  return (foldText(0, text) >>> 0).toString(36).padStart(CHECK_LENGTH, '0');
}

export function seal(version: number, body: string): string {
  const text = MARK + writeNumber(version) + writeNumber(body.length) + body;
  return text + checkOf(text);
}

/** Finds the replay in whatever was pasted. */
export function unseal(pasted: unknown): { version: number; body: string; text: string } {
  if (typeof pasted !== 'string')
    throw new ReplayError('damaged', `it must be text, not ${describe(pasted)}`);
  if (pasted.length > LARGEST_REPLAY) throw new ReplayError('too-long', 'it is over 1 MB');
  const bare = pasted.replace(STRAY, '');
  const found = FOUND.exec(bare)?.[1];
  if (!found) throw new ReplayError('damaged', bare ? 'it is not a replay' : 'it is empty');

  const reader = new Reader(found.slice(MARK.length));
  const [version, length] = [reader.number(), reader.number()];
  const start = found.length - reader.rest.length;
  const end = start + length + CHECK_LENGTH;
  if (found.length < end) throw new ReplayError('damaged', 'it is cut short');
  const check = found.slice(end - CHECK_LENGTH, end);
  // A word may follow a replay, but not be joined to it.
  const runsOn = found.length > end && pasted.includes(check + found[end]);
  if (runsOn || check !== checkOf(found.slice(0, end - CHECK_LENGTH)))
    throw new ReplayError('damaged', 'it is damaged or has been altered');
  return { version, body: found.slice(start, start + length), text: found.slice(0, end) };
}
