import * as v from 'valibot';

/** Reads what came from outside. `fault` makes the error, from a message that names the field. */
export function readShape<Shape extends v.GenericSchema>(
  shape: Shape,
  given: unknown,
  fault: (message: string) => Error,
): v.InferOutput<Shape> {
  const { success, output, issues } = v.safeParse(shape, given, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const field = v.getDotPath(issue) ?? 'the whole';
  if (issue.expected === 'never') throw fault(`${field} is not a known field.`);
  if (issue.input === undefined) throw fault(`${field} is missing.`);
  throw fault(`${field}: ${issue.message.slice(0, 200)}.`);
}

export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  const message = `Expected a whole number from ${least} to ${most}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(least, message),
    v.maxValue(most, message),
  );
}
