import { html, type TemplateResult } from 'lit';
import { glyph } from '../shell/ui/icons/glyphs.js';
import type { TemplateContext } from './template-context.js';

const ICONS = {
  undo: glyph('M9 5l-5 5 5 5M4 10h10a5 5 0 0 1 0 10h-2'),
  redo: glyph('M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h2'),
  addMap: glyph('M12 5v14M5 12h14'),
  removeMap: glyph('M5 7h14M10 4h4M7 7l1 13h8l1-13'),
  newDraft: glyph('M6 3h8l5 5v13H6zM12.5 11v6M9.5 14h6'),
  renameDraft: glyph('M4 20l1-5L16 4l4 4L9 19zM13 7l4 4'),
  openFile: glyph('M3 5h7l2 3h9v11H3z'),
  deleteDraft: glyph('M6 3h8l5 5v13H6zM10.5 12l4 4M14.5 12l-4 4'),
};

/** A square button with an icon, named by its label. */
export function toolButton(
  { translate, act }: TemplateContext,
  name: keyof typeof ICONS,
  isOn: boolean,
  change: () => void,
): TemplateResult {
  // Not `disabled`, which would drop the focus after the last undo.
  return html`<button
    type="button"
    class="tool ${name}"
    aria-label=${translate(name)}
    title=${translate(name)}
    aria-disabled=${!isOn}
    @click=${act(() => isOn && change())}
  >
    ${ICONS[name]}
  </button>`;
}
