import type { Context } from 'hono';
import { parseAccept } from 'hono/utils/accept';
import { WORDS, type Words } from './words.js';

const LONGEST_HEADER = 200;

export interface Language {
  /** With the visitor's region, which numbers and dates follow. */
  tag: string;
  /** The name of the elements' locale. */
  locale: string;
  words: Words;
  /** Passes a language that the address asked for on to the next page. */
  query: string;
}

function supported(given: string): Omit<Language, 'query'> | undefined {
  try {
    const asked = new Intl.Locale(given.trim().replaceAll('_', '-'));
    const isTraditional = asked.language === 'zh' && asked.maximize().script === 'Hant';
    const locale = isTraditional ? 'zh-Hant' : asked.language;
    if (!Object.hasOwn(WORDS, locale)) return undefined;
    return { tag: asked.baseName, locale, words: WORDS[locale] };
  } catch {
    return undefined;
  }
}

/** That of `?lang=`, or else the first of the browser's that we have, or else English. */
export function languageOf({ req }: Context): Language {
  const asked = supported(req.query('lang')?.slice(0, LONGEST_HEADER) ?? '');
  if (asked) return { ...asked, query: `?lang=${asked.tag}` };
  const accepted = parseAccept(req.header('Accept-Language')?.slice(0, LONGEST_HEADER) ?? '')
    .filter(({ q }) => q > 0)
    .map(({ type }) => supported(type))
    .find(Boolean);
  return { ...(accepted ?? { tag: 'en', locale: 'en', words: WORDS.en }), query: '' };
}
