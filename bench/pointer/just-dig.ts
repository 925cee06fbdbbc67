/** A casual player of JustDig: clicks the nearest critter, and steps out from under a loose rock. */
import type { Point } from '../../src/core/game.js';
import { SIZE, toPixels } from '../../src/games/just-dig/render/layout.js';
import { digSim } from '../../src/games/just-dig/sim/index.js';
import type { JustDigView } from '../../src/games/just-dig/sim/observe.js';
import { COLUMNS } from '../../src/games/just-dig/sim/tuning.js';
import { DigSteering } from '../../src/games/just-dig/steering.js';
import { best, countClears, stepsBetween } from './hand.js';

function choose(
  { player, critters, rocks }: JustDigView,
  mark: Point | undefined,
): Point | undefined {
  const isUnderRock = rocks.some(
    ({ x, y, state }) => state !== 'resting' && Math.abs(x - player.x) < 0.6 && y < player.y,
  );
  if (isUnderRock) return { x: player.x + (player.x < COLUMNS / 2 ? 2 : -2), y: player.y };
  const critter = best(critters, (each) => stepsBetween(each, player));
  if (!critter || critter.action === 'inflated') return undefined;
  return mark && stepsBetween(critter, player) > 3 ? undefined : critter;
}

export const game = {
  sim: digSim,
  size: SIZE,
  createSteering: () => new DigSteering(),
  player(view: JustDigView, mark: Point | undefined) {
    const place = choose(view, mark);
    return place && toPixels(place);
  },
};

/** On how many of the first `seeds` seeds wave 1 is cleared. */
export function measure(seeds: number, isTouch: boolean): number {
  return countClears(game, seeds, isTouch);
}
