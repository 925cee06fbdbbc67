/** The envelope of every save: whose it is, which version, and how it survives being pasted. */
import { describe } from './options.js';

export type SaveFields = Readonly<Record<string, unknown>>;

/** Turns a game's state into text and back. `decode` throws an error that names the cause. */
export interface SaveCodec<State> {
  encode(state: State, player: 'human' | 'ai'): string;
  decode(text: string): { state: State; player: 'human' | 'ai' };
}

const LARGEST = 1_000_000;
/** White space, the byte-order mark, and the invisible marks that chat and mail programs add. */
const STRAY = /[\s\u00ad\u200b-\u200f\u2060]+/g;

const CODE_FENCE = /^```\w*|```$/g;

export function badSave(cause: string): Error {
  return new Error(`Cannot load this save: ${cause}.`);
}

function impossible(name: string, value: unknown): Error {
  return badSave(
    value === undefined
      ? `${name} is missing`
      : `${name} is impossible (${describe(value).slice(0, 50)})`,
  );
}

/** Free text as printable ASCII with no space, so that whatever pasting adds can be told from it. */
export function escapeText(text: string): string {
  return text.replace(/[^\w-]/g, (char) => `%${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function textIn(fields: SaveFields, name: string): string {
  const text = fields[name];
  if (typeof text !== 'string') throw impossible(name, text);
  return text.replace(/%([\da-f]{4})/g, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}

export function openSave(game: string, version: number, text: unknown): SaveFields {
  if (typeof text !== 'string') throw badSave(`it must be text, not ${describe(text)}`);
  if (text.length > LARGEST) throw badSave('it is too large, over 1 MB');
  const json = text
    .replace(STRAY, '')
    .replace(CODE_FENCE, '')
    .replace(/[\u201c\u201d]/g, '"');
  let fields: SaveFields | null;
  try {
    fields = JSON.parse(json) as SaveFields | null;
  } catch {
    throw badSave(
      json === ''
        ? 'it is empty'
        : json.startsWith('{')
          ? 'it is cut short or damaged'
          : 'it is not a save',
    );
  }
  if (typeof fields?.game !== 'string') throw badSave('it is not a save');
  if (fields.game !== game)
    throw badSave(`it is for another game, ${describe(fields.game.slice(0, 50))}`);
  if (wholeIn(fields, 'version', 1) > version)
    throw badSave(`it comes from a newer version (${fields.version})`);
  return fields;
}

export function numberIn(fields: SaveFields, name: string, least: number, most: number): number {
  const value = fields[name];
  if (typeof value === 'number' && value >= least && value <= most) return value;
  throw impossible(name, value);
}

export function wholeIn(
  fields: SaveFields,
  name: string,
  least = 0,
  most = Number.MAX_SAFE_INTEGER,
): number {
  if (Number.isInteger(fields[name])) return numberIn(fields, name, least, most);
  throw impossible(name, fields[name]);
}

export function oneIn<Value>(fields: SaveFields, name: string, allowed: readonly Value[]): Value {
  if (allowed.includes(fields[name] as Value)) return fields[name] as Value;
  throw impossible(name, fields[name]);
}

/** `read` gives `undefined` for an item that cannot be. */
export function listIn<Item>(
  fields: SaveFields,
  name: string,
  least: number,
  most: number,
  read: (item: unknown, index: number) => Item | undefined,
): Item[] {
  const list = fields[name];
  if (!Array.isArray(list)) throw impossible(name, list);
  if (list.length < least || list.length > most)
    throw impossible(`the length of ${name}`, list.length);
  return list.map((item: unknown, index) => {
    const value = read(item, index);
    if (value === undefined) throw impossible(`${name}[${index}]`, item);
    return value;
  });
}
