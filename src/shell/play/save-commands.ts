/** The player's commands in a game with saves. */
import { SaveError, type SavedRun } from '../../core/save.js';
import type { RunState } from '../../core/sim.js';
import type { Dispatch, SaveCommand } from '../contract/intents.js';
import { takeControls } from './commands.js';
import type { Handlers } from './context.js';
import { nextSaveSlot } from './selectors.js';
import { askFirst, lossOfRun, lossOfSave } from './questions.js';
import type { ReadonlyModel } from './model.js';

export function saveCommandsFor(model: ReadonlyModel, dispatch: Dispatch): Handlers<SaveCommand> {
  const { sim, saves } = model.gameModule;

  function decode(text: string): SavedRun<RunState> | undefined {
    try {
      return saves?.codec.decode(text);
    } catch (error) {
      const { fault } = error instanceof SaveError ? error : new SaveError('saveDamaged');
      dispatch({ type: 'open', card: { name: 'saves', fault } });
      return undefined;
    }
  }

  return {
    continueSave() {
      const saved = nextSaveSlot(model)?.read();
      if (!saved) return; // Another tab has finished it.
      takeControls(model, dispatch);
      dispatch({ type: 'continue', saved });
    },
    askSaveOver() {
      const { saveSlot } = model.run.ledger;
      const loss = saveSlot?.holdsAnother && lossOfSave(model, saveSlot);
      askFirst(dispatch, { type: 'saveOver' }, { text: 'confirmSaveOver', yes: 'replace' }, loss);
    },
    exportSave() {
      const { isExportable, ledger } = model.run;
      const text = isExportable ? saves?.codec.encode(ledger.savedRun) : nextSaveSlot(model)?.text;
      if (text) dispatch({ type: 'download', name: `${sim.name}-save.json`, text });
    },
    importSave({ text }) {
      const saved = decode(text);
      if (!saved) return;
      takeControls(model, dispatch);
      const loss = lossOfSave(model) ?? (model.run.hasProgress && lossOfRun(model));
      const words = { text: 'confirmImport', yes: 'replace' };
      askFirst(dispatch, { type: 'load', saved, replacesSave: true }, words, loss);
    },
  };
}
