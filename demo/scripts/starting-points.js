/** A starting point sets how the game runs. It leaves alone whatever the visitor has chosen. */
import { defaultOf, labelOf, setValue, valueOf } from './fields.js';

const STARTS = {
  plain: {},
  round: { 'time-limit': '60', pace: 'relaxed', 'no-ai': true, 'no-medals': true },
  daily: { seed: 'daily', 'time-limit': '120', 'no-ai': true, share: true, table: true },
  watch: { ai: true, overlay: true },
};
const NAMES = [...new Set(Object.values(STARTS).flatMap(Object.keys))];

const fields = document.getElementById('options').elements;
const settingOf = (start, name) => STARTS[start]?.[name] ?? defaultOf(fields[name]);
const differs = (name) => valueOf(fields[name]) !== settingOf(fields.start.value, name);

/** The `own` field lists the settings that stay the visitor's even where a starting point has the same value. */
const ownNames = () => fields.own.value.split(' ');

export function noteEdit({ name }) {
  if (NAMES.includes(name))
    fields.own.value = ownNames()
      .filter((own) => own !== name)
      .join(' ');
}

/** Gives the labels of the settings that it would have changed, had they not been the visitor's. */
export function pickStart(start) {
  // The preview's own buttons switch `ai`, and "Watch the AI" means nothing without it.
  const own = NAMES.filter((name) => name !== 'ai' && (differs(name) || ownNames().includes(name)));
  for (const name of NAMES) if (!own.includes(name)) setValue(fields[name], settingOf(start, name));
  fields.start.value = start;
  fields.own.value = own.join(' ');
  return own.filter(differs).map((name) => labelOf(fields[name]));
}
