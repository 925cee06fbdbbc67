/** The Save clip button, and the bar that takes the replay player's place while a clip is chosen and made. */
import { html, nothing, type TemplateResult } from 'lit';
import { TICKS_PER_SECOND } from '../core/time.js';
import type { Translate } from '../shell/contract/labels.js';
import { glyph, GLYPHS } from '../shell/ui/icons/glyphs.js';
import type { Span } from './span.js';

export interface Draft {
  /** Of the whole run. */
  ticks: number;
  span: Span;
  /** The stretch that the ends slide over. */
  view: Span;
  status: 'searching' | 'choosing' | 'working' | 'ready' | 'failed';
  percent?: number;
}

export interface ClipActions {
  open(): unknown;
  moveEnd(end: keyof Span, tick: number): void;
  moveClip(from: number): void;
  preview(): void;
  save(): unknown;
  cancel(): void;
  close(): void;
}

const CAMERA = glyph('M3 7h12v10H3z', 'M17 11l4-3v8l-4-3z');
const NOTICES: Partial<Record<Draft['status'], string>> = {
  working: 'clipWorking',
  ready: 'clipReady',
  failed: 'clipFailed',
};
/** Ticks by which an arrow key moves a slider. */
const KEY_STEP = TICKS_PER_SECOND / 2;
const KEY_DIRECTIONS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
};

function timeOf(tick: number): string {
  const whole = Math.floor(tick / TICKS_PER_SECOND);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

function tool(
  label: string,
  face: TemplateResult,
  press: () => void,
  isOff = false,
): TemplateResult {
  return html`<button
    type="button"
    class="tool"
    aria-label=${label}
    title=${label}
    ?disabled=${isOff}
    @click=${press}
  >
    ${face}
  </button>`;
}

export function clipButton(translate: Translate, actions: ClipActions): TemplateResult {
  const label = translate('saveClip');
  return html`<button
    type="button"
    class="tool clip-open"
    aria-label=${label}
    title=${label}
    @click=${() => actions.open()}
  >
    ${CAMERA}<span>${label}</span>
  </button>`;
}

function slider(
  label: string,
  range: Span,
  tick: number,
  move: (tick: number) => void,
  isOff: boolean,
): TemplateResult {
  function slide(event: Event): void {
    const input = event.target as HTMLInputElement;
    const wanted = input.valueAsNumber;
    // If the move is refused, no rendering would bring the thumb back.
    input.valueAsNumber = tick;
    move(wanted);
  }
  function step(event: KeyboardEvent): void {
    const direction = KEY_DIRECTIONS[event.key];
    if (!direction) return;
    event.preventDefault();
    move(Math.min(Math.max(tick + direction * KEY_STEP, range.from), range.to));
  }
  return html`<input
    type="range"
    min=${range.from}
    max=${range.to}
    aria-label=${label}
    aria-valuetext=${timeOf(tick)}
    ?disabled=${isOff}
    .value=${String(tick)}
    @input=${slide}
    @keydown=${step}
  />`;
}

function ends(
  translate: Translate,
  actions: ClipActions,
  { span, view }: Draft,
  isOff: boolean,
): TemplateResult {
  const share = (tick: number): number => (tick - view.from) / (view.to - view.from);
  return html`<div
    class="clip-ends"
    .style=${`--_from:${share(span.from)};--_to:${share(span.to)}`}
  >
    ${slider(translate('clipStart'), view, span.from, (tick) => actions.moveEnd('from', tick), isOff)}
    ${slider(translate('clipEnd'), view, span.to, (tick) => actions.moveEnd('to', tick), isOff)}
  </div>`;
}

/** For a run that is longer than the view: moves the whole clip. */
function overview(
  translate: Translate,
  actions: ClipActions,
  { span, ticks }: Draft,
): TemplateResult {
  const range = { from: 0, to: ticks - (span.to - span.from) };
  return html`<div class="timeline" .style=${`--_at:${span.from / range.to}`}>
    ${slider(translate('timeline'), range, span.from, (tick) => actions.moveClip(tick), false)}
  </div>`;
}

/** Cancel stands where Close does, and not where Save clip does, so that a double press cancels nothing. */
export function clipBar(translate: Translate, actions: ClipActions, draft: Draft): TemplateResult {
  const { span, view, ticks, status, percent = 0 } = draft;
  const isWorking = status === 'working';
  const isSearching = status === 'searching';
  const notice = NOTICES[status];
  const hasOverview = view.to - view.from < ticks && !isWorking && !isSearching;
  const leave = (): void => (isWorking ? actions.cancel() : actions.close());
  return html`<div
    class="player clip"
    part="toolbar"
    role="group"
    aria-label=${translate('saveClip')}
  >
    ${
      isWorking
        ? html`<progress
            max="100"
            value=${percent}
            aria-label=${translate('clipWorking')}
          ></progress>`
        : ends(translate, actions, draft, isSearching)
    }
    <p class="clip-facts">
      <b translate="no">${timeOf(span.from)}–${timeOf(span.to)}</b>
      <small role="status">${notice ? translate(notice) : nothing}</small>
    </p>
    <div class="tools">
      ${tool(translate('clipPreview'), GLYPHS.play, () => actions.preview(), isWorking || isSearching)}
      ${hasOverview ? overview(translate, actions, draft) : nothing}
      <button
        type="button"
        class="clip-save"
        aria-disabled=${isWorking || isSearching}
        @click=${() => isSearching || actions.save()}
      >
        ${translate('saveClip')}
      </button>
      ${tool(translate(isWorking ? 'cancel' : 'close'), GLYPHS.close, leave)}
    </div>
  </div>`;
}
