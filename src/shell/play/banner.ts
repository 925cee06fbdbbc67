/** The one message over the board. */
import { seconds } from '../../core/time.js';
import type { Banner } from '../contract/game-module.js';
import { translateDeath } from '../contract/labels.js';
import type { TimelineMark } from '../contract/snapshot.js';
import type { Death } from './active-run.js';
import type { ReadonlyModel } from './model.js';
import { deviceOf } from './selectors.js';

const CAUSE_SHOWN = seconds(2.5);

const edgeAwayFrom = (isHigh: boolean): Banner['edge'] => (isHigh ? 'bottom' : 'top');

function isHeroHigh({ gameModule, mode }: ReadonlyModel): boolean {
  return gameModule.ui.isHeroHigh?.(mode.simulation.state) ?? false;
}

export function countInBanner(model: ReadonlyModel, count: number): Banner {
  const { translate } = model;
  const edge = edgeAwayFrom(isHeroHigh(model));
  return { text: translate('yourTurn'), detail: translate(count), kind: 'count-in', edge };
}

/** The lesson that is due, or else the label given. It stands at the edge away from the hero. */
export function lessonBanner(model: ReadonlyModel, otherwise?: string): Banner | undefined {
  const { run, translate } = model;
  const label = run.lessons.prompt(run.state, deviceOf(model)) ?? otherwise;
  return label
    ? { text: translate(label), kind: 'lesson', edge: edgeAwayFrom(isHeroHigh(model)) }
    : undefined;
}

/** The last death on a replay's timeline, up to the tick on the board. */
export function deathBefore(
  model: ReadonlyModel,
  marks: readonly TimelineMark[],
): Death | undefined {
  const { tick: now } = model.mode.simulation.state;
  const { tick = 0, cause } = marks.filter((mark) => mark.cause && mark.tick <= now).at(-1) ?? {};
  return cause ? { cause, tick, isHigh: isHeroHigh(model) } : undefined;
}

/** The game's own message, unless that is a mere tip and a life has just been lost or a lesson is due. */
export function bannerOf(
  model: ReadonlyModel,
  death: Death | undefined,
  isCauseOnly = false,
): Banner | undefined {
  const { gameModule, mode, translate } = model;
  const { state } = mode.simulation;
  const own = isCauseOnly ? undefined : gameModule.ui.banner(state, translate);
  if (own && own.kind !== 'tip') return own;
  if (!death || state.tick - death.tick >= CAUSE_SHOWN)
    return mode.isSteering ? (lessonBanner(model) ?? own) : undefined;
  const text = translateDeath(translate, death.cause);
  return { text, kind: 'cause', edge: edgeAwayFrom(death.isHigh) };
}
