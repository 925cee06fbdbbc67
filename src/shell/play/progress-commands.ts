/** What the medals sheet and Race your best do. */
import { optionsOf } from '../../core/options.js';
import type { ProgressCommand } from '../contract/intents.js';
import { takeControls } from './commands.js';
import type { Context, Handlers } from './model.js';
import { bestRunOf, lookOf, storedProgress } from './progress.js';
import { newRun, restart } from './runs.js';

export function progressHandlersFor(context: Context): Handlers<ProgressCommand> {
  return {
    chooseLook({ look }) {
      storedProgress(context).add({ look });
      context.look = lookOf(context);
    },
    practise({ stage: startStage }) {
      takeControls(context);
      const { state } = newRun(context, 'preview');
      restart(context, undefined, {
        options: { ...optionsOf(state), rules: state.rules, startStage },
      });
    },
    raceBest() {
      const replay = bestRunOf(context);
      if (replay) context.dispatch({ type: 'race', replay });
    },
  };
}
