/** The questions that are asked of a model. None of them changes anything. */
import type { RunOptionValues, Thought } from '../../core/game.js';
import { optionsOf } from '../../core/options.js';
import type { RunOptions } from '../../core/sim.js';
import type { Size } from '../../graphics/renderer.js';
import { DEFAULT_KEYS, rebind, type Keymap } from '../../input/actions.js';
import { SEAT_KEYS } from '../../input/seats.js';
import type { Phase } from '../contract/events.js';
import type { FlatValues } from '../contract/game-module.js';
import type { InputDevice } from '../contract/page.js';
import type { Seating } from '../contract/settings.js';
import { fixedSeed, isDailySeed } from '../settings/seeds.js';
import type { SaveSlot } from '../storage/save-slot.js';
import { challengeOf, challengeOfLink, type Challenge } from './links.js';
import type { Model, ReadonlyModel } from './model.js';
import { isRound } from './rounds.js';
import { base } from './screens.js';

/** Milliseconds within which a second press is the other half of a double one. */
export const DOUBLE_PRESS = 500;

/** The live game's phase, whichever mode is in front. */
export function phaseOf({ screen }: ReadonlyModel): Phase {
  return base(screen).name;
}

/** A game or a replay is under way, as its music should be. */
export function isPlaying({ mode }: ReadonlyModel): boolean {
  return mode.phase === 'playing';
}

/** A question has opened so lately that nobody can have read it. */
export function isJustAsked({ screen, environment, openedAt }: ReadonlyModel): boolean {
  return screen.name === 'question' && environment.now() - openedAt < DOUBLE_PRESS;
}

export function allowsDemo({ settings, page }: ReadonlyModel): boolean {
  return !settings.values.noAi && !page.reducedMotion;
}

/** The thought for the overlay to draw, if it is on. The demo always shows its thinking. */
export function shownThought({ mode, settings, run }: ReadonlyModel): Thought<unknown> | null {
  const isWanted = settings.values.overlay || run.purpose === 'demo';
  return isWanted && mode.aiHasControls && mode.phase !== 'over' ? mode.thought : null;
}

export function openPanel({ mode, gameModule }: ReadonlyModel): FlatValues | undefined {
  return mode.isSteering ? gameModule.ui.panel?.read(mode.simulation.state) : undefined;
}

export function showsPads({ settings, page, mode }: ReadonlyModel): boolean {
  if (mode.lane && !mode.lane.isPerson) return false;
  const { touch } = settings.values;
  return touch === 'on' || (touch === 'auto' && page.hasTouch);
}

export function takesPointer({ mode, settings }: ReadonlyModel): boolean {
  return mode.isSteering && !settings.values.noPointer;
}

/** The device that prompts and hints should teach. */
export function deviceOf(model: ReadonlyModel): InputDevice {
  const { page, settings, gameModule } = model;
  const device = page.device ?? (page.hasTouch ? 'touch' : 'keys');
  const canSteer = gameModule.controls.createSteering && !settings.values.noPointer;
  if (canSteer || device === 'keys' || device === 'pad') return device;
  return showsPads(model) ? 'pad' : 'keys';
}

export function sizeOf({ gameModule, page }: ReadonlyModel): Size {
  return page.size ?? gameModule.size;
}

export function ownKeysOf({ gameModule, settings }: ReadonlyModel): Keymap {
  return rebind(rebind(DEFAULT_KEYS, gameModule.controls.keys), settings.values.keys);
}

/** Where people share the keyboard, they are not the game's own. */
export function keysOf(model: ReadonlyModel): Keymap {
  const { mode, run } = model;
  const keys = mode.lane?.keys ?? ownKeysOf(model);
  const sharesKeys = run.seating === 'pair' && run.purpose === 'run';
  return sharesKeys ? { ...keys, action: [...keys.action, ...SEAT_KEYS[1].action] } : keys;
}

/** The ways to take the seats that the settings allow. */
export function seatingsOf({ settings }: Pick<Model, 'settings'>): Seating[] {
  const { players, noAi } = settings.values;
  const forTwo: Seating[] = noAi ? ['pair'] : ['pair', 'withAi'];
  return players === 1 ? ['solo'] : players === 2 ? forTwo : ['solo', ...forTwo];
}

export function nextSeating(model: Pick<Model, 'settings' | 'seating'>): Seating {
  const allowed = seatingsOf(model);
  return allowed.includes(model.seating) ? model.seating : allowed[0];
}

/** The options that the settings and the player's choice of seats give a run. */
export function nextOptions(model: Pick<Model, 'settings' | 'seating'>): RunOptionValues {
  return optionsOf({ ...model.settings.values, players: nextSeating(model) === 'solo' ? 1 : 2 });
}

/** The seed changes each day: by the `seed` setting, or by a leaderboard's daily board. */
export function isDaily({ settings, page }: ReadonlyModel): boolean {
  return page.hasDailyBoard || isDailySeed(settings.values.seed);
}

/** The seed that the settings fix, if they do. */
export function hostSeed({
  settings,
  environment,
}: Pick<Model, 'settings' | 'environment'>): string | undefined {
  return fixedSeed(settings.values.seed, environment.today());
}

/** What the host has settled. The rest is left to chance, or to the player. */
function hostOptions(model: ReadonlyModel): Partial<RunOptions> {
  const { gameModule, settings, ghost } = model;
  return (
    challengeOf(ghost)?.options ?? {
      ...nextOptions(model),
      players: settings.values.players === '1-2' ? undefined : settings.values.players,
      rules: gameModule.sim.rules,
      seed: hostSeed(model),
      pace: settings.isSetByHost('pace') ? settings.values.pace : undefined,
    }
  );
}

/** A link is a stranger's input, and must not bring nine lives into a host's contest. */
export function playableLink(model: ReadonlyModel): Challenge | undefined {
  const challenge = challengeOfLink(model.link);
  if (!challenge || model.settings.values.openLinks) return challenge;
  const isAllowed = Object.entries(hostOptions(model)).every(
    ([name, value]) => value === undefined || value === Reflect.get(challenge.options, name),
  );
  return isAllowed ? challenge : undefined;
}

/** A link's level, or a race against its run, goes on until the player is back at the title. */
export function nextChallenge(model: ReadonlyModel): Challenge | undefined {
  const { challenge } = model.run;
  const isFromLink = challenge && challenge.options === playableLink(model)?.options;
  return isFromLink ? challenge : challengeOf(model.ghost);
}

/** Where the next run would be saved. */
export function nextSaveSlot(model: ReadonlyModel): SaveSlot | undefined {
  const { gameModule, run, store } = model;
  const isSaved = !nextChallenge(model) && !isRound(nextOptions(model), gameModule.sim);
  return isSaved ? run.save.slotIn(store) : undefined;
}

/** The stage that the live run practises from, if it does. */
export function practiceStageOf(model: ReadonlyModel): number | undefined {
  const { challenge, state } = model.run;
  return challenge && !challenge.ghost && !nextChallenge(model) && state.startStage > 1
    ? state.startStage
    : undefined;
}
