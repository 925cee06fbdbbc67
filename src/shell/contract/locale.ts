/** What a shipped translation is, and where every copy of the library finds those that a page has loaded. */

/** A text for each of the language's plural categories, chosen by the value named `by`. */
export type Plural = { by: string; other: string } & Partial<Record<Intl.LDMLPluralRule, string>>;
export type Translation = Readonly<Record<string, string | Plural>>;

/** By tag. `shell` has what all games share, and a game's own part may word some of that differently. */
export type Locale = Readonly<Record<string, Translation>>;

// Registered, so that a locale's script and a game's meet in whichever order they load.
const LOCALES = Symbol.for('arcade-elements.locales');
export const LOCALE_ADDED = 'arcade-elements:locale';

const page = globalThis as { [LOCALES]?: Map<string, Locale> };

export function addLocale(language: string, locale: Locale): void {
  (page[LOCALES] ??= new Map()).set(language, locale);
  globalThis.document?.dispatchEvent(new document.defaultView!.Event(LOCALE_ADDED));
}

const TRADITIONAL = /^zh-(Hant|TW|HK|MO)\b/;

/** For a canonical tag. Each serves all of its language's regions, unless their own script is loaded. */
export function localeFor(language = ''): Locale | undefined {
  const own = TRADITIONAL.test(language) ? page[LOCALES]?.get('zh-Hant') : undefined;
  return own ?? page[LOCALES]?.get(language.split('-')[0]);
}

/** The language that the shipped texts are in, under this `lang`. */
export function shippedLanguage(language = 'en'): string {
  if (!localeFor(language)) return /^en\b/.test(language) ? language : 'en';
  return TRADITIONAL.test(language) && !page[LOCALES]?.has('zh-Hant') ? 'zh-Hans' : language;
}
