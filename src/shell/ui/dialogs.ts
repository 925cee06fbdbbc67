/** The cards that lie over another screen: the help, and questions. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Action } from '../../input/actions.js';
import type { Dispatch, Intent, Question } from '../contract/intents.js';
import type { Snapshot } from '../contract/snapshot.js';
import { card, button, choices, type Fragment } from './button.js';
import { legend } from './hud.js';
import { keyCaps, moveCaps } from './key-caps.js';

function volumeSlider({ settings, translate }: Snapshot, dispatch: Dispatch): TemplateResult {
  const { muted, volume } = settings;
  const slide = (event: Event): void =>
    dispatch({ type: 'setVolume', volume: (event.target as HTMLInputElement).valueAsNumber });
  return html`<input
    type="range"
    min="0"
    max="1"
    step="0.05"
    aria-label=${translate('volume')}
    .value=${String(muted ? 0 : volume)}
    @input=${slide}
  />`;
}

/** The lessons on steering, for a player whose device has no key caps to show. */
function pointerRules({ gameModule, device, translate }: Snapshot): string[] {
  if (device !== 'mouse' && device !== 'touch') return [];
  const labels = gameModule.ui.lessons?.map(({ label }) => label) ?? [];
  return labels.flatMap((label) => (typeof label === 'object' ? translate(label[device]) : []));
}

export function helpDialog(snapshot: Snapshot, dispatch: Dispatch): unknown {
  const { gameModule, settings, translate } = snapshot;
  const capsRow = (label: string, caps: TemplateResult[]): Fragment =>
    caps.length > 0
      ? html`<div>
          <dt>${translate(label)}</dt>
          <dd>${caps}</dd>
        </div>`
      : nothing;
  const row = (label: string, actions: readonly Action[], sets = 1): Fragment =>
    capsRow(label, keyCaps(snapshot, actions, sets));
  const rules = [...translate('howToPlay').split('\n'), ...pointerRules(snapshot)];
  const aiRows = [
    row('ai', ['ai']),
    row('aiSpeed', ['speed1', 'speed2', 'speed4']),
    row('overlay', ['overlay']),
  ];
  return card(
    'help',
    'help-dialog roomy',
    html`<ul class="rules">
        ${rules.map((rule) => html`<li>${rule}</li>`)}
      </ul>
      <dl>
        ${gameModule.controls.isActionOnly ? nothing : capsRow('move', moveCaps(snapshot, 2))}
        ${gameModule.ui.actionIcon ? row('action', ['action'], 2) : nothing}
        ${row('pause', ['pause'], 2)} ${row('restart', ['restart'])} ${row('mute', ['mute'])}
        ${settings.noAi ? nothing : aiRows}
      </dl>
      ${snapshot.aiHasControls ? legend(snapshot) : nothing}
      <div class="buttons">
        ${button(translate('close'), dispatch, { type: 'close' }, undefined, 'button primary')}
        <label>${translate('volume')} ${volumeSlider(snapshot, dispatch)}</label>
      </div>`,
  );
}

/** Cancel comes first, and so is the default. */
export function questionDialog(
  { translate }: Snapshot,
  dispatch: Dispatch,
  question: Question,
): unknown {
  const { text, loss, values, yes } = question;
  const answer =
    (isYes: boolean) =>
    (event: MouseEvent): Intent => ({ type: 'answer', isYes, byPointer: event.detail > 0 });
  return card(
    question,
    'roomy',
    html`<p class="question" role="alert">
        ${translate(text)} <small>${translate(loss, values)}</small>
      </p>
      ${choices(dispatch, [translate('cancel'), answer(false)], [translate(yes), answer(true)])}`,
  );
}
