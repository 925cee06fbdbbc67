/** Continuing, loading, exporting and importing, in a game with saves. */
import { SaveError, type SavedRun } from '../../core/save.js';
import type { RunState } from '../../core/sim.js';
import type { SaveCommand } from '../contract/intents.js';
import { askFirst, lossOfRun, lossOfSave, takeControls } from './commands.js';
import type { Context, Handlers } from './model.js';
import { load } from './runs.js';
import { nextSaveSlot } from './selectors.js';

export function saveHandlersFor(context: Context): Handlers<SaveCommand> {
  const { dispatch } = context;
  const { sim, saves } = context.gameModule;

  function decode(text: string): SavedRun<RunState> | undefined {
    try {
      return saves?.codec.decode(text);
    } catch (error) {
      const { fault } = error instanceof SaveError ? error : new SaveError('saveDamaged');
      dispatch({ type: 'open', dialog: { name: 'saves', fault } });
      return undefined;
    }
  }

  return {
    load({ saved, replacesSave }) {
      load(context, saved, 'elsewhere');
      if (replacesSave) context.run.save.overwrite();
    },
    continueSave() {
      const saved = nextSaveSlot(context)?.read();
      if (!saved) return; // Another tab has finished it.
      takeControls(context);
      load(context, saved, 'store');
      context.run.save.claim();
    },
    checkSave: () => context.run.save.check(),
    askSaveOver() {
      const { slot } = context.run.save;
      const loss = slot?.holdsAnother && lossOfSave(context, slot);
      askFirst(context, { type: 'saveOver' }, { text: 'confirmSaveOver', yes: 'replace' }, loss);
    },
    saveOver() {
      context.run.save.slot?.setAsideDamaged();
      context.run.save.overwrite();
    },
    exportSave() {
      const { run } = context;
      const text = run.isExportable
        ? saves?.codec.encode(run.savedRun)
        : nextSaveSlot(context)?.text;
      if (text) dispatch({ type: 'download', name: `${sim.name}-save.json`, text });
    },
    importSave({ text }) {
      const saved = decode(text);
      if (!saved) return;
      takeControls(context);
      const loss = lossOfSave(context) ?? (context.run.hasProgress && lossOfRun(context));
      const words = { text: 'confirmImport', yes: 'replace' };
      askFirst(context, { type: 'load', saved, replacesSave: true }, words, loss);
    },
  };
}
