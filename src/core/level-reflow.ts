/** Finds the rows of maps again after a minifier, a mail program or an editor has joined or split their lines. */

export interface Line {
  number: number;
  text: string;
}

interface Shape {
  columns: number;
  rows: number;
  letters: string;
  queued?: string;
}

/** A run of letters with no space in it. `start` counts the letters before it. */
type Word = Line & { start: number; isAfterBlank: boolean };

function wordsOf(lines: Line[]): Word[] {
  let start = 0;
  return lines.flatMap(({ number, text: line }, at) =>
    (line.match(/\S+/g) ?? []).map((text, place) => {
      const isAfterBlank = place === 0 && !lines[at - 1]?.text.trim();
      start += text.length;
      return { number, text, start: start - text.length, isAfterBlank };
    }),
  );
}

/** Each map's rows and queue, by counting. A queue is what is left over before whole maps. */
function cutMaps(all: string, { columns, rows, letters, queued }: Shape): string[][] | undefined {
  const size = columns * rows;
  const maps: string[][] = [];
  for (const [at, part] of all.split('+').entries()) {
    if ([...part].some((letter) => !letters.includes(letter))) return undefined;
    const spare = part.length % size;
    if (at === 0 ? spare > 0 || !part : !queued || maps.at(-1)!.length > rows) return undefined;
    if ([...part.slice(0, spare)].some((letter) => !queued?.includes(letter))) return undefined;
    if (at > 0) maps.at(-1)!.push(`+${part.slice(0, spare)}`);
    for (let start = spare; start < part.length; start += size)
      maps.push(part.slice(start, start + size).match(new RegExp(`.{${columns}}`, 'g'))!);
  }
  return maps;
}

/**
 * The lines of each map, if the text is whole maps and nothing else. The spaces must agree with the
 * count, so that a short row and a long one stay two faults and do not shift the cells between them.
 */
export function reflow(lines: Line[], shape: Shape): Line[][] | undefined {
  const words = wordsOf(lines);
  const maps = cutMaps(words.map(({ text }) => text).join(''), shape);
  const isJoined = (at: number): boolean => words[at]?.text.length >= 2 * shape.columns;
  let [at, start, isSound] = [0, 0, true];
  const placed = maps?.map((map) =>
    map.map((text, row) => {
      const [first, end] = [at, start + text.length];
      while (words[at + 1]?.start < end) at++;
      const begun = words.slice(first, at + 1).filter((word) => word.start >= start);
      const hasBlank = begun.some((word) => word.isAfterBlank && (row > 0 || word.start > start));
      const runsOn = words[at].start + words[at].text.length > end;
      if (hasBlank || at > first + 1 || (runsOn && !isJoined(at) && !isJoined(at - 1)))
        isSound = false;
      if (!runsOn) at++;
      start = end;
      return { number: words[first].number, text };
    }),
  );
  return isSound ? placed : undefined;
}
