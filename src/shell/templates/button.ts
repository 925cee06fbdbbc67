import { html, nothing, type TemplateResult } from 'lit/html.js';

export type Fragment = TemplateResult | typeof nothing;

export function button(label: string, press: () => void, icon: Fragment = nothing): TemplateResult {
  return html`<button type="button" @click=${press}>${icon}${label}</button>`;
}
