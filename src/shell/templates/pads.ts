import { html, type TemplateResult } from 'lit/html.js';
import type { Fingers } from '../../input/touch.js';
import { GLYPHS } from '../icons/glyphs.js';
import type { Cabinet } from '../cabinet.js';
import { MOVES } from './key-caps.js';

const refuse = (event: Event): void => event.preventDefault();

function pad(kind: string, fingers: Fingers, keys: unknown): TemplateResult {
  return html`<div
    class="pad ${kind}"
    @pointerdown=${fingers}
    @pointermove=${fingers}
    @pointerup=${fingers}
    @pointercancel=${fingers}
    @contextmenu=${refuse}
  >
    ${keys}
  </div>`;
}

/** The on-screen controls. Assistive technology has the keyboard, so they are hidden from it. */
export function pads({ controls, ui }: Cabinet, fingers: Fingers): TemplateResult {
  // Turned by 45 degrees, a wedge could be pointing with any of its corners.
  const pointer = controls.pad === 'diagonal' ? GLYPHS.arrow : GLYPHS.wedge;
  const arrows = MOVES.map(
    (action) => html`<i class=${action} data-action=${action}>${pointer}</i>`,
  );
  const directions = pad(controls.pad, fingers, arrows);
  const action = pad('action', fingers, html`<i data-action="action">${ui.actionIcon}</i>`);
  const layouts = {
    cross: [directions, action],
    diagonal: [directions],
    twin: [directions, directions],
  };
  return html`<div class="pads" part="touch" aria-hidden="true">${layouts[controls.pad]}</div>`;
}
