import { html, nothing, type TemplateResult } from 'lit';
import { shortcutLetter } from '../input/keyboard.js';
import { live } from 'lit/directives/live.js';
import { linesOf, type PlacedFault } from '../core/levels.js';
import { GLYPHS } from '../shell/ui/icons/glyphs.js';
import { brushes, map, queue } from './board-template.js';
import { draftBar } from './drafts-template.js';
import { sharing } from './share-template.js';
import { toolButton } from './tool.js';
import { attemptReport, challenge, playtest } from './playtest-template.js';
import type { TemplateContext } from './template-context.js';

const MOST_FAULTS = 3;
const CARET_KEYS = /^(Arrow|Page|Home|End)/;

function mapList(context: TemplateContext): TemplateResult {
  const {
    state: { support, draft },
    translate,
    act,
  } = context;
  const { maps, faults } = draft.parsed;
  return html`<div class="toolbar" role="group" aria-label=${translate('maps')}>
    <div class="tabs">
      ${maps.map(
        (_, index) =>
          html`<button
            type="button"
            class="tool ${faults.some(({ map: faulty }) => faulty === index) ? 'bad' : ''}"
            aria-label=${translate('map', { number: index + 1 })}
            aria-pressed=${index === draft.index}
            @click=${act(() => draft.select(index))}
          >
            ${translate(index + 1)}
          </button>`,
      )}
    </div>
    ${toolButton(context, 'addMap', !draft.isFull, () => draft.addMap(support.blank))}
    ${toolButton(context, 'removeMap', maps.length > 1, () => draft.removeMap())}
    <span class="gap"></span>
    ${toolButton(context, 'undo', draft.canUndo, () => draft.undo())}
    ${toolButton(context, 'redo', draft.canRedo, () => draft.redo())}
  </div>`;
}

function startFrom({ state: { support, draft }, translate, act }: TemplateContext): TemplateResult {
  const choose = ({ currentTarget }: Event): void => {
    const select = currentTarget as HTMLSelectElement;
    draft.replaceMap([support.blank, ...support.builtIn()][select.selectedIndex - 1]);
    select.selectedIndex = 0;
  };
  return html`<select aria-label=${translate('startFrom')} @change=${act(choose)}>
    <option hidden>${translate('startFrom')}</option>
    <option>${translate('blank')}</option>
    ${[1, 2, 3, 4, 5, 6].map((number) => html`<option>${translate('builtIn', { number })}</option>`)}
  </select>`;
}

function faultList({ state: { draft, drafts }, translate }: TemplateContext): TemplateResult {
  const isElsewhere = ({ map: index }: PlacedFault): number => Number(index !== draft.index);
  const faults = [...draft.parsed.faults].sort((a, b) => isElsewhere(a) - isElsewhere(b));
  const lines = [
    ...faults
      .slice(0, MOST_FAULTS)
      .map(({ line, cause, values }) =>
        translate('fault', { line, cause: translate(cause, values) }),
      ),
    ...(faults.length > MOST_FAULTS
      ? [translate('moreFaults', { count: faults.length - MOST_FAULTS })]
      : []),
    ...(drafts.current.isCopy ? [translate('savedAsCopy')] : []),
    ...(drafts.current.isSaved ? [] : [translate('notSaved')]),
  ];
  return html`<div class="faults ${lines.length > 0 ? '' : 'unseen'}" id="faults" role="status">
    ${lines.map((line) => html`<p>${line}</p>`)}
  </div>`;
}

function text({ state: { draft }, translate, act }: TemplateContext): TemplateResult {
  const lines = linesOf(draft.text);
  const faulty = new Set(draft.parsed.faults.map(({ line }) => line));
  const current = draft.parsed.maps[draft.index]?.lines ?? [];
  const numberOf = (line: number): TemplateResult =>
    html`<span class="${faulty.has(line) ? 'bad' : ''} ${current.includes(line) ? 'current' : ''}"
      >${line}</span
    >`;
  const follow = (area: HTMLTextAreaElement): void =>
    draft.selectLine(linesOf(area.value.slice(0, area.selectionStart)).length);
  const onCaret = act(({ currentTarget }: Event) => follow(currentTarget as HTMLTextAreaElement));
  const onInput = act(({ currentTarget, inputType }: InputEvent) => {
    const area = currentTarget as HTMLTextAreaElement;
    // A run of typing is one step, and a paste is a step of its own.
    draft.write(area.value, inputType === 'insertText' ? area : undefined);
    follow(area);
  });
  return html`<div class="text">
    <label for="text">${translate('text')}</label>
    <div class="sheet">
      <div class="numbers" aria-hidden="true">${lines.map((_, at) => numberOf(at + 1))}</div>
      <textarea
        id="text"
        part="text"
        wrap="off"
        spellcheck="false"
        autocapitalize="off"
        autocorrect="off"
        aria-describedby="faults"
        aria-invalid=${faulty.size > 0}
        rows=${lines.length + 1}
        .value=${live(lines.join('\n'))}
        @input=${onInput}
        @click=${onCaret}
        @keyup=${(event: KeyboardEvent) => CARET_KEYS.test(event.key) && onCaret(event)}
      ></textarea>
    </div>
  </div>`;
}

function actions({ state, translate, act, update }: TemplateContext): TemplateResult {
  const isOff = !state.levels;
  return html`<div class="row actions">
    <button
      type="button"
      class="primary play"
      part="button primary"
      ?disabled=${isOff}
      @click=${act(() => state.play())}
    >
      ${GLYPHS.play}${translate('play')}
    </button>
    <button
      type="button"
      part="button"
      ?disabled=${isOff}
      @click=${act(() => state.startAttempt(update))}
    >
      ${GLYPHS.robot}${translate('tryAi')}
    </button>
    <button
      type="button"
      part="button"
      ?disabled=${isOff}
      aria-expanded=${state.isSharing}
      @click=${act(() => (state.isSharing = !state.isSharing))}
    >
      ${GLYPHS.share}${translate('share')}
    </button>
  </div>`;
}

/** Setting a value sends the caret to the end. This keeps it before the same text. */
function rewrite(area: HTMLTextAreaElement, value: string): void {
  const afterCaret = area.value.length - area.selectionEnd;
  area.value = value;
  area.selectionStart = area.selectionEnd = Math.max(area.value.length - afterCaret, 0);
}

export function editor(context: TemplateContext): TemplateResult {
  const { state, translate, act } = context;
  const onKey = (event: KeyboardEvent): void => {
    const key = shortcutLetter(event);
    if (key !== 'z' && key !== 'y') return;
    event.preventDefault();
    act(() => state.draft[key === 'y' || event.shiftKey ? 'redo' : 'undo']())(event);
    const target = event.target as HTMLTextAreaElement;
    if (target.id === 'text') rewrite(target, state.draft.text);
  };
  return html`<div class="frame" role="group" aria-label=${translate('title')}>
    ${state.playtest ? playtest(context) : nothing}
    <div class="column" ?hidden=${state.playtest !== undefined}>
      ${draftBar(context)} ${challenge(context)}
    </div>
    <div class="desk" ?hidden=${state.playtest !== undefined} @keydown=${onKey}>
      <div class="column">
        ${mapList(context)} ${brushes(context)} ${map(context)} ${queue(context)}
        ${faultList(context)}
      </div>
      <div class="column">
        ${actions(context)} ${attemptReport(context)} ${sharing(context)} ${startFrom(context)}
        ${text(context)}
      </div>
    </div>
  </div>`;
}
