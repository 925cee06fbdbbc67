/** Levels as text: maps of letters, read as people type and paste them. */
import { LevelError, type LevelCause } from './level-faults.js';
import { reflow, type Line } from './level-reflow.js';
import { times } from './math.js';

export const MOST_MAPS = 50;
export const LONGEST_LEVELS = 100_000;

/** One map. Its rows are whole, with dirt for whatever was missing or unknown. */
export interface LevelMap {
  rows: string[];
  /** The letters on a line under it that begins with `+`. */
  queue: string;
}

export interface Fault {
  cause: LevelCause;
  values?: Record<string, string | number>;
  /** An index into a map's letters, row after row; or `queue`. */
  at?: number | 'queue';
}

export interface LevelFormat {
  columns: number;
  rows: number;
  /** Dirt comes first. */
  letters: string;
  /** What may wait in a queue, if this game has one. */
  queued?: string;
  faultsOf(map: LevelMap): Fault[];
}

/** A map with where it stands in the text: the line of each row, and then of its queue. Lines count from 1. */
export type PlacedMap = LevelMap & { lines: number[] };
export type PlacedFault = Fault & { line: number; map?: number };

export function linesOf(text: string): string[] {
  return text.split(/\r\n?|[\n\u2028\u2029]/);
}

const isQueue = ({ text }: Line): boolean => text.startsWith('+');

/** So that a row with a slip in it is not taken for a title. */
function looksLikeRow({ text }: Line, { letters, columns }: LevelFormat): boolean {
  const known = [...text].filter((letter) => letters.includes(letter)).length;
  return known >= 0.7 * text.length && known > columns / 2;
}

/**
 * Wide letters become plain ones, and a word processor's ellipsis three dots again. One character
 * at a time, because the time to normalise a run of accents grows with the square of its length.
 */
function plainLetters(line: string): string {
  return line.replace(/[^ -~\p{M}]/gu, (character) => {
    const plain = character.normalize('NFKC');
    return plain.length <= 3 ? plain : character;
  });
}

/** In lower case, and without fences and invisible marks. */
function plainLines(text: string): Line[] {
  return linesOf(text).map((line, at) => ({
    number: at + 1,
    text: plainLetters(line)
      .replace(/\p{Cf}|(```|~~~)[`~]*\w*/gu, '')
      .toLowerCase(),
  }));
}

/** The lines of each map. Titles and blank lines fall away. */
function groupLines(plain: Line[], format: LevelFormat, faults: PlacedFault[]): Line[][] {
  const lines = plain.map(({ number, text }) => ({ number, text: text.replace(/\s/g, '') }));
  const groups: Line[][] = [];
  let title: Line | undefined;
  for (const [at, line] of lines.entries()) {
    if (!line.text) continue;
    const map = groups.at(-1) ?? [];
    const isRow = looksLikeRow(line, format);
    const isAfterGap = !lines[at - 1]?.text;
    // After a gap, rows go on a map that is short only if they all fit.
    const gap = lines
      .slice(at, at + format.rows + 1)
      .findIndex((each) => !each.text || isQueue(each));
    const coming = gap < 0 ? Math.min(lines.length - at, format.rows + 1) : gap;
    const goesOn = isAfterGap
      ? isRow && map.length + coming <= format.rows
      : isRow || map.length < format.rows;
    const isOpen = map.length > 0 && !title && !isQueue(map.at(-1)!);
    if (isOpen && (goesOn || (format.queued && isQueue(line)))) map.push(line);
    else if (isRow) {
      groups.push([line]);
      title = undefined;
    } else title = line;
  }
  if (title && groups.length > 0) faults.push({ cause: 'faultNoMap', line: title.number });
  return groups;
}

