import { isCoilyOrEgg } from '../../sim/enemy.js';
import type { Course } from '../../sim/tuning.js';
import { Forecast } from '../forecast.js';
import { QbertPilot } from '../pilot.js';
import { threatsAmong, type SafetyConfig } from '../safety.js';
import { ExpertPlanner } from './planner.js';

/** In ticks. An enemy that is due later than this lands too late to close a trap. */
const SOON = 100;
/** A forecast that holds more is dropped, which keeps it to a few megabytes. */
const MOST_OUTCOMES = 25_000;

/** Most deaths are traps that Coily closes with one other enemy, often one that was yet to come. */
const SAFETY_CONFIG: Omit<SafetyConfig, 'forecastOf'> = {
  depths: [2, 4, 6, 8],
  steps: 6500,
  shallowest: 8,
  estimateDepth: 8,
  hopWeight: 0.00007,
  maxRisk: 0.03,
  // The planner knows what a ride does to the parity, and prices it.
  discsOf: ({ discs }) => discs,
  threatsOf: (state, forecast) =>
    threatsAmong([
      ...forecast.nodesOf(state),
      ...(state.spawnTicks < SOON ? [forecast.nextSpawnOf(state)] : []),
    ]),
  groupsOf(nodes) {
    const coily = nodes.filter(({ enemy }) => isCoilyOrEgg(enemy.kind));
    return [coily, ...nodes.filter((node) => node !== coily[0]).map((node) => [...coily, node])];
  },
};

export function expertPilot(): QbertPilot {
  let kept: Forecast | undefined;
  /** One forecast serves many moves, so that a search finds most outcomes already played out. */
  function forecastOf(course: Course): Forecast {
    if (kept?.course !== course || kept.size > MOST_OUTCOMES) kept = new Forecast(course);
    return kept;
  }
  return new QbertPilot(new ExpertPlanner(), { ...SAFETY_CONFIG, forecastOf });
}
