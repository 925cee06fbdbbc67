/** What each change does to the model. */
import type { SettingChange } from '../contract/events.js';
import type { Change, Dispatch } from '../contract/intents.js';
import { defaultLabelsOf, type Translate } from '../contract/labels.js';
import type { SettingName } from '../contract/settings.js';
import type { PageFacts } from '../contract/page.js';
import { createTranslate } from '../settings/translate.js';
import { loadPreferences, savePreference } from '../storage/preferences.js';
import type { Store } from '../storage/store.js';
import type { Context, Handlers } from './context.js';
import { DOUBLE_PRESS, hostViewer, isMoving, isSteering, phaseOf } from './selectors.js';
import { ParsedReplay } from './replay-timeline.js';
import { followReplaySetting } from './replay/watching.js';
import * as runs from './runs.js';
import * as screens from './screens.js';

export function translatorFor({
  gameModule,
  settings,
  page,
}: Pick<Context, 'gameModule' | 'settings' | 'page'>): Translate {
  const { locale } = page;
  // A game's own English goes before a translation of the shell's word that it replaces.
  const labels = { ...locale?.shell, ...gameModule.ui.labels, ...locale?.[gameModule.sim.name] };
  return createTranslate(
    defaultLabelsOf({ labels }),
    { ...gameModule.ui.authorLabels, ...settings.values.labels },
    page.language,
    settings.warnOnce,
  );
}

export function changesFor(context: Context, dispatch: Dispatch): Handlers<Change> {
  const { settings, person } = context;
  const game = context.gameModule.sim.name;
  let preferencesFrom: Store | undefined;
  let lastTap = { input: 0, time: -Infinity };

  function followStore(): void {
    if (context.store === preferencesFrom) return;
    loadPreferences((preferencesFrom = context.store), game, settings);
    runs.updatePreview(context);
  }

  function afterSetting(name: SettingName): void {
    const { noAi, noDemo, pilot, ghost } = settings.values;
    context.store = context.findStore(settings.values);
    if (name === 'labels') context.translate = translatorFor(context);
    if (name === 'replay') followReplaySetting(context, dispatch);
    if (name === 'ghost')
      context.ghost = ghost.trim() ? new ParsedReplay(context.gameModule.sim, ghost) : undefined;
    if (name === 'ai') handOver();
    if (name === 'noAi' && noAi) withdrawAi();
    if (name === 'aiSkill' && !pilot) context.run.dismissPilot();
    if (name === 'noDemo' && noDemo) runs.wake(context);
    runs.updatePreview(context);
  }

  function handOver(): void {
    context.run.dismissPilot();
    if (settings.values.ai) runs.show(context, screens.giveToAi(context.screen));
    // Later, so that the host can follow `ai = false` with `focus()`.
    else if (isSteering(context)) queueMicrotask(() => dispatch({ type: 'checkPresence' }));
  }

  /** `no-ai` leaves the player no way to undo their own switch to the AI. */
  function withdrawAi(): void {
    if (!settings.values.ai || !settings.isChosenByPlayer('ai')) return;
    if (!context.run.isPersonal) runs.stop(context);
    settings.choose('ai', false);
    context.run.dismissPilot();
    runs.interrupt(context);
  }

  function choose(change: SettingChange): void {
    if (!settings.choose(change.name, change.value)) return;
    afterSetting(change.name);
    savePreference(context.store, game, settings, change.name);
    if (hostViewer(context)) return;
    context.outbox.post({ type: 'settingchange', detail: { ...context.run.summary, ...change } });
    if (change.name !== 'ai') return;
    if (!change.value) return takeOver();
    if (person.hasTriedAi) return;
    // The thinking is half of the show, so it is on until the player says otherwise.
    person.hasTriedAi = true;
    choose({ name: 'overlay', value: true });
  }

  function takeOver(): void {
    runs.show(context, screens.takeOver(context.screen));
    if (isSteering(context)) context.idleSeconds = 0;
  }

  function updatePage(facts: Partial<PageFacts>): void {
    // The Enter that sent a form may come twice, so the card ignores keys again as when it was new.
    if (context.page.focus === 'form' && facts.focus === 'game')
      context.enteredAt = context.environment.now();
    context.page = { ...context.page, ...facts };
    if ('language' in facts) context.translate = translatorFor(context);
    const isAway = facts.focus === 'outside' || (facts.visibility && facts.visibility !== 'seen');
    if (!isAway) return;
    person.buttons.releaseAll();
    context.emit({ type: 'released' });
    runs.interrupt(context);
  }

  return {
    start() {
      if (context.run.purpose !== 'run' || phaseOf(context) === 'over') runs.restart(context);
    },
    restart({ seed, replacesSave }) {
      runs.restart(context, seed);
      if (replacesSave) context.run.ledger.claimSave();
    },
    pause: () => runs.show(context, screens.pause(context.screen)),
    resume: () => runs.show(context, screens.resume(context.screen)),
    stop: () => runs.stop(context),
    end: () => runs.end(context),
    demo: () => runs.startDemo(context),
    wake: () => runs.wake(context),
    open({ card }) {
      context.openedAt = context.environment.now();
      runs.show(context, screens.open(context.screen, card, isMoving(context)));
    },
    close: () => runs.show(context, screens.close(context.screen)),

    load({ saved, replacesSave }) {
      runs.load(context, saved, 'elsewhere');
      if (!replacesSave) return;
      context.run.ledger.claimSave();
      context.run.ledger.markUnsaved();
      context.run.ledger.write();
    },
    continue({ saved }) {
      runs.load(context, saved, 'store');
      context.run.ledger.claimSave();
    },
    saveOver: () => context.run.ledger.saveOver(),

    checkSave: () => context.run.ledger.checkSave(),

    set({ name, value }) {
      if (settings.set(name, value)) afterSetting(name);
    },
    choose: ({ change }) => choose(change),
    loadPreferences: followStore,
    applySettings() {
      followStore();
      runs.updateRun(context);
    },

    updatePage: ({ facts }) => updatePage(facts),
    checkPresence() {
      const { focus, visibility } = context.page;
      if (focus === 'outside' || visibility !== 'seen') runs.interrupt(context);
    },

    hold({ source, input }) {
      person.buttons.press(source, input);
      // From a menu, only what is still held when play begins counts.
      if (!isSteering(context)) person.buttons.forgetTaps();
    },
    release: ({ source }) => person.buttons.release(source),
    tap({ input }) {
      const time = context.environment.now();
      // A double press on an upgrade buys it once.
      if (input === lastTap.input && time - lastTap.time < DOUBLE_PRESS) return;
      lastTap = { input, time };
      person.buttons.tap(input);
    },
  };
}
