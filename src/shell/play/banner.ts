/** The one message over the board. */
import { seconds } from '../../core/time.js';
import type { Banner } from '../contract/game-module.js';
import { translateDeath } from '../contract/labels.js';
import { countIn, isPlaying, isSteering, shownSimulation } from './selectors.js';
import type { Death } from './active-run.js';
import type { ReadonlyModel } from './model.js';

const CAUSE_SHOWN = seconds(2.5);

const edgeAwayFrom = (isHigh: boolean): Banner['edge'] => (isHigh ? 'bottom' : 'top');

function isHeroHigh(model: ReadonlyModel): boolean {
  return model.gameModule.ui.isHeroHigh?.(shownSimulation(model).state) ?? false;
}

function lastDeathOf(model: ReadonlyModel): Death | undefined {
  if (!model.viewer) return model.run.lastDeath;
  const { tick: now } = shownSimulation(model).state;
  const marks = model.viewer.source.timeline?.marks ?? [];
  const { tick = 0, cause } = marks.filter((mark) => mark.cause && mark.tick <= now).at(-1) ?? {};
  return cause ? { cause, tick, isHigh: isHeroHigh(model) } : undefined;
}

/** The game's own message, unless that is a mere tip and a life has just been lost. */
export function bannerOf(model: ReadonlyModel): Banner | undefined {
  const { gameModule, viewer, translate } = model;
  const { state } = shownSimulation(model);
  const count = viewer ? 0 : countIn(model);
  if (count > 0) {
    const edge = edgeAwayFrom(isHeroHigh(model));
    return { text: translate('yourTurn'), detail: translate(count), kind: 'count-in', edge };
  }
  // Whoever has paused a replay wants to see the board.
  const own = viewer && !isPlaying(model) ? undefined : gameModule.ui.banner(state, translate);
  if (own && own.kind !== 'tip') return own;
  const death = lastDeathOf(model);
  if (death && state.tick - death.tick < CAUSE_SHOWN)
    return {
      text: translateDeath(translate, death.cause),
      kind: 'cause',
      edge: edgeAwayFrom(death.isHigh),
    };
  return isSteering(model) ? own : undefined;
}
