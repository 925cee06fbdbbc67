/** What a player is asked before something of theirs is lost. */
import type { Dispatch, Intent, Question } from '../contract/intents.js';
import { nextSaveSlot } from './selectors.js';
import type { ReadonlyModel } from './model.js';

type Loss = Pick<Question, 'loss' | 'values'>;

export function lossOfRun({ run }: ReadonlyModel): Loss {
  return { loss: 'lossOfRun', values: { score: run.simulation.state.score } };
}

/** Of the save that a new run would replace, if there is one. */
export function lossOfSave(model: ReadonlyModel, slot = nextSaveSlot(model)): Loss | undefined {
  const saved = slot?.read();
  return saved && { loss: 'lossOfSave', values: { score: saved.state.score } };
}

/** Does something at once if it costs nothing, and otherwise on the player's yes. */
export function askFirst(
  dispatch: Dispatch,
  intent: Intent,
  words: Pick<Question, 'text' | 'yes'>,
  loss: Loss | undefined | false,
): void {
  if (!loss) return dispatch(intent);
  const question = { ...words, ...loss, onYes: intent };
  dispatch({ type: 'open', card: { name: 'question', question } });
}
