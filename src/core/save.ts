/** The envelope of every save: whose it is, which version, and how it survives being pasted. */
import * as v from 'valibot';
import type { Player } from './game.js';
import { describe } from './options.js';
import { SAVE_FAULTS, refusal } from './save-faults.js';

export interface SavedRun<State> {
  state: State;
  player: Player;
  /** It has come through `load()`, now or before, with no inputs that bear it out. */
  imported: boolean;
  /** The run so far, if its inputs are known. Decoding does not check it. */
  replay?: string;
}

/** Turns a game's state into text and back. `decode` throws an error that names the cause. */
export interface SaveCodec<State> {
  encode(run: SavedRun<State>): string;
  decode(text: string): SavedRun<State>;
}

const LARGEST = 1_000_000;
/** White space, the byte-order mark, and the invisible marks that chat and mail programs add. */
const STRAY = /[\s\u00ad\u200b-\u200f\u2060]+/g;

/** A cause that can be worded in any language. */
export interface SaveFault {
  readonly label: keyof typeof SAVE_FAULTS;
  readonly values: Readonly<Record<string, string>>;
}

/** Its message is in English. `english` has values that only the message uses. */
export class SaveError extends Error {
  readonly fault: SaveFault;

  constructor(label: SaveFault['label'], values: SaveFault['values'] = {}, english = values) {
    super(SAVE_FAULTS[label].replace(/\{(\w+)\}/g, (_, name: string) => english[name]));
    this.fault = { label, values };
  }
}

/** A save that only a later release can read. */
export class NewerSaveError extends SaveError {}

/** Names the field that a schema refused, and quotes it as it stands in the save. */
function errorOf({ type, path }: v.BaseIssue<unknown>): SaveError {
  const field = path?.map(({ key }, depth) => (depth > 0 ? `[${key}]` : key)).join('') ?? '';
  const value = path?.at(-1)?.value;
  if (value === undefined) return new SaveError('saveFieldMissing', { field });
  if (Array.isArray(value) && type === 'check')
    return new SaveError('saveFieldLength', { field, length: `${value.length}` });
  const described = describe(value).slice(0, 50);
  // `describe` has English words for these.
  const outline = Array.isArray(value) ? '[…]' : '{…}';
  const shown = Object(value) === value ? outline : described;
  return new SaveError('saveFieldValue', { field, value: shown }, { field, value: described });
}

/** Reads some of a save's fields, each through its schema, or throws for the first that fails. */
export function readFields<Entries extends v.ObjectEntries>(
  save: object,
  entries: Entries,
): v.InferOutput<v.ObjectSchema<Entries, undefined>> {
  const result = v.safeParse(v.object(entries), save, { abortEarly: true });
  if (!result.success) throw errorOf(result.issues[0]);
  return result.output;
}

export function number(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(
    v.number(),
    v.check((value) => value >= least && value <= most),
  );
}

export function whole(least = 0, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(
    number(least, most),
    v.check((value) => Number.isInteger(value)),
  );
}

/** A wrong length is reported before a wrong item. */
export function list<Item>(
  item: v.GenericSchema<unknown, Item>,
  least: number,
  most: number,
): v.GenericSchema<unknown, Item[]> {
  const fits = ({ length }: unknown[]): boolean => length >= least && length <= most;
  return v.pipe(v.array(v.unknown()), v.check(fits), v.array(item));
}

/** Free text as printable ASCII with no space, so that whatever pasting adds can be told from it. */
export function escapeText(text: string): string {
  return text.replace(/[^\w-]/g, (char) => `%${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

function unescapeText(text: string): string {
  return text.replace(/%([\da-f]{4})/g, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}

/** What `escapeText` wrote. */
export const escapedText = v.pipe(v.string(), v.transform(unescapeText));

/** A save has no brace, quote or backslash inside its values, so whatever wraps it can be dropped. */
function parsePasted(text: string): Record<string, unknown> {
  const bare = text.replace(STRAY, '').replace(/[\u201c-\u201e]/g, '"');
  if (bare === '') throw new SaveError('saveEmpty');
  if (!bare.includes('{')) throw new SaveError('saveForeign');
  const json = bare.slice(bare.indexOf('{'), bare.lastIndexOf('}') + 1);
  // Quoted by a console or by a spreadsheet, its own quotes are escaped or doubled.
  const quote = /^\{(\\"|"")/.exec(json)?.[1] ?? '"';
  try {
    return JSON.parse(json.replaceAll(quote, '"'));
  } catch {
    throw new SaveError('saveDamaged');
  }
}

/** Checks the envelope, and gives the save for `readFields`. */
export function openSave(game: string, newest: number, text: unknown): object {
  if (typeof text !== 'string') throw new Error(refusal(`it must be text, not ${describe(text)}`));
  if (text.length > LARGEST) throw new SaveError('saveTooLarge');
  const save = parsePasted(text);
  if (typeof save.game !== 'string') throw new SaveError('saveForeign');
  if (save.game !== game)
    throw new SaveError('saveOtherGame', { game: describe(save.game.slice(0, 50)) });
  const { version } = readFields(save, { version: whole(1) });
  if (version > newest) throw new NewerSaveError('saveNewer', { version: `${version}` });
  return save;
}
