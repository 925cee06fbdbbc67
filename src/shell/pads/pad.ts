import { html, type TemplateResult } from 'lit/html.js';
import type { Action } from '../../input/actions.js';
import type { Fingers } from '../../input/touch.js';
import type { Context } from '../templates/context.js';
import { hintedActions } from '../templates/hints.js';
import { keyCaps, MOVES } from '../templates/key-caps.js';

/** A way to steer: its on-screen pads, and how its keys are explained. A game's script holds only its own. */
export interface PadLayout {
  /** `up` means up and left, and so on round; a gamepad's stick is turned to match. */
  readonly isDiagonal?: boolean;
  /** What is drawn on a direction key, pointing up. */
  readonly pointer: TemplateResult;
  readonly styles?: string;
  pads(context: Context, fingers: Fingers): TemplateResult[];
  /** The keys that move, `sets` of them for each direction. */
  moveCaps(context: Context, sets?: number): TemplateResult[];
}

export function pad(kind: string, fingers: Fingers, keys: unknown): TemplateResult {
  return html`<div
    class="pad ${kind}"
    @pointerdown=${fingers}
    @pointermove=${fingers}
    @pointerup=${fingers}
    @pointercancel=${fingers}
  >
    ${keys}
  </div>`;
}

export function padKey(context: Context, action: Action, face: unknown): TemplateResult {
  const hinted = hintedActions(context).includes(action) ? 'hinted' : '';
  return html`<i class="${action} ${hinted}" data-action=${action}>${face}</i>`;
}

export function directionPad(context: Context, fingers: Fingers): TemplateResult {
  const { pointer } = context.cabinet.controls.pad;
  return pad(
    '',
    fingers,
    MOVES.map((action) => padKey(context, action, pointer)),
  );
}

export function capsInARow(context: Context, sets?: number): TemplateResult[] {
  return keyCaps(context, MOVES, sets);
}
