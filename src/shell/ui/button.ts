import { html, nothing, type TemplateResult } from 'lit';
import type { Dispatch, Intent } from '../contract/intents.js';

export type Fragment = TemplateResult | typeof nothing;

export function button(
  label: string,
  dispatch: Dispatch,
  intent: Intent,
  icon: Fragment = nothing,
): TemplateResult {
  return html`<button type="button" @click=${() => dispatch(intent)}>${icon}${label}</button>`;
}
