/** The bar that picks, adds, renames and deletes drafts. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { pickFile } from './files.js';
import type { Details } from './open-draft.js';
import { tool } from './tool.js';
import type { EditorView } from './view.js';

const LONGEST_NAME = 60;

function nameOf({ translate }: EditorView, { name, number, source }: Details): string {
  return name.trim() || translate(source ? 'sharedDraft' : 'draft', { number });
}

function prompt(view: EditorView): TemplateResult | typeof nothing {
  const { workshop, translate, act } = view;
  const { drafts } = workshop;
  const { details } = drafts.current;
  const name = nameOf(view, details);
  const close = act(() => (workshop.prompt = undefined));
  const closeOn =
    (keys: string[]) =>
    (event: KeyboardEvent): void => {
      if (!keys.includes(event.key) || event.isComposing) return;
      event.preventDefault();
      close(event);
    };
  const rename = act(({ target }: Event) =>
    drafts.save({ name: (target as HTMLInputElement).value }),
  );
  switch (workshop.prompt) {
    case 'rename':
      return html`<div class="notice prompt">
        <input
          aria-label=${translate('renameDraft')}
          maxlength=${LONGEST_NAME}
          placeholder=${name}
          .value=${live(details.name)}
          @input=${rename}
          @keydown=${closeOn(['Enter', 'Escape'])}
        />
        <button type="button" part="button" @click=${close}>${translate('done')}</button>
      </div>`;
    case 'delete':
      return html`<div
        class="notice prompt warning"
        role="group"
        aria-labelledby="question"
        @keydown=${closeOn(['Escape'])}
      >
        <span id="question">${translate('confirmDelete', { name })}</span>
        <button type="button" part="button" @click=${close}>${translate('keep')}</button>
        <button type="button" part="button" @click=${act(() => drafts.remove())}>
          ${translate('delete')}
        </button>
      </div>`;
    case 'badFile':
      return html`<p class="notice warning" role="alert">${translate('badFile')}</p>`;
    default:
      return nothing;
  }
}

export function draftBar(view: EditorView): TemplateResult {
  const { workshop, translate, act } = view;
  const { drafts } = workshop;
  const pick = act(({ target }: Event) => {
    workshop.prompt = undefined;
    drafts.pick((target as HTMLSelectElement).value);
  });
  const open = (text: string): void =>
    act(() => drafts.openFile(text) || (workshop.prompt = 'badFile'))(new Event('change'));
  return html`<div class="toolbar drafts" role="group" aria-label=${translate('drafts')}>
      <select aria-label=${translate('drafts')} @change=${pick}>
        ${drafts.list.map(
          (each) =>
            html`<option value=${each.id} .selected=${live(each.id === drafts.current.id)}>
              ${nameOf(view, each)}
            </option>`,
        )}
      </select>
      ${tool(view, 'renameDraft', true, () => (workshop.prompt = 'rename'))}
      ${tool(view, 'newDraft', true, () => drafts.add())}
      ${tool(view, 'openFile', true, () => pickFile(open))}
      ${tool(view, 'deleteDraft', true, () => (workshop.prompt = 'delete'))}
    </div>
    ${prompt(view)}`;
}
