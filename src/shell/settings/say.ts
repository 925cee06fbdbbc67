import type { Labels, LabelValues, Say } from '../contract/labels.js';
import type { Plural, Translation } from '../contract/locale.js';

/** The HUD asks for the same few numbers on every frame, and formatting one is slow. */
const MOST_REMEMBERED = 100;

/** Passes each message on the first time only: a fault may show on every frame. */
export function onceEach(warn: (message: string) => void): (message: string) => void {
  const warned = new Set<string>();
  return (message) => {
    if (!warned.has(message)) warn(message);
    warned.add(message);
  };
}

/** Lays the host's labels over the defaults. `warnOnce` hears of those that are of no use. */
export function createSay(
  defaults: Translation,
  labels: Labels,
  language: string | undefined,
  warnOnce: (message: string) => void,
): Say {
  const unknown = Object.keys(labels).filter((key) => !Object.hasOwn(defaults, key));
  if (unknown.length > 0)
    warnOnce(`labels has no use for ${unknown.join(', ')}. Allowed: the keys of defaultLabels.`);

  // The first one on a page takes as long as a whole first picture, so small numbers in English do without.
  const isEnglish = !language || /^en\b/.test(language);
  let numbers: Intl.NumberFormat | undefined;
  const shown = new Map<number, string>();
  function show(value: string | number): string {
    if (typeof value !== 'number') return value;
    if (isEnglish && Number.isInteger(value) && Math.abs(value) < 1000) return `${value}`;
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

  return (key, values = {}) => {
    if (typeof key === 'number') return show(key);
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
  };
}
