import { html, type TemplateResult } from 'lit/html.js';
import type { Action } from '../../input/actions.js';
import { GLYPHS } from '../icons/glyphs.js';
import type { Context } from './context.js';

export const MOVES: readonly Action[] = ['up', 'left', 'down', 'right'];

function keyCap({ say }: Context, code: string): TemplateResult {
  const arrow = /^Arrow(.+)/.exec(code)?.[1];
  if (arrow) {
    return html`<kbd class=${arrow.toLowerCase()} role="img" aria-label=${say(`key${arrow}`)}
      >${GLYPHS.arrow}</kbd
    >`;
  }
  const named = ['Space', 'Enter', 'Escape'].includes(code);
  return html`<kbd>${named ? say(`key${code}`) : code.replace(/^(Key|Digit)/, '')}</kbd>`;
}

/** The first `sets` keys of each action, one set after the other. Empty when none is bound. */
export function keyCaps(context: Context, actions: readonly Action[], sets = 1): TemplateResult[] {
  return Array.from({ length: sets }, (_, set) =>
    actions.flatMap((action) => context.keys()[action][set] ?? []),
  )
    .filter((codes) => codes.length > 0)
    .map((codes) => html`<span class="keys">${codes.map((code) => keyCap(context, code))}</span>`);
}
