import { isCoilyOrEgg } from '../../sim/enemy.js';
import type { Course } from '../../sim/tuning.js';
import { Forecast } from '../forecast.js';
import { QbertMind } from '../mind.js';
import { threatsAmong, type Caution } from '../safety.js';
import { ExpertPlanner } from './planner.js';

/** In ticks. An enemy that is due later than this lands too late to close a trap. */
const SOON = 100;
/** A forecast that holds more is dropped, which keeps it to a few megabytes. */
const MOST_FATES = 25_000;

/** Most deaths are traps that Coily closes with one other enemy, often one that was yet to come. */
const CAUTION: Omit<Caution, 'forecastOf'> = {
  depths: [2, 4, 6, 8],
  steps: 6500,
  shallowest: 8,
  estimateDepth: 8,
  haste: 0.00007,
  stake: 0.03,
  // The planner knows what a ride does to the parity, and prices it.
  discsOf: ({ discs }) => discs,
  threatsOf: (state, forecast) =>
    threatsAmong([
      ...forecast.foesOf(state),
      ...(state.spawnTicks < SOON ? [forecast.newcomerOf(state)] : []),
    ]),
  groupsOf(foes) {
    const coily = foes.filter(({ enemy }) => isCoilyOrEgg(enemy.kind));
    return [coily, ...foes.filter((foe) => foe !== coily[0]).map((foe) => [...coily, foe])];
  },
};

export function expertMind(): QbertMind {
  let kept: Forecast | undefined;
  /** One forecast serves many moves, so that a search finds most fates already played out. */
  function forecastOf(course: Course): Forecast {
    if (kept?.course !== course || kept.size > MOST_FATES) kept = new Forecast(course);
    return kept;
  }
  return new QbertMind(new ExpertPlanner(), { ...CAUTION, forecastOf });
}
