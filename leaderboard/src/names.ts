import { wordFilter, type NamesConfig } from './word-filter.js';
import { Refusal } from './refusal.js';

export type { NamesConfig };

const LONGEST = 24;
/** Enough for 24 of the longest emoji, with space around them. */
const MOST_UNITS = 500;
/** A character may be several joined letters, as in Hindi, but not so many that a name is a line. */
const MOST_LETTERS = 2 * LONGEST;
/** Controls, half characters, and marks that hide text or turn its direction. Joiners are kept. */
const INVISIBLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{M}\u2800]/gu;
const STACKED_MARKS = /(\p{M}\p{Cf}*){6}/u;
/** Only a standard emoji is drawn as one picture. Others stand side by side, though they are joined. */
const EMOJI = new RegExp(String.raw`\p{RGI_Emoji}|\p{Extended_Pictographic}`, 'gv');

const graphemes = new Intl.Segmenter();

function isRightLength(name: string): boolean {
  const plain = name.replace(EMOJI, 'e');
  const letters = plain.match(VISIBLE)?.length ?? 0;
  const characters = [...graphemes.segment(plain)].length;
  return (
    letters > 0 && letters <= MOST_LETTERS && characters <= LONGEST && !STACKED_MARKS.test(plain)
  );
}

/** Gives the function that turns what a player typed into the name that is shown and stored. */
export function nameReader(config?: NamesConfig): (given: string) => string {
  const isRefused = wordFilter(config);
  const badName = (): Refusal => new Refusal('bad-name', `A name has 1 to ${LONGEST} characters.`);
  return (given) => {
    // First, because the time to normalise a run of accents grows with the square of its length.
    if (given.length > MOST_UNITS) throw badName();
    const visible = given.replace(INVISIBLE, (mark) => (/[\t-\r]/.test(mark) ? ' ' : ''));
    const name = visible.replace(/\s+/g, ' ').trim().normalize();
    if (!isRightLength(name)) throw badName();
    if (isRefused(name)) throw new Refusal('obscene-name', 'Choose another name.');
    return name;
  };
}
