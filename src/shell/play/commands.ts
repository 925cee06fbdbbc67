/** What each of a player's commands comes to. The page hears of one change before the next is made. */
import type { SettingChange } from '../contract/events.js';
import type { Command, Dispatch } from '../contract/intents.js';
import type { Question } from '../contract/screen.js';
import type { Handlers } from './context.js';
import { aiHasControls, nextSaveSlot, type ReadonlyModel } from './model.js';
import { isHeld, isSheet } from './screens.js';

const SPEEDS = [1, 2, 4];

export function commandsFor(model: ReadonlyModel, dispatch: Dispatch): Handlers<Command> {
  const { settings } = model;
  const choose = (change: SettingChange): void => dispatch({ type: 'choose', change });
  const toggle = (name: 'ai' | 'overlay' | 'muted'): void =>
    choose({ name, value: !settings.values[name] });
  const ask = (question: Question): void =>
    dispatch({ type: 'open', card: { name: 'question', question } });
  const asked = (): Question | undefined =>
    model.screen.name === 'question' ? model.screen.question : undefined;

  function takeControls(): void {
    if (!settings.values.noAi) choose({ name: 'ai', value: false });
  }

  /** A person's new run would replace the stored save, so they are asked about that first. */
  function newRun(seed?: string): void {
    const replacesSave = !settings.values.ai;
    if (replacesSave && nextSaveSlot(model)?.holdsAnother && asked()?.about !== 'replace')
      ask({ about: 'replace', seed });
    else dispatch({ type: 'restart', seed, replacesSave });
  }

  return {
    play() {
      takeControls();
      newRun();
    },
    continueSave() {
      const saved = nextSaveSlot(model)?.read();
      if (!saved) return; // Another tab has finished it.
      takeControls();
      dispatch({ type: 'continue', saved });
    },
    watchAi() {
      choose({ name: 'ai', value: true });
      dispatch({ type: 'start' });
    },
    playAgain: ({ sameSeed }) => newRun(sameSeed ? model.run.match.state.seed : undefined),

    askRestart() {
      if (model.run.hasProgress && asked()?.about !== 'restart') ask({ about: 'restart' });
      else newRun();
    },
    askQuit() {
      // A saved run loses nothing by quitting.
      const isSaved = model.run.ledger.saveSlot?.holdsAnother === false;
      if (model.run.hasProgress && !isSaved) ask({ about: 'quit' });
      else dispatch({ type: 'stop' });
    },
    confirm() {
      const question = asked();
      if (question?.about === 'quit') dispatch({ type: 'stop' });
      else if (question) newRun(question.about === 'replace' ? question.seed : undefined);
    },

    togglePause() {
      if (isSheet(model.screen)) dispatch({ type: 'close' });
      else dispatch({ type: isHeld(model.screen) ? 'resume' : 'pause' });
    },
    toggleHelp() {
      if (model.screen.name === 'help') dispatch({ type: 'close' });
      else dispatch({ type: 'open', card: { name: 'help' } });
    },
    pressBoard() {
      const isBareShow =
        settings.values.noToolbar && model.screen.name === 'playing' && aiHasControls(model);
      dispatch({ type: isBareShow ? 'pause' : 'wake' });
    },

    toggleAi: () => toggle('ai'),
    toggleOverlay: () => toggle('overlay'),
    toggleMute: () => toggle('muted'),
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
