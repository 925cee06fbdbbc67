import type { Labels, LabelValues, Translate } from '../contract/labels.js';
import { shippedLanguage, type Plural, type Translation } from '../contract/locale.js';

/** The HUD asks for the same few numbers on every frame, and formatting one is slow. */
const MOST_REMEMBERED = 100;
/** Several times as many texts as one screen shows. */
const MOST_TEXTS = 500;

/** Passes each message on the first time only: a fault may show on every frame. */
export function onceEach(warn: (message: string) => void): (message: string) => void {
  const warned = new Set<string>();
  return (message) => {
    if (!warned.has(message)) warn(message);
    warned.add(message);
  };
}

function remember(texts: Set<string>, text: string): void {
  for (const line of text.split('\n')) {
    texts.delete(line.trim());
    texts.add(line.trim());
  }
  for (const oldest of texts) {
    if (texts.size <= MOST_TEXTS) break;
    texts.delete(oldest);
  }
}

/** Lays the host's labels over the defaults. `warnOnce` hears of those that are of no use. */
export function createTranslate(
  defaults: Translation,
  labels: Labels,
  language: string | undefined,
  warnOnce: (message: string) => void,
): Translate {
  const unknown = Object.keys(labels).filter((key) => !Object.hasOwn(defaults, key));
  if (unknown.length > 0)
    warnOnce(`labels has no use for ${unknown.join(', ')}. Allowed: the keys of defaultLabels.`);

  const isEnglish = !language || /^en\b/.test(language);
  let numbers: Intl.NumberFormat | undefined;
  const shown = new Map<number, string>();
  function show(value: string | number): string {
    if (typeof value !== 'number') return value;
    if (shown.size > MOST_REMEMBERED) shown.clear();
    numbers ??= new Intl.NumberFormat(language, isEnglish ? { numberingSystem: 'latn' } : {});
    if (!shown.has(value)) shown.set(value, numbers.format(value));
    return shown.get(value)!;
  }
  const formOf = (plural: Plural, values: LabelValues): string =>
    plural[new Intl.PluralRules(language).select(Number(values[plural.by]))] ?? plural.other;
  const fill = (text: string | Plural, values: LabelValues): string =>
    (typeof text === 'string' ? text : formOf(text, values)).replace(
      /\{(\w+)\}/g,
      (slot, name: string) => (Object.hasOwn(values, name) ? show(values[name]) : slot),
    );

  function word(key: string, values: LabelValues): string {
    const label = labels[key];
    const usual = defaults[key] ?? key;
    if (label == null || typeof label === 'string') return fill(label ?? usual, values);
    try {
      const text: unknown = label(values);
      if (typeof text === 'string') return text;
    } catch {
      // Reported below, like a result that is no text.
    }
    warnOnce(
      `labels.${key} gave no text; using the default. Allowed: a string, or a function that returns one.`,
    );
    return fill(usual, values);
  }

  // The host writes in its page's language.
  const shipped = shippedLanguage(language);
  const languageOf = (key: string): string => (labels[key] != null && language) || shipped;
  const isHostsOwn =
    shipped === 'en' && Object.keys(labels).some((key) => languageOf(key) !== 'en');
  const leftInEnglish = isHostsOwn ? new Set<string>() : undefined;

  function translate(key: string | number, values: LabelValues = {}): string {
    if (typeof key === 'number') return show(key);
    const text = word(key, values);
    if (leftInEnglish && languageOf(key) === 'en') remember(leftInEnglish, text);
    return text;
  }
  const main = (isHostsOwn && language) || shipped;
  return Object.assign(translate, { language: main, languageOf, leftInEnglish });
}
