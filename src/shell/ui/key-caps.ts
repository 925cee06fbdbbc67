import { html, type TemplateResult } from 'lit';
import { times } from '../../core/math.js';
import type { Action } from '../../input/actions.js';
import { capOf } from '../../input/layout.js';
import type { Snapshot } from '../contract/snapshot.js';
import { GLYPHS } from './icons/glyphs.js';

export const MOVES: readonly Action[] = ['up', 'left', 'down', 'right'];

/** Where each action leads on a board of diagonals, in reading order. */
const CORNERS = [
  ['up', 'moveUpLeft'],
  ['right', 'moveUpRight'],
  ['left', 'moveDownLeft'],
  ['down', 'moveDownRight'],
] as const;

type Bindings = Pick<Snapshot, 'keys' | 'translate'>;

function keyCap({ translate }: Bindings, code: string): TemplateResult {
  const arrow = /^Arrow(.+)/.exec(code)?.[1];
  if (arrow) {
    return html`<kbd class=${arrow.toLowerCase()} role="img" aria-label=${translate(`key${arrow}`)}
      >${GLYPHS.arrow}</kbd
    >`;
  }
  if (['Space', 'Enter', 'Escape'].includes(code))
    return html`<kbd>${translate(`key${code}`)}</kbd>`;
  return html`<kbd translate="no">${capOf(code)}</kbd>`;
}

/** The first `sets` keys of each action, one set after the other. Empty when none is bound. */
export function keyCaps(
  snapshot: Bindings,
  actions: readonly Action[],
  sets = 1,
): TemplateResult[] {
  return times(sets, (set) => actions.flatMap((action) => snapshot.keys[action][set] ?? []))
    .filter((codes) => codes.length > 0)
    .map((codes) => html`<span class="keys">${codes.map((code) => keyCap(snapshot, code))}</span>`);
}

/** The keys that move: in a row, or on a board of diagonals each in the corner that it leads to. */
export function moveCaps(snapshot: Snapshot, sets?: number): TemplateResult[] {
  if (!snapshot.gameModule.controls.pad.isDiagonal) return keyCaps(snapshot, MOVES, sets);
  const corners = CORNERS.map(
    ([action, label]) =>
      html`<span
        ><i class=${action} role="img" aria-label=${snapshot.translate(label)}>${GLYPHS.arrow}</i
        >${keyCaps(snapshot, [action], 2)}</span
      >`,
  );
  return [html`<span class="corners">${corners}</span>`];
}
