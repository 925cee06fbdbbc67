/** What a game with saves adds: the notice that a run is not being saved, and the card for files. */
import { html, nothing } from 'lit';
import type { SaveFault } from '../../core/save.js';
import type { Dispatch, Intent } from '../contract/intents.js';
import type { Snapshot } from '../contract/snapshot.js';
import { card, button, choices, type Fragment } from './button.js';

export const OPEN_SAVES: Intent = { type: 'open', dialog: { name: 'saves' } };
/** The label of the button that gets saving going again, where one can. */
const WAYS_OUT: Partial<Record<string, string>> = { another: 'saveOver', damaged: 'setAside' };

export function notSavedChip(
  { status, isSteering, translate }: Snapshot,
  dispatch: Dispatch,
): Fragment {
  if (!status.saveTrouble || !isSteering) return nothing;
  return html`<div class="chip unsaved" role="alert">
    ${button(translate('notSaved'), dispatch, OPEN_SAVES)}
  </div>`;
}

export function saveTrouble({ status, translate }: Snapshot, dispatch: Dispatch): Fragment {
  if (!status.saveTrouble) return nothing;
  const wayOut = WAYS_OUT[status.saveTrouble];
  return html`<div class="trouble">
    <p>${translate(`${status.saveTrouble}Trouble`)}</p>
    ${wayOut ? button(translate(wayOut), dispatch, { type: 'askSaveOver' }) : nothing}
  </div>`;
}

export function saveFileLink(
  { offersSaveFile, translate }: Snapshot,
  dispatch: Dispatch,
): Fragment {
  return offersSaveFile
    ? html`<p class="links">${button(translate('saves'), dispatch, OPEN_SAVES)}</p>`
    : nothing;
}

export function savesDialog(snapshot: Snapshot, dispatch: Dispatch, fault?: SaveFault): unknown {
  const { offersExport, translate } = snapshot;
  const about = fault
    ? html`<p class="question" role="alert">
        ${translate('importFailed')} <small>${translate(fault.label, fault.values)}</small>
      </p>`
    : html`<p class="question">${translate('saves')} <small>${translate('aboutSaves')}</small></p>`;
  return card(
    'saves',
    'roomy',
    html`${about}
    ${choices(dispatch, [translate('close'), { type: 'close' }], offersExport && [translate('exportSave'), { type: 'exportSave' }], [translate('importSave'), { type: 'pickFile', then: 'importSave' }])}
    ${saveTrouble(snapshot, dispatch)}`,
  );
}
