import { pointOf } from '../core/grid.js';
import {
  linesOf,
  MOST_MAPS,
  parseLevels,
  writeMap,
  type LevelFormat,
  type LevelMap,
  type ParsedLevels,
} from '../core/levels.js';

const MOST_STEPS = 200;

interface HistoryEntry {
  text: string;
  /** The map that was on the board. */
  index: number;
}

const writeMaps = ({ maps }: ParsedLevels): string => maps.map(writeMap).join('\n\n');

/** The text being edited, with its undo history. Painting rewrites only a map's own lines, so titles stay. */
export class Draft {
  readonly #format: LevelFormat;
  readonly #undoStack: HistoryEntry[] = [];
  #redoStack: HistoryEntry[] = [];
  #text = '';
  #parsed: ParsedLevels = { maps: [], faults: [] };
  #index = 0;
  /** Changes with the same group, such as those of one stroke, are undone together. */
  #undoGroup: unknown;

  constructor(format: LevelFormat, text: string) {
    this.#format = format;
    this.#show({ text, index: 0 });
  }

  get text(): string {
    return this.#text;
  }

  get parsed(): ParsedLevels {
    return this.#parsed;
  }

  /** The clean text, while there is no fault. */
  get levels(): string | undefined {
    return this.#parsed.faults.length === 0 ? writeMaps(this.#parsed) : undefined;
  }

  get index(): number {
    return this.#index;
  }

  /** The one on the board. A text may have none. */
  get map(): LevelMap | undefined {
    return this.#parsed.maps[this.#index];
  }

  get canUndo(): boolean {
    return this.#undoStack.length > 0;
  }

  get canRedo(): boolean {
    return this.#redoStack.length > 0;
  }

  get isFull(): boolean {
    return this.#parsed.maps.length >= MOST_MAPS;
  }

  /** Whether a text is this draft as it is or lately was, however it is laid out. */
  resembles(text: string): boolean {
    const isSame = writeMaps(parseLevels(text, this.#format)) === writeMaps(this.#parsed);
    return isSame || [...this.#undoStack, ...this.#redoStack].some((step) => step.text === text);
  }

  select(index: number): void {
    this.#index = Math.max(Math.min(index, this.#parsed.maps.length - 1), 0);
  }

  selectLine(line: number): void {
    const index = this.#parsed.maps.findIndex(({ lines }) => line <= lines.at(-1)!);
    this.select(index < 0 ? Infinity : index);
  }

  write(text: string, undoGroup: unknown = {}): void {
    if (text === this.#text) return;
    if (undoGroup !== this.#undoGroup) this.#undoStack.push(this.#step);
    if (this.#undoStack.length > MOST_STEPS) this.#undoStack.shift();
    [this.#undoGroup, this.#redoStack] = [undoGroup, []];
    this.#show({ text, index: this.#index });
  }

  paint(cell: number, letter: string, undoGroup?: unknown): void {
    const { map } = this;
    if (!map) return;
    const { x, y } = pointOf(this.#format, cell);
    const rows = map.rows.map((row, at) =>
      at === y ? row.slice(0, x) + letter + row.slice(x + 1) : row,
    );
    this.replaceMap({ ...map, rows }, undoGroup);
  }

  replaceMap(map: LevelMap, undoGroup?: unknown): void {
    if (this.map) this.write(this.#withMapAs(writeMap(map)), undoGroup);
    else this.addMap(map);
  }

  addMap(map: LevelMap): void {
    this.write(`${this.#inRows.text.trimEnd()}\n\n${writeMap(map)}`.trimStart());
    this.select(Infinity);
  }

  /** With its title: all from the end of the map before. */
  removeMap(): void {
    const { text, maps } = this.#inRows;
    const [from, to] = [this.#index - 1, this.#index].map(
      (index) => maps[index]?.lines.at(-1) ?? 0,
    );
    const lines = linesOf(text).filter((_, at) => at < from || at >= to);
    this.write(lines.join('\n').replace(/^\s*\n/, ''));
  }

  undo(): void {
    this.#moveInHistory(this.#undoStack, this.#redoStack);
  }

  redo(): void {
    this.#moveInHistory(this.#redoStack, this.#undoStack);
  }

  /** The text with a line for each row, so that one map's lines can be replaced. */
  get #inRows(): ParsedLevels & { text: string } {
    if (!this.#parsed.isReflowed) return { ...this.#parsed, text: this.#text };
    const text = writeMaps(this.#parsed);
    return { ...parseLevels(text, this.#format), text };
  }

  get #step(): HistoryEntry {
    return { text: this.#text, index: this.#index };
  }

  #moveInHistory(from: HistoryEntry[], to: HistoryEntry[]): void {
    const step = from.pop();
    if (!step) return;
    to.push(this.#step);
    this.#undoGroup = undefined;
    this.#show(step);
  }

  #show({ text, index }: HistoryEntry): void {
    this.#text = text;
    this.#parsed = parseLevels(text, this.#format);
    this.select(index);
  }

  #withMapAs(written: string): string {
    const { text, maps } = this.#inRows;
    const { lines: own } = maps[this.#index];
    const lines = linesOf(text);
    lines.splice(own[0] - 1, own.at(-1)! - own[0] + 1, written);
    return lines.join('\n');
  }
}
