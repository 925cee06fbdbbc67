import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { Refusal } from './refusal.js';

const LONGEST = 24;
/** Enough for 24 of the longest emoji, and too few for a tower of accents. */
const MOST_UNITS = 15 * LONGEST;
/** Controls, half characters, and marks that hide text or turn its direction. Joiners are kept. */
const UNSEEN = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]/gu;
const SEEN = /[^\s\p{Default_Ignorable_Code_Point}\p{M}\u2800]/u;
const TOWER = /\p{M}{6}/u;

const characters = new Intl.Segmenter();
const obscenities = new RegExpMatcher({
  ...englishDataset.build(),
  ...englishRecommendedTransformers,
});

/** The name as it is shown and stored. */
export function readName(given: string): string {
  const name = given.replace(UNSEEN, (mark) => (/[\t-\r]/.test(mark) ? ' ' : ''));
  const tidy = name.replace(/\s+/g, ' ').trim().normalize();
  const isShort = tidy.length <= MOST_UNITS && [...characters.segment(tidy)].length <= LONGEST;
  if (!isShort || !SEEN.test(tidy) || TOWER.test(tidy))
    throw new Refusal('bad-name', `A name has 1 to ${LONGEST} characters.`);
  if (obscenities.hasMatch(tidy)) throw new Refusal('obscene-name', 'Choose another name.');
  return tidy;
}
