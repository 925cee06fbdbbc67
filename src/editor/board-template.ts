/** The map, with its brushes above it and its queue below. */
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { pointOf } from '../core/grid.js';
import { writeMap } from '../core/levels.js';
import { drawLetter, drawMap } from './map-preview.js';
import type { TemplateContext } from './template-context.js';

/** The bitmap's pixels for each art pixel. The browser shrinks it from there. */
const SCALE = 3;

/** A canvas that is painted again only when one of `inputs` changes. */
function painted(inputs: unknown[], paint: (canvas: HTMLCanvasElement) => void): unknown {
  return guard(
    inputs,
    () => html`<canvas ${ref((canvas) => canvas && paint(canvas as HTMLCanvasElement))}></canvas>`,
  );
}

function swatch({ state: { support } }: TemplateContext, letter: string): unknown {
  return painted([support, letter], (canvas) => drawLetter(canvas, support, letter));
}

export function brushes(context: TemplateContext): TemplateResult {
  const {
    state: { support, brush },
    translate,
    act,
  } = context;
  return html`<div class="brushes" role="group" aria-label=${translate('brushes')}>
    ${Object.entries(support.brushes).map(
      ([letter, name]) =>
        html`<button
          type="button"
          aria-pressed=${letter === brush.letter}
          @click=${act(() => (brush.letter = letter))}
        >
          ${swatch(context, letter)}<span>${translate(name)}</span>
        </button>`,
    )}
  </div>`;
}

export function map({
  state: { support, draft, brush },
  translate,
  act,
}: TemplateContext): TemplateResult {
  const { size, origin, tile, format } = support;
  const { columns, rows } = format;
  const shown = draft.map ?? {
    rows: Array<string>(rows).fill(format.letters[0].repeat(columns)),
    queue: '',
  };
  const picture = painted([support, writeMap(shown), draft.index], (canvas) => {
    Object.assign(canvas, { width: SCALE * size.width, height: SCALE * size.height });
    drawMap(canvas.getContext('2d')!, support, shown, draft.index + 1);
  });
  /** Counted from 1, as both people and CSS do. */
  const linesAt = (cell: number): { row: number; column: number } => {
    const { x, y } = pointOf(format, cell);
    return { row: y + 1, column: x + 1 };
  };
  const place = (cell: number): string => {
    const { row, column } = linesAt(cell);
    return `grid-area:${row}/${column}`;
  };
  const faulty = draft.parsed.faults.flatMap(({ map: index, at }) =>
    index === draft.index && typeof at === 'number' ? at : [],
  );
  const [left, width] = [origin.x, columns * tile].map(
    (length) => `${(100 * length) / size.width}%`,
  );
  const [top, height] = [origin.y, rows * tile].map((length) => `${(100 * length) / size.height}%`);
  const point = act((event: PointerEvent) => brush.point(event));
  const press = act((event: KeyboardEvent) => {
    // Many layouts type # or $ with AltGr, which Windows reports as Ctrl and Alt.
    const isShortcut =
      (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
    if (!isShortcut && brush.press(event)) event.preventDefault();
  });
  const name = translate(support.brushes[shown.rows.join('')[brush.cursor]]);
  return html`<div class="map" part="canvas" .style=${`--_aspect:${size.width / size.height}`}>
    ${picture}
    <div
      class="field"
      tabindex="0"
      role="application"
      aria-label=${translate('board')}
      .style=${`left:${left};top:${top};width:${width};height:${height};--_columns:${columns};--_rows:${rows}`}
      @pointerdown=${point}
      @pointermove=${(event: PointerEvent) => event.buttons && point(event)}
      @pointerup=${point}
      @pointercancel=${point}
      @keydown=${press}
      @contextmenu=${(event: Event) => event.preventDefault()}
    >
      ${faulty.map((cell) => html`<i class="faulty" .style=${place(cell)}></i>`)}
      <i class="cursor" .style=${place(brush.cursor)}></i>
    </div>
    <p class="unseen" role="status">${translate('cell', { ...linesAt(brush.cursor), name })}</p>
  </div>`;
}

export function queue(context: TemplateContext): TemplateResult | typeof nothing {
  const {
    state: { support, draft },
    translate,
    act,
  } = context;
  const { map: shown } = draft;
  if (!support.format.queued || !shown) return nothing;
  const waiting = [...shown.queue];
  const critter = (letter: string, label: string, changed: string[]): TemplateResult => {
    const words = translate(label, { name: translate(support.brushes[letter]) });
    return html`<button
      type="button"
      class=${label}
      aria-label=${words}
      title=${words}
      @click=${act(() => draft.replaceMap({ ...shown, queue: changed.join('') }))}
    >
      ${swatch(context, letter)}
    </button>`;
  };
  return html`<div class="queue" role="group" aria-label=${translate('queue')}>
    <small>${translate('queue')}</small>
    ${[...support.format.queued].map((letter) => critter(letter, 'enqueue', [...waiting, letter]))}
    ${waiting.map((letter, at) =>
      critter(
        letter,
        'dequeue',
        waiting.filter((_, other) => other !== at),
      ),
    )}
  </div>`;
}
