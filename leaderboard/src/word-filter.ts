/**
 * Which names are refused for their words. Refusing someone's real name is worse than missing a rude
 * one, which the operator can hide. So an obscenity counts only as a whole word, with few exceptions.
 */
import {
  englishDataset,
  englishRecommendedTransformers,
  parseRawPattern,
  RegExpMatcher,
} from 'obscenity';

export interface NamesConfig {
  /** Words that are never refused. */
  allow?: string[];
  /** Words that are refused, in any language. */
  block?: string[];
  /** `false` turns the English obscenity filter off. */
  filter?: boolean;
}

/** Words that the library would refuse, and that are people's names in some country. */
const REAL_NAMES =
  `abbo abbos abeed abo abos anal analy anus arse assy bich cock cocker cockey cocking
  cocks cum cummer cumming dick dicker dickers dicks dicky dyke dykes fack facker fage fager feck
  fecker felch felcher fock focker fu fuk fuks fus hooker kike negro porn raper semen shiting tit
  titt turdy wank`.split(/\s+/);

/** No name holds these, so they count inside a word too. */
const ANYWHERE = `fuck nigger faggot asshole arsehole bullshit shithead shitface dickhead cocksuck
  blowjob handjob dumbass jackass masturbat vagina`.split(/\s+/);

const ENDINGS = /^([sy]|e[sd]|ers?|ing)?$/i;
/** These scripts put no space between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

const wholeWords = new RegExpMatcher({
  ...englishDataset.build(),
  ...englishRecommendedTransformers,
});
const insideWords = new RegExpMatcher({
  blacklistedTerms: ANYWHERE.map((word, id) => ({ id, pattern: parseRawPattern(word) })),
  blacklistMatcherTransformers: englishRecommendedTransformers.blacklistMatcherTransformers,
});

/** Without what could hide a word: invisible characters, accents and wide letters. */
function plain(text: string): string {
  const letters = text.normalize('NFKD').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return letters.replace(/[\u0300-\u036f]/g, '').normalize();
}

/** `$`, `@` and `!` may stand for letters, and letters may stand apart, as in "b a d". */
function wordsOf(text: string): string[] {
  const closed = text.replace(/(?<=(?<![\p{L}\d])\p{L})[ ._*-](?=\p{L}(?![\p{L}\d]))/gu, '');
  return closed.match(/[\p{L}\p{M}\d$@]+(![\p{L}\d]+)*/gu) ?? [];
}

/** "BigWord99" is also "Big" and "Word". */
const partsOf = (word: string): string[] => word.split(/\d+|(?<=\p{Ll})(?=\p{Lu})/u);

function isObscene(word: string): boolean {
  // A number is no word, and other scripts only look like English.
  if (!/[a-z]/i.test(word) || REAL_NAMES.includes(word.toLowerCase())) return false;
  const isWhole = ({ startIndex, endIndex }: { startIndex: number; endIndex: number }): boolean =>
    startIndex === 0 && ENDINGS.test(word.slice(endIndex + 1));
  return insideWords.hasMatch(word) || wholeWords.getAllMatches(word).some(isWhole);
}

/** Finds any of an operator's words or phrases, in any letter case. */
function wordMatcher(words: readonly string[]): RegExp {
  const patterns = words.map(plain).map((word) => {
    const literal = word.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&');
    return UNSPACED.test(word) ? literal : String.raw`(?<!\p{L})${literal}(?!\p{L})`;
  });
  return new RegExp(patterns.join('|') || '(?!)', 'giu');
}

export function wordFilter(config: NamesConfig = {}): (name: string) => boolean {
  const { allow = [], block = [], filter = true } = config;
  const [allowed, blocked] = [wordMatcher(allow), wordMatcher(block)];
  return (name) => {
    const text = plain(name).replace(allowed, ' ');
    const words = [...new Set(wordsOf(text).flatMap((word) => [word, ...partsOf(word)]))];
    const isBlocked = [text, ...words].some((each) => each.search(blocked) >= 0);
    return isBlocked || (filter && words.some(isObscene));
  };
}
