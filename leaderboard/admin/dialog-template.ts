/** Watching a run, and the question before an erasure. */
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { AdminEntry } from '../src/admin-answers.js';
import { reasonOf, summary, verdicts } from './entry-template.js';
import { button, typed } from './parts.js';
import type { AdminState, Dialog } from './state.js';

function player(tag: string, replay: string): HTMLElement {
  const game = document.createElement(tag);
  for (const [name, value] of Object.entries({ replay, 'no-storage': '', autofocus: '' }))
    game.setAttribute(name, value);
  return game;
}

function eraseQuestion(state: AdminState, { player, name }: AdminEntry): TemplateResult {
  return html`<h2>Erase ${typed(name)}?</h2>
    <p>
      This deletes all of this player’s entries, replays and contact addresses, on every board. It
      cannot be undone. To keep the player out as well, ban them first.
    </p>
    <div class="buttons">
      ${button('Cancel', () => state.closeDialog())}
      ${button('Erase for good', () => state.act('erase', player, name), 'bad')}
    </div>`;
}

export function dialogOf(state: AdminState, dialog: Dialog): TemplateResult {
  const { kind, entry } = dialog;
  const content =
    kind === 'erase'
      ? eraseQuestion(state, entry)
      : html`${summary(entry)} ${reasonOf(entry)}
          <div class="player">${guard([dialog], () => player(dialog.game, dialog.replay))}</div>
          <div class="buttons">
            ${verdicts(state, entry)} ${button('Close', () => state.closeDialog())}
          </div>`;
  return html`<dialog
    class=${kind}
    aria-label=${kind === 'erase' ? `Erase ${entry.name}?` : `The run of ${entry.name}`}
    @close=${() => state.closeDialog()}
  >
    ${content}
  </dialog>`;
}
