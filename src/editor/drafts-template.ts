/** The bar that picks, adds, renames and deletes drafts. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { pickFile } from './files.js';
import type { Details } from './open-draft.js';
import { toolButton } from './tool.js';
import type { TemplateContext } from './template-context.js';

const LONGEST_NAME = 60;

function nameOf({ translate }: TemplateContext, { name, number, source }: Details): string {
  return name.trim() || translate(source ? 'sharedDraft' : 'draft', { number });
}

function prompt(context: TemplateContext): TemplateResult | typeof nothing {
  const { state, translate, act } = context;
  const { drafts } = state;
  const { details } = drafts.current;
  const name = nameOf(context, details);
  const close = act(() => (state.prompt = undefined));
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
  switch (state.prompt) {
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
        <button type="button" part="button primary" class="primary" @click=${close}>
          ${translate('keep')}
        </button>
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

export function draftBar(context: TemplateContext): TemplateResult {
  const { state, translate, act } = context;
  const { drafts } = state;
  const pick = act(({ target }: Event) => {
    state.prompt = undefined;
    drafts.pick((target as HTMLSelectElement).value);
  });
  const open = (text: string): void =>
    act(() => drafts.openFile(text) || (state.prompt = 'badFile'))(new Event('change'));
  return html`<div class="toolbar drafts" role="group" aria-label=${translate('drafts')}>
      <select aria-label=${translate('drafts')} @change=${pick}>
        ${drafts.list.map(
          (each) =>
            html`<option value=${each.id} .selected=${live(each.id === drafts.current.id)}>
              ${nameOf(context, each)}
            </option>`,
        )}
      </select>
      ${toolButton(context, 'renameDraft', true, () => (state.prompt = 'rename'))}
      ${toolButton(context, 'newDraft', true, () => drafts.add())}
      ${toolButton(context, 'openFile', true, () => pickFile(open))}
      ${toolButton(context, 'deleteDraft', true, () => (state.prompt = 'delete'))}
    </div>
    ${prompt(context)}`;
}
