/** A casual player of Digger: clicks emeralds, clicks a monster that lines up, and runs from the rest. */
import { DIRECTIONS, dx, dy } from '../../src/core/direction.js';
import type { Point } from '../../src/core/game.js';
import { centreOf, SIZE } from '../../src/games/digger/render/layout.js';
import { diggerSim, type DiggerView } from '../../src/games/digger/sim/index.js';
import { COLUMNS, ROWS } from '../../src/games/digger/sim/tuning.js';
import { DiggerSteering } from '../../src/games/digger/steering.js';
import { directionBetween } from '../../src/input/grid-steering.js';
import { best, countClears, stepsBetween } from './hand.js';

const cellOf = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

function isInLine({ player, tunnels }: DiggerView, monster: Point): boolean {
  const [from, to] = [cellOf(player), cellOf(monster)];
  const way = directionBetween(from, to);
  if (from.x !== to.x && from.y !== to.y) return false;
  for (let { x, y } = from; x !== to.x || y !== to.y; x += dx(way), y += dy(way))
    if (!(tunnels[y][x] & way)) return false;
  return true;
}

function choose(view: DiggerView, mark: Point | undefined): Point | undefined {
  const { player, emeralds, bags, canFire } = view;
  const monsters = view.bonusTicks > 0 ? [] : view.monsters;
  const near = monsters.filter((monster) => stepsBetween(monster, player) < 5);
  const lined = near.find((monster) => isInLine(view, monster));
  if (lined && canFire) return lined;

  const isUnderLooseBag = ({ x, y }: Point): boolean =>
    bags.some(
      (bag) =>
        ['wobbling', 'falling'].includes(bag.state) && Math.abs(bag.x - x) < 0.8 && bag.y < y,
    );
  // A place is risky if a monster is about as near to it as the player is.
  const riskOf = (place: Point): number =>
    (isUnderLooseBag(place) ? 20 : 0) +
    near.filter((monster) => stepsBetween(monster, place) < stepsBetween(player, place) + 1)
      .length *
      20;
  if (mark && stepsBetween(mark, player) > 1 && riskOf(mark) === 0) return undefined;

  // By the time of the click, the digger will have taken what is next to it.
  const left = emeralds.filter((emerald) => !mark || stepsBetween(emerald, mark) > 0);
  const emerald = best(left, (place) => stepsBetween(place, mark ?? player) + riskOf(place));
  if (!emerald || riskOf(emerald) === 0) return emerald;
  const escapes = DIRECTIONS.map((way) => ({
    x: player.x + 3 * dx(way),
    y: player.y + 3 * dy(way),
  }));
  return best(
    escapes.filter(({ x, y }) => x > -2 && y > -2 && x < COLUMNS + 1 && y < ROWS + 1),
    riskOf,
  );
}

export const game = {
  sim: diggerSim,
  size: SIZE,
  createSteering: () => new DiggerSteering(),
  player(view: DiggerView, mark: Point | undefined) {
    const place = choose(view, mark);
    return place && centreOf(place);
  },
};

/** On how many of the first `seeds` seeds level 1 is cleared. */
export function measure(seeds: number, isTouch: boolean): number {
  return countClears(game, seeds, isTouch);
}
