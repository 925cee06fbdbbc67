/** What each of a player's commands comes to. The page hears of one change before the next is made. */
import type { SettingChange } from '../contract/events.js';
import type { Command, Dispatch } from '../contract/intents.js';
import { USUAL_VOLUME } from '../settings/table.js';
import type { Handlers } from './context.js';
import { aiHasControls, isJustAsked, nextSaveSlot } from './selectors.js';
import { askFirst, lossOfRun, lossOfSave } from './questions.js';
import { isHeld, isSheet } from './screens.js';
import type { ReadonlyModel } from './model.js';

const SPEEDS = [1, 2, 4];

export function takeControls({ settings }: ReadonlyModel, dispatch: Dispatch): void {
  if (!settings.values.noAi) dispatch({ type: 'choose', change: { name: 'ai', value: false } });
}

export function commandsFor(model: ReadonlyModel, dispatch: Dispatch): Handlers<Command> {
  const { settings } = model;
  const choose = (change: SettingChange): void => dispatch({ type: 'choose', change });

  /** A person's new run would replace the stored save, so they are asked about that first. */
  function newRun(seed?: string): void {
    const replacesSave = !settings.values.ai;
    const words = { text: 'confirmReplace', yes: 'newGame' };
    const loss = replacesSave && lossOfSave(model);
    askFirst(dispatch, { type: 'restart', seed, replacesSave }, words, loss);
  }

  return {
    play() {
      takeControls(model, dispatch);
      newRun();
    },
    watchAi() {
      choose({ name: 'ai', value: true });
      dispatch({ type: 'start' });
    },
    playAgain: ({ sameSeed }) => newRun(sameSeed ? model.run.simulation.state.seed : undefined),

    askRestart() {
      if (model.screen.name === 'question') return;
      if (!model.run.hasProgress) return newRun();
      const words = { text: 'confirmRestart', yes: 'restart' };
      // One question covers a run and its own save.
      const ownSave =
        !settings.values.ai && !nextSaveSlot(model)?.holdsAnother && lossOfSave(model);
      if (!ownSave)
        return askFirst(dispatch, { type: 'playAgain', sameSeed: false }, words, lossOfRun(model));
      const loss = { ...lossOfRun(model), loss: ownSave.loss };
      askFirst(dispatch, { type: 'restart', replacesSave: true }, words, loss);
    },
    askQuit() {
      const { hasProgress, ledger } = model.run;
      const hasOlderSave = ledger.saveSlot?.text !== undefined && !ledger.saveSlot.trouble;
      const loss = hasOlderSave ? { loss: 'lossSinceSave' } : lossOfRun(model);
      const words = { text: 'confirmQuit', yes: 'quit' };
      askFirst(dispatch, { type: 'stop' }, words, hasProgress && !ledger.isSaved && loss);
    },
    answer({ isYes, byPointer }) {
      const { screen } = model;
      if (screen.name !== 'question' || (byPointer && isJustAsked(model))) return;
      if (isYes) dispatch(screen.question.onYes);
      const now = model.screen;
      if (now.name === 'question' && now.question === screen.question) dispatch({ type: 'close' });
    },

    togglePause() {
      if (model.viewer) dispatch({ type: 'toggleReplay' });
      else if (isSheet(model.screen)) dispatch({ type: 'close' });
      else dispatch({ type: isHeld(model.screen) ? 'resume' : 'pause' });
    },
    toggleHelp() {
      if (model.screen.name === 'help') dispatch({ type: 'close' });
      else dispatch({ type: 'open', card: { name: 'help' } });
    },
    pressBoard() {
      if (model.viewer) return dispatch({ type: 'toggleReplay' });
      const isBareShow =
        settings.values.noToolbar && model.screen.name === 'playing' && aiHasControls(model);
      dispatch({ type: isBareShow ? 'pause' : 'wake' });
    },

    toggleAi() {
      if (model.screen.name === 'question') return;
      const { hasProgress, ledger } = model.run;
      const change = { name: 'ai', value: !settings.values.ai } as const;
      const givesRunAway = change.value && hasProgress && ledger.player === 'human';
      const words = { text: 'confirmAi', yes: 'letAiPlay' };
      askFirst(
        dispatch,
        { type: 'choose', change },
        words,
        givesRunAway && { loss: 'lossOfRecord' },
      );
    },
    toggleOverlay: () => choose({ name: 'overlay', value: !settings.values.overlay }),
    toggleMute() {
      const { muted, volume } = settings.values;
      // With the slider at 0 the button shows as muted, so it must bring the sound back.
      if (volume === 0) dispatch({ type: 'setVolume', volume: USUAL_VOLUME });
      else choose({ name: 'muted', value: !muted });
    },
    nextSpeed() {
      const faster = SPEEDS.find((speed) => speed > settings.values.aiSpeed);
      choose({ name: 'aiSpeed', value: faster ?? SPEEDS[0] });
    },
    setVolume({ volume }) {
      choose({ name: 'volume', value: volume });
      if (volume > 0) choose({ name: 'muted', value: false });
    },
  };
}
