/** The on-screen controls, and the hints on the board that teach them or the keys. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Hint } from '../../graphics/hints.js';
import { ACTIONS, inputOf, type Action } from '../../input/actions.js';
import type { PadLayout } from '../contract/pads.js';
import type { Snapshot } from '../contract/snapshot.js';
import type { Fragment } from './button.js';
import { GLYPHS } from './icons/glyphs.js';
import { keyCaps, MOVES } from './key-caps.js';

const PAD_KEYS: Record<PadLayout['pads'][number], readonly Action[]> = {
  directions: MOVES,
  horizontal: ['left', 'right'],
  vertical: ['up', 'down'],
  action: ['action'],
};

function actionOf({ input }: Hint): Action {
  return ACTIONS.find((action) => inputOf([action]) === input)!;
}

/** What is drawn on a pad's key. A direction's points up, and CSS turns it. */
function faceOf({ gameModule }: Snapshot, action: Action): TemplateResult | undefined {
  if (action === 'action') return gameModule.ui.actionIcon;
  // Turned by 45 degrees, a wedge could be pointing with any of its corners.
  return gameModule.controls.pad.isDiagonal ? GLYPHS.arrow : GLYPHS.wedge;
}

function padKey(snapshot: Snapshot, action: Action): TemplateResult {
  const isHinted = snapshot.hints.some((hint) => actionOf(hint) === action);
  return html`<i class="${action} ${isHinted ? 'hinted' : ''}" data-action=${action}
    >${faceOf(snapshot, action)}</i
  >`;
}

/** Assistive technology has the keyboard, so the on-screen controls are hidden from it. */
export function pads(snapshot: Snapshot): TemplateResult {
  const each = snapshot.gameModule.controls.pad.pads.map((kind) => {
    return html`<div class="pad ${kind}" data-pad>
      ${PAD_KEYS[kind].map((action) => padKey(snapshot, action))}
    </div>`;
  });
  const sides = html`<div class="side">${each}</div>
    <div class="side" data-second-seat>${each}</div>`;
  return html`<div class="pads" part="touch" aria-hidden="true">
    ${snapshot.seating === 'pair' ? sides : each}
  </div>`;
}

/** Centred on its point, but moved inwards where a long key name would cross the board's edge. */
function placeOf(hint: Hint, { width, height }: Snapshot['size']): string {
  const [x, y] = [hint.x / width, hint.y / height].map((share) => (100 * share).toFixed(1));
  // It has a rim, and grows by 7% on each side as it pulses.
  const shift = `clamp(7% + 3px - ${x}cqw, -50%, 100cqw - ${x}cqw - 107% - 3px)`;
  return `left:${x}%;top:${y}%;width:max-content;translate:${shift} -50%`;
}

/** A hint shows its key to a player at the keyboard, and to any other an arrow or the action's icon. */
function mark(snapshot: Snapshot, hint: Hint): TemplateResult {
  const action = actionOf(hint);
  const showsKey = snapshot.device === 'keys' && !snapshot.showsPads;
  const face = !showsKey || action === 'action' ? faceOf(snapshot, action) : nothing;
  return html`<span
    class=${showsKey ? 'cue' : `cue ${action}`}
    data-hint=${action}
    .style=${placeOf(hint, snapshot.size)}
    >${face}${showsKey ? keyCaps(snapshot, [action]) : nothing}</span
  >`;
}

export function hints(snapshot: Snapshot): Fragment {
  const marks = snapshot.hints.map((hint) => mark(snapshot, hint));
  return marks.length > 0
    ? html`<div class="cues" aria-hidden="true" .style=${'container-type:inline-size'}>
        ${marks}
      </div>`
    : nothing;
}
