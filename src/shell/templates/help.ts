import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Action } from '../../input/actions.js';
import { button, type Fragment } from './button.js';
import type { Context } from './context.js';
import { keyCaps } from './key-caps.js';

function volumeSlider({ settings, commands, say }: Context): TemplateResult {
  const { muted, volume } = settings.values;
  const slide = (event: Event): void =>
    commands.setVolume((event.target as HTMLInputElement).valueAsNumber);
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

export function helpSheet(context: Context): TemplateResult {
  const { cabinet, settings, commands, say } = context;
  const capsRow = (label: string, caps: TemplateResult[]): Fragment =>
    caps.length > 0
      ? html`<div>
          <dt>${say(label)}</dt>
          <dd>${caps}</dd>
        </div>`
      : nothing;
  const row = (label: string, actions: readonly Action[], sets = 1): Fragment =>
    capsRow(label, keyCaps(context, actions, sets));
  const rules = say('howToPlay').split('\n');
  const aiRows = [
    row('ai', ['ai']),
    row('aiSpeed', ['speed1', 'speed2', 'speed4']),
    row('overlay', ['overlay']),
  ];
  return html`<div class="screen help-sheet roomy menu scrolls">
    <div class="card">
      <ul class="rules">
        ${rules.map((rule) => html`<li>${rule}</li>`)}
      </ul>
      <dl>
        ${capsRow('move', cabinet.controls.pad.moveCaps(context, 2))}
        ${cabinet.ui.actionIcon ? row('action', ['action'], 2) : nothing}
        ${row('pause', ['pause'], 2)} ${row('restart', ['restart'])} ${row('mute', ['mute'])}
        ${settings.values.noAi ? nothing : aiRows}
      </dl>
      <div class="buttons">
        ${button(say('close'), () => commands.closeSheet())}
        <label>${say('volume')} ${volumeSlider(context)}</label>
      </div>
    </div>
  </div>`;
}
