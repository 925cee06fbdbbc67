import type { Labels, LabelValues, Say } from '../contract/labels.js';

/** The HUD asks for the same few numbers on every frame, and formatting one is slow. */
const MOST_REMEMBERED = 100;

function numberFormat(language: string | undefined): Intl.NumberFormat {
  try {
    return new Intl.NumberFormat(language || undefined);
  } catch {
    return new Intl.NumberFormat(); // The page's `lang` is no language tag.
  }
}

/** Lays the host's labels over the defaults. `onFault` hears of each label that gives no text. */
export function createSay(
  defaults: Readonly<Record<string, string>>,
  labels: Labels,
  language: string | undefined,
  onFault: (key: string) => void,
): Say {
  // Made when first needed, because the first one on a page takes milliseconds.
  let numbers: Intl.NumberFormat | undefined;
  const shown = new Map<number, string>();
  function show(value: string | number): string {
    if (typeof value !== 'number') return value;
    if (shown.size > MOST_REMEMBERED) shown.clear();
    numbers ??= numberFormat(language);
    if (!shown.has(value)) shown.set(value, numbers.format(value));
    return shown.get(value)!;
  }
  const fill = (text: string, values: LabelValues): string =>
    text.replace(/\{(\w+)\}/g, (slot, name: string) =>
      Object.hasOwn(values, name) ? show(values[name]) : slot,
    );

  return (key, values = {}) => {
    if (typeof key === 'number') return show(key);
    const label = labels[key] ?? defaults[key];
    if (typeof label === 'string') return fill(label, values);
    try {
      const text: unknown = label(values);
      if (typeof text === 'string') return text;
    } catch {
      // Reported below, like a result that is no text.
    }
    onFault(key);
    return fill(defaults[key], values);
  };
}
