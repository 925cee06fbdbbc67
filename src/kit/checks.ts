/** Schemas for what a game's author gives. Each one's message says what is allowed. */
import * as v from 'valibot';
import { describe } from '../core/options.js';

export const FUNCTION = v.function('a function');
export const TEXT = v.pipe(v.string('a text'), v.nonEmpty('a text'));
export const OBJECT = v.object({}, 'an object');

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): v.GenericSchema {
  const range = most < Number.MAX_SAFE_INTEGER ? `from ${least} to ${most}` : `of ${least} or more`;
  const allowed = `a whole number ${range}`;
  return v.pipe(
    v.number(allowed),
    v.integer(allowed),
    v.minValue(least, allowed),
    v.maxValue(most, allowed),
  );
}

export function numberBetween(least: number, most: number): v.GenericSchema {
  const allowed = `a number from ${least} to ${most}`;
  return v.pipe(v.number(allowed), v.minValue(least, allowed), v.maxValue(most, allowed));
}

export function matching(pattern: RegExp, allowed: string): v.GenericSchema {
  return v.pipe(v.string(allowed), v.regex(pattern, allowed));
}

export function oneOf(words: readonly string[]): v.GenericSchema {
  return v.picklist(words, `one of ${words.join(', ')}`);
}

export function check(name: string, value: unknown, schema: v.GenericSchema): void {
  const { issues } = v.safeParse(schema, value);
  if (issues) throw new TypeError(`${name} must be ${issues[0].message}, not ${describe(value)}.`);
}

/**
 * `path` leads each field's name in a message. Not `v.strictObject`, which would not say what a
 * missing field must be, and would report a misspelt field as a missing one.
 */
export function checkFields(
  path: string,
  given: object,
  fields: Record<string, v.GenericSchema>,
): void {
  const owner = path.replace(/(\.|: )$/, (end) => (end === '.' ? '' : ': its argument'));
  check(owner, given, OBJECT);
  const names = Object.keys(fields);
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown) throw new TypeError(`${path}${unknown} is unknown. Allowed: ${names.join(', ')}.`);
  for (const name of names) check(path + name, Reflect.get(given, name), fields[name]);
}
