/** The questions that are asked of a machine's state. None of them changes anything. */
import type { Thought } from '../../core/game.js';
import type { Size } from '../../graphics/renderer.js';
import { DEFAULT_KEYS, rebind, type Keymap } from '../../input/actions.js';
import type { Flat } from '../contract/game-module.js';
import type { Phase, RunSummary } from '../contract/events.js';
import type { SaveSlot } from '../storage/save-slot.js';
import type { Simulation } from './simulation.js';
import { nextRival } from './replay/rivals.js';
import type { Viewer } from './replay/viewer.js';
import { isRound } from './rounds.js';
import { base, isHeld, isStopped } from './screens.js';
import type { ReadonlyModel } from './model.js';

const SECONDS_BEFORE_DEMO = 20;
/** How long the game-over screen moves: its effects finish, then an AI plays again. */
const SECONDS_OF_GAME_OVER = 4;
const SECONDS_OF_COUNT_IN = 3;
/** Milliseconds within which a second press is the other half of a double one. */
export const DOUBLE_PRESS = 500;

export function phaseOf({ screen }: ReadonlyModel): Phase {
  return base(screen).name;
}

export function hostViewer({ viewer }: ReadonlyModel): Viewer | undefined {
  return viewer?.openedBy === 'host' ? viewer : viewer?.behind;
}

/** What the page is told: of the host's replay while there is one, and never of a player's. */
export function publicPhase(model: ReadonlyModel): Phase {
  return hostViewer(model)?.phase ?? phaseOf(model);
}

export function publicMatch(model: ReadonlyModel): Simulation {
  return hostViewer(model)?.simulation ?? model.run.simulation;
}

export function publicStanding(model: ReadonlyModel): RunSummary {
  const player = hostViewer(model)?.source.timeline?.replay.player;
  return player ? publicMatch(model).summary(player, false) : model.run.summary;
}

/** The match on the board. */
export function shownSimulation({ viewer, run }: ReadonlyModel): Simulation {
  return viewer?.simulation ?? run.simulation;
}

/** The ghost's match, while it is still under way on the player's stage. */
export function shownGhost({ viewer, run }: ReadonlyModel): Simulation | undefined {
  if (viewer || !run.race || run.purpose !== 'run') return undefined;
  const { timeline, simulation } = run.race;
  return simulation.state.stage === run.simulation.state.stage &&
    !timeline.isFinished(simulation.state)
    ? simulation
    : undefined;
}

/** A game or a replay is under way, as its music should be. */
export function isPlaying({ viewer, screen }: ReadonlyModel): boolean {
  return (viewer?.phase ?? screen.name) === 'playing';
}

export function isRunning({ screen, viewer }: ReadonlyModel): boolean {
  return !viewer && (screen.name === 'playing' || screen.name === 'demo');
}

export function isSteering({ screen, settings, viewer }: ReadonlyModel): boolean {
  return !viewer && screen.name === 'playing' && !settings.values.ai;
}

export function aiHasControls(model: ReadonlyModel): boolean {
  if (model.viewer || phaseOf(model) === 'title') return false;
  return model.run.purpose === 'demo' || model.settings.values.ai;
}

/** The whole seconds for which play still waits, after a person has taken over or continued. */
export function countIn({ screen, idleSeconds }: ReadonlyModel): number {
  const isWaiting = screen.name === 'playing' && screen.countsIn;
  return isWaiting ? Math.max(Math.ceil(SECONDS_OF_COUNT_IN - idleSeconds), 0) : 0;
}

/** A question has opened so lately that nobody can have read it. */
export function isJustAsked({ screen, environment, openedAt }: ReadonlyModel): boolean {
  return screen.name === 'question' && environment.now() - openedAt < DOUBLE_PRESS;
}

export function allowsDemo({ settings, page }: ReadonlyModel): boolean {
  return !settings.values.noAi && !page.reducedMotion;
}

/** What the title or game-over screen does by itself, and after how many idle seconds. */
export function nextByItself(
  model: ReadonlyModel,
): { type: 'restart' | 'demo'; after: number } | undefined {
  const { ai, noDemo } = model.settings.values;
  const isAtTitle = phaseOf(model) === 'title';
  if (isAtTitle && (model.link?.timeline || model.settings.faultOf('levels'))) return undefined;
  if (ai && !isStopped(model.screen) && !model.page.reducedMotion)
    return { type: 'restart', after: isAtTitle ? 0 : SECONDS_OF_GAME_OVER };
  if (isAtTitle && !ai && !noDemo && allowsDemo(model))
    return { type: 'demo', after: SECONDS_BEFORE_DEMO };
  return undefined;
}

/** Whether anything moves, or will, without a press. */
export function isMoving(model: ReadonlyModel): boolean {
  if (model.viewer) return isPlaying(model);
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
  return isSteering(model)
    ? model.gameModule.ui.panel?.read(model.run.simulation.state)
    : undefined;
}

/** Where the next run would be saved. */
export function nextSaveSlot(model: ReadonlyModel): SaveSlot | undefined {
  const { gameModule, settings, run, store } = model;
  const isSaved = !nextRival(model) && !isRound(settings.values, gameModule.sim);
  return isSaved ? run.ledger.saveSlotIn(store) : undefined;
}

export function showsPads({ settings, page }: ReadonlyModel): boolean {
  const { touch } = settings.values;
  return touch === 'on' || (touch === 'auto' && page.hasTouch);
}

export function sizeOf({ gameModule, page }: ReadonlyModel): Size {
  return page.size ?? gameModule.size;
}

export function keysOf({ gameModule, settings }: ReadonlyModel): Keymap {
  return rebind(rebind(DEFAULT_KEYS, gameModule.controls.keys), settings.values.keys);
}
