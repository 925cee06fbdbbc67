/** The parts of a menu: buttons, and the card that they stand on. */
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Dispatch, Intent } from '../contract/intents.js';

export type Fragment = TemplateResult | typeof nothing;

/** One of a screen's choices. A function is for a press that must be looked at. */
export type Choice = [
  label: string,
  intent: Intent | ((event: MouseEvent) => Intent),
  icon?: TemplateResult,
];

export function button(
  label: string,
  dispatch: Dispatch,
  intent: Choice[1],
  icon?: TemplateResult,
  part?: string,
): TemplateResult {
  const press = (event: MouseEvent): void =>
    dispatch(typeof intent === 'function' ? intent(event) : intent);
  return html`<button type="button" part=${part ?? nothing} @click=${press}>
    ${icon}${label}
  </button>`;
}

/** The first is the main one, which Enter presses. */
export function choices(dispatch: Dispatch, ...offered: (Choice | false)[]): TemplateResult {
  const buttons = offered
    .filter((choice) => choice !== false)
    .map(([label, intent, icon], at) =>
      button(label, dispatch, intent, icon, at ? 'button' : 'button primary'),
    );
  return html`<div class="buttons">${buttons}</div>`;
}

/** Buttons side by side, of which one is pressed. */
export function switchOf(
  name: string,
  dispatch: Dispatch,
  options: (readonly [label: string, intent: Intent, isChosen: boolean])[],
): TemplateResult {
  const buttons = options.map(
    ([label, intent, isChosen]) =>
      html`<button type="button" aria-pressed=${isChosen} @click=${() => dispatch(intent)}>
        ${label}
      </button>`,
  );
  return html`<div class="choice" role="group" aria-label=${name}>${buttons}</div>`;
}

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
