/** What a player's buttons and shortcuts do, and what the player is asked before something is lost. */
import type { SettingChange } from '../contract/events.js';
import type { Command, Intent, Question } from '../contract/intents.js';
import { USUAL_VOLUME } from '../settings/table.js';
import type { Context, Handlers, ReadonlyModel } from './model.js';
import { show, updatePreview, wake } from './runs.js';
import * as screens from './screens.js';
import { isJustAsked, nextSaveSlot, practiceStageOf } from './selectors.js';

const SPEEDS = [1, 2, 4];

type Loss = Pick<Question, 'loss' | 'values'>;

export function lossOfRun({ run }: ReadonlyModel): Loss {
  return { loss: 'lossOfRun', values: { score: run.state.score } };
}

/** Of the save that a new run would replace, if there is one. */
export function lossOfSave(model: ReadonlyModel, slot = nextSaveSlot(model)): Loss | undefined {
  const saved = slot?.read();
  return saved && { loss: 'lossOfSave', values: { score: saved.state.score } };
}

/** Does something at once if it costs nothing, and otherwise on the player's yes. */
export function askFirst(
  { dispatch }: Context,
  intent: Intent,
  words: Pick<Question, 'text' | 'yes'>,
  loss: Loss | undefined | false,
): void {
  if (!loss) return dispatch(intent);
  const question = { ...words, ...loss, onYes: intent };
  dispatch({ type: 'open', dialog: { name: 'question', question } });
}

export function takeControls({ settings, dispatch }: Context): void {
  if (!settings.values.noAi) dispatch({ type: 'choose', change: { name: 'ai', value: false } });
}

/** Each step is an intent of its own, so that the page hears of one change before the next is made. */
export function commandHandlersFor(context: Context): Handlers<Command> {
  const { settings, dispatch } = context;
  const choose = (change: SettingChange): void => dispatch({ type: 'choose', change });

  /** A person's new run would replace the stored save, so they are asked about that first. */
  function newRun(seed?: string): void {
    const replacesSave = !settings.values.ai;
    const words = { text: 'confirmReplace', yes: 'newGame' };
    const loss = replacesSave && lossOfSave(context);
    askFirst(context, { type: 'restart', seed, replacesSave }, words, loss);
  }

  return {
    wake: () => wake(context),
    play() {
      takeControls(context);
      newRun();
    },
    watchAi() {
      choose({ name: 'ai', value: true });
      dispatch({ type: 'start' });
    },
    playAgain: ({ sameSeed }) => newRun(sameSeed ? context.run.state.seed : undefined),

    askRestart() {
      if (context.screen.name === 'question') return;
      const words = { text: 'confirmRestart', yes: 'restart' };
      const { hasProgress } = context.run;
      const stage = !settings.values.ai && practiceStageOf(context);
      if (stage)
        return askFirst(
          context,
          { type: 'practise', stage },
          words,
          hasProgress && lossOfRun(context),
        );
      if (!hasProgress) return newRun();
      // One question covers a run and its own save.
      const ownSave =
        !settings.values.ai && !nextSaveSlot(context)?.holdsAnother && lossOfSave(context);
      if (!ownSave)
        return askFirst(context, { type: 'playAgain', sameSeed: false }, words, lossOfRun(context));
      const loss = { ...lossOfRun(context), loss: ownSave.loss };
      askFirst(context, { type: 'restart', replacesSave: true }, words, loss);
    },
    askQuit() {
      const { hasProgress, save } = context.run;
      const hasOlderSave = save.slot?.text !== undefined && !save.slot.trouble;
      const loss = hasOlderSave ? { loss: 'lossSinceSave' } : lossOfRun(context);
      const words = { text: 'confirmQuit', yes: 'quit' };
      askFirst(context, { type: 'stop' }, words, hasProgress && !save.isSafe && loss);
    },

    open({ dialog }) {
      context.openedAt = context.environment.now();
      // Under a replay the live game stands still, whatever the replay does.
      const isMoving = !context.mode.replay && context.mode.isMoving;
      show(context, screens.open(context.screen, dialog, isMoving));
    },
    close: () => show(context, screens.close(context.screen)),
    answer({ isYes, byPointer }) {
      const { screen } = context;
      if (screen.name !== 'question' || (byPointer && isJustAsked(context))) return;
      if (isYes) dispatch(screen.question.onYes);
      const now = context.screen;
      if (now.name === 'question' && now.question === screen.question) dispatch({ type: 'close' });
    },
    toggleHelp() {
      if (context.screen.name === 'help') dispatch({ type: 'close' });
      else dispatch({ type: 'open', dialog: { name: 'help' } });
    },

    toggleAi() {
      if (context.screen.name === 'question') return;
      const { hasProgress, player } = context.run;
      const change = { name: 'ai', value: !settings.values.ai } as const;
      const loss = change.value && hasProgress && player === 'human' && { loss: 'lossOfRecord' };
      askFirst(context, { type: 'choose', change }, { text: 'confirmAi', yes: 'letAiPlay' }, loss);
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
    chooseSeating({ seating }) {
      context.seating = seating;
      updatePreview(context);
    },
    setVolume({ volume }) {
      choose({ name: 'volume', value: volume });
      if (volume > 0) choose({ name: 'muted', value: false });
    },
  };
}
