import * as v from 'valibot';

export const OBJECT = v.custom<object>(
  (given) => typeof given === 'object' && !!given && !Array.isArray(given),
);

const OBJECT_OR_JSON = v.union([
  OBJECT,
  v.pipe(v.string(), v.trim(), v.parseJson(), OBJECT as v.GenericSchema<unknown, object>),
]);

/** The host's own object, or what an attribute's JSON says. Nothing for anything else. */
export function readObject<Value extends object>(given: unknown): Value | undefined {
  const { success, output } = v.safeParse(OBJECT_OR_JSON, given);
  return success ? (output as Value) : undefined;
}
