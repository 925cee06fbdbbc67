import { cellAt, pointOf } from '../core/grid.js';
import { clamp, lerp } from '../core/math.js';
import type { EditorSupport } from '../graphics/editor-support.js';
import type { Draft } from './draft.js';

const ARROWS: Partial<Record<string, [across: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Paints a draft by pointer and by keys. */
export class Brush {
  letter: string;
  /** The cell that the keys paint, and that a pointer last did. */
  cursor: number;
  readonly #support: EditorSupport;
  readonly #draft: () => Draft;
  #stroke: { letter: string; pointerId: number } | undefined;

  constructor(support: EditorSupport, draft: () => Draft) {
    this.#support = support;
    this.#draft = draft;
    [this.letter] = Object.keys(support.brushes);
    const { format } = support;
    this.cursor = cellAt(format, format.columns >> 1, format.rows >> 1);
  }

  /** Takes each pointer event of the element that lies over the map's cells. */
  point(event: PointerEvent): void {
    const field = event.currentTarget as HTMLElement;
    const { format } = this.#support;
    const { columns, rows, letters } = format;
    const box = field.getBoundingClientRect();
    const along = (share: number, count: number): number =>
      clamp(Math.floor(share * count), 0, count - 1);
    const x = along((event.clientX - box.x) / box.width, columns);
    const y = along((event.clientY - box.y) / box.height, rows);
    if (event.type === 'pointerdown' && !this.#stroke) {
      this.cursor = cellAt(format, x, y);
      // The right button rubs out.
      this.#stroke = {
        letter: event.button === 2 ? letters[0] : this.#letterForCursor(),
        pointerId: event.pointerId,
      };
      if (event.isTrusted) field.setPointerCapture(event.pointerId);
    }
    const stroke = this.#stroke;
    if (stroke?.pointerId !== event.pointerId) return;
    if (event.type === 'pointerup' || event.type === 'pointercancel')
      return void (this.#stroke = undefined);
    for (const cell of this.#cellsTo(x, y))
      this.#draft().paint((this.cursor = cell), stroke.letter, stroke);
  }

  /** Tells whether the key was put to use. */
  press({ key, shiftKey }: KeyboardEvent): boolean {
    const { format } = this.#support;
    const { columns, rows, letters } = format;
    const arrow = ARROWS[key];
    if (arrow) {
      const { x, y } = pointOf(format, this.cursor);
      const column = clamp(x + arrow[0], 0, columns - 1);
      this.cursor = cellAt(format, column, clamp(y + arrow[1], 0, rows - 1));
    }
    const typed = ['Backspace', 'Delete'].includes(key)
      ? letters[0]
      : [...letters].find((each) => each === key?.toLowerCase());
    const letter =
      key === ' ' || key === 'Enter'
        ? this.#letterForCursor()
        : arrow && shiftKey
          ? this.letter
          : typed;
    if (letter) this.#draft().paint(this.cursor, letter);
    return Boolean(arrow ?? letter);
  }

  /** Painting a thing over itself takes it away. A tunnel is spared, since strokes often begin on one. */
  #letterForCursor(): string {
    const isSame = this.#draft().map?.rows.join('')[this.cursor] === this.letter;
    return isSame && this.letter !== '#' ? this.#support.format.letters[0] : this.letter;
  }

  /** From the cursor, one side at a time, so that a quick stroke leaves no gap in a tunnel. */
  *#cellsTo(x: number, y: number): Generator<number> {
    const { format } = this.#support;
    const { x: fromX, y: fromY } = pointOf(format, this.cursor);
    const steps = Math.abs(x - fromX) + Math.abs(y - fromY);
    for (let step = 0; step <= steps; step++) {
      const column = Math.round(lerp(fromX, x, steps && step / steps));
      const row = fromY + Math.sign(y - fromY) * (step - Math.abs(column - fromX));
      yield cellAt(format, column, row);
    }
  }
}
