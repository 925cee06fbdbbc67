/** What brings a player back: medals and what they unlock, the daily streak, and their best run. */
import { times } from '../../core/math.js';
import type { MedalStatus, ProgressView } from '../contract/snapshot.js';
import { BestRuns } from '../storage/best-runs.js';
import { dayOf, StoredProgress, streakOf, type Progress } from '../storage/progress.js';
import type { ReadonlyModel } from './model.js';
import { isEasier } from './run-progress.js';
import { hostSeed, isDaily, nextChallenge, phaseOf } from './selectors.js';

/** The medals that each look takes. The first is the hero's usual one. */
const MEDALS_FOR_LOOKS = [0, 3, 6, 10];
const MOST_PRACTICE_STAGES = 10;

export function storedProgress({ store, gameModule }: ReadonlyModel): StoredProgress {
  return new StoredProgress(store, gameModule.sim.name);
}

function progressOf(model: ReadonlyModel): Progress | undefined {
  return model.settings.values.noMedals ? undefined : storedProgress(model).read();
}

export function medalsOf(model: ReadonlyModel, progress = progressOf(model)): MedalStatus[] {
  if (!progress) return [];
  const counts = new Map(Object.entries(progress.counts));
  return (model.gameModule.sim.medals ?? []).map(({ id, goal = 1 }) => ({
    id,
    earned: progress.medals.includes(id),
    count: Math.min(counts.get(id) ?? 0, goal),
    goal,
  }));
}

export function streakIn(model: ReadonlyModel, progress = progressOf(model)): number {
  return progress ? streakOf(progress, model.environment.today()) : 0;
}

/** The medals that each look takes. A host's skin leaves the player no choice. */
function looksOf({ gameModule, settings }: ReadonlyModel): number[] {
  const { sprites, colours } = settings.values.skin ?? {};
  return gameModule.ui.medals?.lookIcon && !sprites && !colours ? MEDALS_FOR_LOOKS : [];
}

/** The hero's look: the chosen one, if it is unlocked. */
export function lookOf(model: ReadonlyModel, progress = progressOf(model)): number {
  if (!progress?.look) return 0;
  const earned = medalsOf(model, progress).filter((medal) => medal.earned).length;
  return earned >= (looksOf(model)[progress.look] ?? Infinity) ? progress.look : 0;
}

/** Evenly spread where there are many. None where the host has settled what is played. */
function practiceStages(model: ReadonlyModel, reached: number): number[] {
  const { gameModule, settings } = model;
  const isSettled = settings.isSetByHost('startStage') || settings.values.levels || model.ghost;
  if (!gameModule.ui.medals?.hasPractice || isSettled) return [];
  const later = Math.min(reached, gameModule.sim.lastStartStage) - 1;
  const count = Math.max(Math.min(later, MOST_PRACTICE_STAGES), 0);
  return times(count, (at) => 1 + Math.round(((at + 1) * later) / count));
}

/** Only the title screen and the game-over card show it, and reading it takes the storage. */
export function progressViewOf(model: ReadonlyModel): ProgressView | undefined {
  const progress = ['title', 'over'].includes(phaseOf(model)) && progressOf(model);
  if (!progress) return undefined;
  return {
    medals: medalsOf(model, progress),
    canEarn: model.run.isPersonsOwn && !isEasier(model.run.state, model.gameModule.sim),
    newMedals: model.run.progress.newMedals.map(({ id }) => id),
    looks: looksOf(model),
    look: lookOf(model, progress),
    found: progress.found,
    practiceStages: practiceStages(model, progress.stage),
    streak: isDaily(model) ? streakIn(model, progress) : 0,
  };
}

/** The player's best run with the seed that the host has fixed. */
export function bestRunOf(model: ReadonlyModel): string | undefined {
  const { run, store, gameModule, settings, link } = model;
  const isOffered = ['title', 'over'].includes(phaseOf(model)) && !settings.values.ai;
  if (!isOffered || run.state.seed !== hostSeed(model) || link || nextChallenge(model))
    return undefined;
  return new BestRuns(store, gameModule.sim.name).like(run.state)?.replay;
}

/** Keeps what a person's finished run leaves behind, apart from its medals. */
export function finishRun(model: ReadonlyModel): void {
  const { run, store, gameModule, settings } = model;
  const { state, day } = run;
  if (!run.isPersonsOwn || state.tick === 0) return;
  if (day !== undefined && !settings.values.noMedals)
    storedProgress(model).add({ days: [day, day] });
  const replay = state.seed === hostSeed(model) && run.record.isRanked && run.exportReplay();
  if (replay) new BestRuns(store, gameModule.sim.name).offer(state, replay);
}

/** The day that a run which begins now counts for, if it has the daily seed. */
export function dayOfRun(model: ReadonlyModel): number | undefined {
  const hasDailySeed = isDaily(model) && model.run.state.seed === hostSeed(model);
  return hasDailySeed ? dayOf(model.environment.today().getTime()) : undefined;
}
