/** The options of the next run, and whom it races. */
import type { RunOptions } from '../../../core/sim.js';
import { fixedSeed } from '../seed.js';
import type { Model, ReadonlyModel } from '../model.js';
import type { ReplayTimeline } from '../replay-timeline.js';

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
  const { pace, startStage, startLives, timeLimit, levels } = settings.values;
  return (
    ghost?.timeline?.replay.options ?? {
      rules: gameModule.sim.rules,
      seed: hostSeed(model),
      pace: settings.isSetByHost('pace') ? pace : undefined,
      startStage,
      startLives,
      timeLimit,
      levels,
    }
  );
}

/** A link is a stranger's input, and must not bring nine lives into a host's contest. */
export function raceableLink(model: ReadonlyModel): ReplayTimeline | undefined {
  const timeline = model.link?.timeline;
  if (!timeline || model.settings.values.openLinks) return timeline;
  const isAllowed = Object.entries(hostOptions(model)).every(
    ([name, value]) => value === undefined || value === Reflect.get(timeline.replay.options, name),
  );
  return isAllowed ? timeline : undefined;
}

/** A link's level, or a race against its run, goes on until the player is back at the title. */
export function nextRival(model: ReadonlyModel): ReplayTimeline | undefined {
  const link = raceableLink(model);
  const { rival } = model.run;
  return link && link.replay.options === rival?.replay.options ? rival : model.ghost?.timeline;
}
