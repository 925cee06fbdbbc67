/** The cards that lie over another screen: the help, and questions. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Action } from '../../input/actions.js';
import type { Dispatch } from '../contract/intents.js';
import type { Question } from '../contract/screen.js';
import type { Snapshot } from '../contract/snapshot.js';
import { button, type Fragment } from './button.js';
import { keyCaps, moveCaps } from './key-caps.js';

function volumeSlider({ settings, say }: Snapshot, dispatch: Dispatch): TemplateResult {
  const { muted, volume } = settings;
  const slide = (event: Event): void =>
    dispatch({ type: 'setVolume', volume: (event.target as HTMLInputElement).valueAsNumber });
  return html`<input
    type="range"
    min="0"
    max="1"
    step="0.05"
    aria-label=${say('volume')}
    .value=${String(muted ? 0 : volume)}
    @input=${slide}
  />`;
}

export function helpSheet(snapshot: Snapshot, dispatch: Dispatch): TemplateResult {
  const { cabinet, settings, say } = snapshot;
  const capsRow = (label: string, caps: TemplateResult[]): Fragment =>
    caps.length > 0
      ? html`<div>
          <dt>${say(label)}</dt>
          <dd>${caps}</dd>
        </div>`
      : nothing;
  const row = (label: string, actions: readonly Action[], sets = 1): Fragment =>
    capsRow(label, keyCaps(snapshot, actions, sets));
  const rules = say('howToPlay').split('\n');
  const aiRows = [
    row('ai', ['ai']),
    row('aiSpeed', ['speed1', 'speed2', 'speed4']),
    row('overlay', ['overlay']),
  ];
  return html`<div class="screen help-sheet roomy scrolls" data-menu>
    <div class="card">
      <ul class="rules">
        ${rules.map((rule) => html`<li>${rule}</li>`)}
      </ul>
      <dl>
        ${capsRow('move', moveCaps(snapshot, 2))}
        ${cabinet.ui.actionIcon ? row('action', ['action'], 2) : nothing}
        ${row('pause', ['pause'], 2)} ${row('restart', ['restart'])} ${row('mute', ['mute'])}
        ${settings.noAi ? nothing : aiRows}
      </dl>
      <div class="buttons">
        ${button(say('close'), dispatch, { type: 'close' })}
        <label>${say('volume')} ${volumeSlider(snapshot, dispatch)}</label>
      </div>
    </div>
  </div>`;
}

/** For each question, the labels of its text and of its yes. */
const QUESTIONS = {
  restart: ['confirmRestart', 'restart'],
  quit: ['confirmQuit', 'quit'],
  replace: ['confirmReplace', 'newGame'],
};

export function questionSheet(
  { say }: Snapshot,
  dispatch: Dispatch,
  { about }: Question,
): TemplateResult {
  const [text, yes] = QUESTIONS[about].map((label) => say(label));
  return html`<div class="screen scrolls" data-menu>
    <div class="card">
      <p class="question" role="alert">${text}</p>
      <div class="buttons">
        ${button(yes, dispatch, { type: 'confirm' })}
        ${button(say('cancel'), dispatch, { type: 'close' })}
      </div>
    </div>
  </div>`;
}
