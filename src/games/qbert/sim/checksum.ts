import { checksumOf } from '../../../core/hash.js';
import { isStanding, isTeetering } from './hero.js';
import { isPractising } from './practice.js';
import type { QbertState } from './state.js';

/**
 * The course is left out, since it follows from the stage, the pace and the phase. So are the
 * enemies' ids, and the way that someone faces where only the renderer cares.
 */
export function checksum(state: QbertState): number {
  const { hero } = state;
  const heading = isStanding(hero) && !isTeetering(hero) ? null : hero.heading;
  return checksumOf([
    [state.phase, state.phaseTicks, state.deathCause === 'fall'],
    [state.cubes, state.paidMiddle, state.paidGoal],
    state.discs.map(({ side, row }) => [side, row]),
    [hero.cube, heading, hero.hop, hero.onDisc, hero.ride, hero.left],
    [state.held, state.queued],
    state.enemies.map(({ kind, cube, heading, hop, arrival, rest }) => [
      kind,
      cube,
      hop > 0 ? heading : null,
      hop,
      arrival,
      rest,
    ]),
    [state.frozenTicks, state.coilyTicks, state.spawnTicks],
    isPractising(state) ? state.practiceTicks : 0,
    [state.catches, state.slickVisits, state.nextLifeAt],
  ]);
}
