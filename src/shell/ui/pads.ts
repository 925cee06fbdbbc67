/** The on-screen controls, and the hints on the board that teach them or the keys. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Hint } from '../../graphics/hints.js';
import { ACTIONS, inputOf, type Action } from '../../input/actions.js';
import type { Snapshot } from '../contract/snapshot.js';
import type { Fragment } from './button.js';
import { GLYPHS } from './icons/glyphs.js';
import { keyCaps, MOVES } from './key-caps.js';

function actionOf({ input }: Hint): Action {
  return ACTIONS.find((action) => inputOf([action]) === input)!;
}

/** What is drawn on a pad's key. A direction's points up, and CSS turns it. */
function faceOf({ cabinet }: Snapshot, action: Action): TemplateResult | undefined {
  if (action === 'action') return cabinet.ui.actionIcon;
  // Turned by 45 degrees, a wedge could be pointing with any of its corners.
  return cabinet.controls.pad.isDiagonal ? GLYPHS.arrow : GLYPHS.wedge;
}

function padKey(snapshot: Snapshot, action: Action): TemplateResult {
  const isHinted = snapshot.hints.some((hint) => actionOf(hint) === action);
  return html`<i class="${action} ${isHinted ? 'hinted' : ''}" data-action=${action}
    >${faceOf(snapshot, action)}</i
  >`;
}

/** Assistive technology has the keyboard, so the on-screen controls are hidden from it. */
export function pads(snapshot: Snapshot): TemplateResult {
  const each = snapshot.cabinet.controls.pad.pads.map((kind) => {
    const actions = kind === 'action' ? [kind] : MOVES;
    return html`<div class="pad ${kind}" data-pad>
      ${actions.map((action) => padKey(snapshot, action))}
    </div>`;
  });
  return html`<div class="pads" part="touch" aria-hidden="true">${each}</div>`;
}

/** A hint shows the key for it, or with pads what is on the pad. */
function mark(snapshot: Snapshot, hint: Hint): TemplateResult {
  const { size, showsPads } = snapshot;
  const action = actionOf(hint);
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const face = showsPads || action === 'action' ? faceOf(snapshot, action) : nothing;
  return html`<span
    class=${showsPads ? `cue ${action}` : 'cue'}
    .style=${`left:${percent(hint.x / size.width)};top:${percent(hint.y / size.height)}`}
    >${face}${showsPads ? nothing : keyCaps(snapshot, [action])}</span
  >`;
}

export function hints(snapshot: Snapshot): Fragment {
  const marks = snapshot.hints.map((hint) => mark(snapshot, hint));
  return marks.length > 0 ? html`<div class="cues" aria-hidden="true">${marks}</div>` : nothing;
}
