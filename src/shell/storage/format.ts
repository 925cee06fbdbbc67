/** The version of records and sound settings. Raise it only with a migration from each before. */
const VERSION = 1;

type Fields = Record<string, unknown>;

export function encodeFields(fields: Fields): string {
  return JSON.stringify({ version: VERSION, ...fields });
}

/** Makes a reader that throws for another version, or for fields that `isValid` refuses. */
export function fieldReader<Value>(isValid: (fields: Fields) => boolean): (text: string) => Value {
  return (text) => {
    const fields = JSON.parse(text) as Fields;
    if (fields.version !== VERSION || !isValid(fields)) throw new Error('Unreadable');
    return fields as Value;
  };
}
