import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';

/**
 * A menu on a plate over the board. Each `key` gets nodes of its own, so a card arrives afresh, at
 * its top, and with no focus left over from the last.
 */
export function card(key: unknown, classes: string, content: TemplateResult): unknown {
  return keyed(
    key,
    html`<div class="screen ${classes}" data-menu>
      <div class="card" part="card">${content}</div>
    </div>`,
  );
}
