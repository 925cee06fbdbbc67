import { pointOf } from '../core/grid.js';
import {
  linesOf,
  MOST_MAPS,
  surveyLevels,
  writeMap,
  type LevelFormat,
  type LevelMap,
  type Survey,
} from '../core/levels.js';

const MOST_STEPS = 200;

interface Step {
  text: string;
  /** The map that was on the board. */
  index: number;
}

const writeMaps = ({ maps }: Survey): string => maps.map(writeMap).join('\n\n');

/** The text being edited, with its past. Painting rewrites only a map's own lines, so titles stay. */
export class Draft {
  readonly #format: LevelFormat;
  readonly #past: Step[] = [];
  #future: Step[] = [];
  #text = '';
  #survey: Survey = { maps: [], faults: [] };
  #index = 0;
  /** Changes with the same mark, such as those of one stroke, are undone together. */
  #mark: unknown;

  constructor(format: LevelFormat, text: string) {
    this.#format = format;
    this.#show({ text, index: 0 });
  }

  get text(): string {
    return this.#text;
  }

  get survey(): Survey {
    return this.#survey;
  }

  /** The clean text, while there is no fault. */
  get levels(): string | undefined {
    return this.#survey.faults.length === 0 ? writeMaps(this.#survey) : undefined;
  }

  get index(): number {
    return this.#index;
  }

  /** The one on the board. A text may have none. */
  get map(): LevelMap | undefined {
    return this.#survey.maps[this.#index];
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  get isFull(): boolean {
    return this.#survey.maps.length >= MOST_MAPS;
  }

  /** Whether a text is this draft as it is or lately was, however it is laid out. */
  resembles(text: string): boolean {
    const isSame = writeMaps(surveyLevels(text, this.#format)) === writeMaps(this.#survey);
    return isSame || [...this.#past, ...this.#future].some((step) => step.text === text);
  }

  select(index: number): void {
    this.#index = Math.max(Math.min(index, this.#survey.maps.length - 1), 0);
  }

  selectLine(line: number): void {
    const index = this.#survey.maps.findIndex(({ lines }) => line <= lines.at(-1)!);
    this.select(index < 0 ? Infinity : index);
  }

  write(text: string, mark: unknown = {}): void {
    if (text === this.#text) return;
    if (mark !== this.#mark) this.#past.push(this.#step);
    if (this.#past.length > MOST_STEPS) this.#past.shift();
    [this.#mark, this.#future] = [mark, []];
    this.#show({ text, index: this.#index });
  }

  paint(cell: number, letter: string, mark?: unknown): void {
    const { map } = this;
    if (!map) return;
    const { x, y } = pointOf(this.#format, cell);
    const rows = map.rows.map((row, at) =>
      at === y ? row.slice(0, x) + letter + row.slice(x + 1) : row,
    );
    this.replaceMap({ ...map, rows }, mark);
  }

  replaceMap(map: LevelMap, mark?: unknown): void {
    if (this.map) this.write(this.#withMapAs(writeMap(map)), mark);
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
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  /** The text with a line for each row, so that one map's lines can be replaced. */
  get #inRows(): Survey & { text: string } {
    if (!this.#survey.isReflowed) return { ...this.#survey, text: this.#text };
    const text = writeMaps(this.#survey);
    return { ...surveyLevels(text, this.#format), text };
  }

  get #step(): Step {
    return { text: this.#text, index: this.#index };
  }

  #travel(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    to.push(this.#step);
    this.#mark = undefined;
    this.#show(step);
  }

  #show({ text, index }: Step): void {
    this.#text = text;
    this.#survey = surveyLevels(text, this.#format);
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
