import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Input } from '../../core/input.js';
import type { Hint } from '../../graphics/hints.js';
import { ACTIONS, inputOf, type Action } from '../../input/actions.js';
import type { Fragment } from './button.js';
import type { Context } from './context.js';
import { keyCaps } from './key-caps.js';

function hintsOf({ cabinet, machine, used }: Context): Hint[] {
  return machine.isPersonPlaying ? cabinet.hints(machine.match.state, used) : [];
}

function actionOf(input: Input): Action {
  return ACTIONS.find((action) => inputOf([action]) === input)!;
}

/** The actions that the on-screen pads should draw the eye to. */
export function hintedActions(context: Context): Action[] {
  return hintsOf(context).map(({ input }) => actionOf(input));
}

/** A hint shows the key for it, or with pads what is on the pad. */
function mark(context: Context, { input, x, y }: Hint): TemplateResult {
  const { size, controls, ui } = context.cabinet;
  const action = actionOf(input);
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const padFace = action === 'action' ? ui.actionIcon : controls.pad.pointer;
  return html`<span
    class=${context.touch ? `cue ${action}` : 'cue'}
    .style=${`left:${percent(x / size.width)};top:${percent(y / size.height)}`}
    >${context.touch || action === 'action' ? padFace : nothing}${context.touch ? nothing : keyCaps(context, [action])}</span
  >`;
}

export function hints(context: Context): Fragment {
  const marks = hintsOf(context).map((hint) => mark(context, hint));
  return marks.length > 0 ? html`<div class="cues" aria-hidden="true">${marks}</div>` : nothing;
}
