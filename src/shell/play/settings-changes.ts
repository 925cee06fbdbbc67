/** What follows when the host or the player changes a setting, or something changes in the page. */
import type { SettingChange } from '../contract/events.js';
import type { SettingsIntent } from '../contract/intents.js';
import { defaultLabelsOf, type Translate } from '../contract/labels.js';
import type { PageFacts } from '../contract/page.js';
import type { SettingName } from '../contract/settings.js';
import { createTranslate } from '../settings/translate.js';
import { loadPreferences, savePreference } from '../storage/preferences.js';
import type { Store } from '../storage/store.js';
import type { Context, Handlers } from './model.js';
import { lookOf } from './progress.js';
import { followReplaySetting } from './replay-mode.js';
import { ParsedReplay } from './replay-timeline.js';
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

export function settingsHandlersFor(context: Context): Handlers<SettingsIntent> {
  const { settings, people, dispatch } = context;
  const { sim } = context.gameModule;
  let preferencesFrom: Store | undefined;

  function followStore(): void {
    if (context.store === preferencesFrom) return;
    loadPreferences((preferencesFrom = context.store), sim.name, settings);
    context.look = lookOf(context);
    runs.updatePreview(context);
  }

  function afterSetting(name: SettingName): void {
    const { noAi, noDemo, pilot, ghost } = settings.values;
    context.store = context.findStore(settings.values);
    if (name === 'labels') context.translate = translatorFor(context);
    if (name === 'skin' || name === 'noMedals') context.look = lookOf(context);
    if (name === 'replay') followReplaySetting(context);
    if (name === 'ghost') context.ghost = ghost.trim() ? new ParsedReplay(sim, ghost) : undefined;
    if (name === 'ai') handOver();
    if (name === 'noAi' && noAi) withdrawAi();
    if (name === 'aiSkill' && !pilot) context.run.dismissPilots();
    if (name === 'noDemo' && noDemo) runs.wake(context);
    runs.updatePreview(context);
  }

  function handOver(): void {
    context.run.dismissPilots();
    if (settings.values.ai) runs.show(context, screens.giveToAi(context.screen));
    // Later, so that the host can follow `ai = false` with `focus()`.
    else if (context.mode.isSteering) queueMicrotask(() => dispatch({ type: 'checkPresence' }));
  }

  /** `no-ai` leaves the player no way to undo their own switch to the AI. */
  function withdrawAi(): void {
    if (!settings.values.ai || !settings.isChosenByPlayer('ai')) return;
    if (!context.run.isPersonal) runs.stop(context);
    settings.choose('ai', false);
    context.run.dismissPilots();
    context.mode.onPlayerAway?.();
  }

  function choose(change: SettingChange): void {
    if (!settings.choose(change.name, change.value)) return;
    afterSetting(change.name);
    savePreference(context.store, sim.name, settings, change.name);
    context.mode.onSettingChosen?.(change);
  }

  function updatePage(facts: Partial<PageFacts>): void {
    // The Enter that sent a form may come twice, so the card ignores keys again as when it was new.
    if (context.page.focus === 'form' && facts.focus === 'game')
      context.enteredAt = context.environment.now();
    context.page = { ...context.page, ...facts };
    if ('language' in facts) context.translate = translatorFor(context);
    const isAway = facts.focus === 'outside' || (facts.visibility && facts.visibility !== 'seen');
    if (!isAway) return;
    for (const { buttons } of people) buttons.releaseAll();
    context.emit({ type: 'released' });
    context.mode.onPlayerAway?.();
  }

  return {
    set({ name, value }) {
      if (settings.set(name, value)) afterSetting(name);
    },
    choose: ({ change }) => choose(change),
    loadPreferences: followStore,
    applySettings() {
      followStore();
      context.mode.onSettingsApplied?.();
    },
    updatePage: ({ facts }) => updatePage(facts),
    checkPresence() {
      const { focus, visibility } = context.page;
      if (focus === 'outside' || visibility !== 'seen') context.mode.onPlayerAway?.();
    },
  };
}
