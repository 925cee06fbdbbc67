/** A machine's whole state, and the questions that are asked of it. None of them changes anything. */
import type { Thought } from '../../core/game.js';
import type { SavedRun } from '../../core/save.js';
import type { RunState } from '../../core/sim.js';
import { DEFAULT_KEYS, rebind, type Keymap } from '../../input/actions.js';
import type { Cabinet, Flat } from '../contract/cabinet.js';
import type { Phase } from '../contract/events.js';
import type { Say } from '../contract/labels.js';
import type { PageFacts } from '../contract/page.js';
import type { Screen } from '../contract/screen.js';
import type { Settings } from '../settings/settings.js';
import type { SaveSlot } from '../storage/save-slot.js';
import type { Backing, Store } from '../storage/store.js';
import type { Person } from './drivers.js';
import type { Playthrough } from './playthrough.js';
import { isRound } from './rounds.js';
import { base, isHeld, isStopped } from './screens.js';
import { fixedSeed } from './seed.js';

const SECONDS_BEFORE_DEMO = 20;
/** How long the game-over screen moves: its effects finish, then an AI plays again. */
const SECONDS_OF_GAME_OVER = 4;
const SECONDS_OF_COUNT_IN = 3;
/** Milliseconds within which a second press is the other half of a double one. */
const DOUBLE_PRESS = 500;

/** All that a machine needs from outside, so that it also runs in Node. */
export interface Surroundings {
  /** Milliseconds, from any start. */
  now(): number;
  today(): Date;
  /** May throw, as reaching for `localStorage` does in a sandboxed frame. */
  storage(): Backing | undefined;
  warn(message: string): void;
}

export interface Model {
  readonly world: Surroundings;
  readonly cabinet: Cabinet;
  readonly settings: Settings;
  readonly person: Person;
  screen: Screen;
  /** On the title screen, the board that a start would play. */
  run: Playthrough;
  /** The store that the settings name now, which the run may have begun without. */
  store: Store;
  page: Readonly<PageFacts>;
  say: Say;
  announcement: string;
  /** When the phase began, in milliseconds, and how long it has waited since for a press. */
  enteredAt: number;
  idleSeconds: number;
  /** When the last card was opened. */
  openedAt: number;
}

export type ReadonlyModel = Readonly<Model>;

export function phaseOf({ screen }: ReadonlyModel): Phase {
  return base(screen).name;
}

export function isRunning({ screen }: ReadonlyModel): boolean {
  return screen.name === 'playing' || screen.name === 'demo';
}

export function isSteering({ screen, settings }: ReadonlyModel): boolean {
  return screen.name === 'playing' && !settings.values.ai;
}

export function aiHasControls(model: ReadonlyModel): boolean {
  return phaseOf(model) !== 'title' && (model.run.purpose === 'demo' || model.settings.values.ai);
}

/** The whole seconds for which play still waits, after a person has taken over. */
export function countIn({ screen, idleSeconds }: ReadonlyModel): number {
  const isWaiting = screen.name === 'playing' && screen.countsIn;
  return isWaiting ? Math.max(Math.ceil(SECONDS_OF_COUNT_IN - idleSeconds), 0) : 0;
}

/** A question has opened so lately that nobody can have read it. */
export function isJustAsked({ screen, world, openedAt }: ReadonlyModel): boolean {
  return screen.name === 'question' && world.now() - openedAt < DOUBLE_PRESS;
}

/** The seed of the next run, if the host has fixed it. */
export function hostSeed({
  settings,
  world,
}: Pick<Model, 'settings' | 'world'>): string | undefined {
  return fixedSeed(settings.values.seed, world.today());
}

export function allowsDemo({ settings, page }: ReadonlyModel): boolean {
  return !settings.values.noAi && !page.prefersCalm;
}

/** What the title or game-over screen does by itself, and after how many idle seconds. */
export function nextByItself(
  model: ReadonlyModel,
): { type: 'restart' | 'demo'; after: number } | undefined {
  const { ai, noDemo } = model.settings.values;
  const isAtTitle = phaseOf(model) === 'title';
  if (ai && !isStopped(model.screen) && !model.page.prefersCalm)
    return { type: 'restart', after: isAtTitle ? 0 : SECONDS_OF_GAME_OVER };
  if (isAtTitle && !ai && !noDemo && allowsDemo(model))
    return { type: 'demo', after: SECONDS_BEFORE_DEMO };
  return undefined;
}

/** Whether anything moves, or will, without a press. */
export function isMoving(model: ReadonlyModel): boolean {
  if (isRunning(model)) return true;
  if (isHeld(model.screen)) return false;
  const isSettling = phaseOf(model) === 'over' && model.idleSeconds < SECONDS_OF_GAME_OVER;
  return isSettling || nextByItself(model) !== undefined;
}

/** The thought for the overlay to draw, if it is on. The demo always shows its thinking. */
export function shownThought(model: ReadonlyModel): Thought<unknown> | null {
  const isWanted = model.settings.values.overlay || model.run.purpose === 'demo';
  return isWanted && aiHasControls(model) && phaseOf(model) !== 'over' ? model.run.thought : null;
}

export function openPanel(model: ReadonlyModel): Flat | undefined {
  return isSteering(model) ? model.cabinet.ui.panel?.read(model.run.match.state) : undefined;
}

/** Where the next run would be saved. */
export function nextSaveSlot({
  cabinet,
  settings,
  run,
  store,
}: ReadonlyModel): SaveSlot | undefined {
  return isRound(settings.values, cabinet.sim) ? undefined : run.ledger.saveSlotIn(store);
}

/** The run on screen, if it is a person's that can go on. */
export function exportableRun({ run }: ReadonlyModel): SavedRun<RunState> | undefined {
  return run.isPersonal && !run.match.state.over ? run.ledger.savedRun : undefined;
}

export function showsPads({ settings, page }: ReadonlyModel): boolean {
  const { touch } = settings.values;
  return touch === 'on' || (touch === 'auto' && page.hasTouch);
}

export function keysOf({ cabinet, settings }: ReadonlyModel): Keymap {
  return rebind(rebind(DEFAULT_KEYS, cabinet.controls.keys), settings.values.keys);
}