function readMap(lines: Line[], format: LevelFormat): { map: PlacedMap; faults: Fault[] } {
  const { columns, letters, queued } = format;
  const queue =
    queued && isQueue(lines.at(-1)!) ? lines.at(-1)!.text.slice(1).replaceAll(',', '') : undefined;
  const written = lines.slice(0, queue === undefined ? undefined : -1).map(({ text }) => [...text]);
  const faults: Fault[] = [];
  const known = (letter: string, allowed: string, at: Fault['at']): boolean => {
    if (allowed.includes(letter)) return true;
    faults.push({ cause: 'faultLetter', values: { letter, letters: [...allowed].join(' ') }, at });
    return false;
  };
  const rows = times(format.rows, (y) => {
    const found = written[y]?.length ?? 0;
    // What lies far past the row's end is one fault, and not one for each letter.
    const cells = (written[y] ?? [])
      .slice(0, 2 * columns)
      .map((letter, x) =>
        known(letter, letters, y * columns + Math.min(x, columns - 1)) ? letter : letters[0],
      );
    const at = y * columns + Math.min(found, columns - 1);
    if (written[y] && found !== columns)
      faults.push({ cause: 'faultRow', values: { found, wanted: columns }, at });
    return cells.join('').padEnd(columns, letters[0]).slice(0, columns);
  });
  if (written.length !== format.rows)
    faults.push({ cause: 'faultRows', values: { found: written.length, wanted: format.rows } });
  const waiting = [...(queue ?? '')].filter((letter) => known(letter, queued!, 'queue')).join('');
  const map = { rows, queue: waiting, lines: lines.map(({ number }) => number) };
  return { map, faults: faults.length > 0 ? faults : format.faultsOf(map) };
}

function isWhole(lines: Line[], { columns, rows }: LevelFormat): boolean {
  const widths = lines.filter((line) => !isQueue(line)).map(({ text }) => text.length);
  const hasRowsInQueue = isQueue(lines.at(-1)!) && lines.at(-1)!.text.length > columns;
  return widths.length === rows && widths.every((width) => width === columns) && !hasRowsInQueue;
}

export interface ParsedLevels {
  maps: PlacedMap[];
  faults: PlacedFault[];
  /** The text's lines are not its rows, and it has no titles. */
  isReflowed?: boolean;
}

/** All that can be made of a text, and all that is wrong with it. */
export function parseLevels(text: string, format: LevelFormat): ParsedLevels {
  if (text.length > LONGEST_LEVELS)
    return {
      maps: [],
      faults: [{ cause: 'faultTooLong', values: { most: LONGEST_LEVELS }, line: 1 }],
    };
  const plain = plainLines(text);
  const loose: PlacedFault[] = [];
  const written = groupLines(plain, format, loose);
  const isInRows =
    written.length > 0 && loose.length === 0 && written.every((lines) => isWhole(lines, format));
  const reflowed = isInRows ? undefined : reflow(plain, format);
  const groups = reflowed ?? written;
  const strays = reflowed ? [] : loose;
  if (groups.length === 0) strays.push({ cause: 'faultEmpty', line: 1 });
  if (groups.length > MOST_MAPS)
    strays.push({
      cause: 'faultTooManyMaps',
      values: { most: MOST_MAPS },
      line: groups[MOST_MAPS][0].number,
    });
  const read = groups.slice(0, MOST_MAPS).map((lines) => readMap(lines, format));
  const placed = read.flatMap(({ map: { lines }, faults }, map) =>
    faults.map((fault) => {
      const { at = 0 } = fault;
      return {
        ...fault,
        map,
        line: lines.at(at === 'queue' ? -1 : Math.floor(at / format.columns))!,
      };
    }),
  );
  return {
    maps: read.map(({ map }) => map),
    faults: [...placed, ...strays],
    isReflowed: reflowed !== undefined,
  };
}

export function writeMap({ rows, queue }: LevelMap): string {
  return [...rows, ...(queue ? [`+${queue}`] : [])].join('\n');
}

/** The one clean text of these levels. Throws a `LevelError` that names the first fault's line and cause. */
export function readLevels(text: string, format: LevelFormat): string {
  const { maps, faults } = parseLevels(text, format);
  if (faults.length === 0) return maps.map(writeMap).join('\n\n');
  const [{ cause, values, line }] = faults;
  throw new LevelError(cause, { ...values, line });
}

/** From a clean text. The maps are played in order, and then again. */
export function mapOfStage(levels: string, stage: number): LevelMap {
  const maps = levels.split('\n\n');
  const [rows, queue = ''] = maps[(stage - 1) % maps.length].split('\n+');
  return { rows: rows.split('\n'), queue };
}

/** Where a map has any of these letters. */
export function placesOf({ rows }: LevelMap, letters: string): number[] {
  return [...rows.join('')].flatMap((letter, at) => (letters.includes(letter) ? at : []));
}
