/** The enemies that toss coins cannot be planned round exactly, so the cubes in their way get a price. */
import { times } from '../../../../core/math.js';
import { isDead } from '../../sim/colours.js';
import { CELLS, NO_CUBE, ROWS, neighbour } from '../../sim/pyramid.js';
import type { Enemy, QbertState } from '../../sim/state.js';
import { TUNING } from '../../sim/tuning.js';
import type { EnemyNode, Forecast } from '../forecast.js';
import { movesFrom } from '../moves.js';
import { unfinishedCorners } from '../corners.js';

const { heroHop, enemyHop } = TUNING;

/** In hops, for a sure meeting. A freeze opens a corner, and Slick caught early undoes little. */
const MEETING = { deadly: 18, ball: -2.5, ballWithCorner: -24, slick: -22 };
/** A ball is off the board after this many of the hero's hops. */
const HOPS_AHEAD = 7;

function pricer(state: QbertState): (enemy: Enemy) => number {
  const ball = unfinishedCorners(state).length > 0 ? MEETING.ballWithCorner : MEETING.ball;
  const slick = isDead(state) ? 0 : MEETING.slick;
  return ({ kind, cube }) => {
    if (kind === 'slick') return slick * (1 - CELLS[cube].row / (ROWS - 1));
    return kind === 'light-ball' ? ball : MEETING.deadly;
  };
}

/** For each of the next hops, the price of ending it on each cube. */
export function hazardsOf(state: QbertState, forecast: Forecast): Float64Array[] {
  const wait = movesFrom(state.hero, []).pop()!;
  const priceOf = pricer(state);
  const nodes = [...forecast.nodesOf(state), forecast.nextSpawnOf(state)];
  let chances = new Map<EnemyNode, number>(nodes.map((node) => [node, 1]));

  return times(HOPS_AHEAD, () => {
    const before = chances;
    chances = new Map();
    for (const [node, chance] of before) {
      if (node.enemy.kind === 'coily') continue;
      for (const outcome of forecast.distantOutcomesOf(node, wait))
        if (outcome.node)
          chances.set(outcome.node, (chances.get(outcome.node) ?? 0) + chance * outcome.chance);
    }
    // The hero counts on a cube for a third of a hop on either side of its landing.
    const prices = new Float64Array(CELLS.length);
    for (const [{ enemy, frozenTicks }, chance] of chances) {
      if (enemy.kind === 'coily' || (frozenTicks + enemy.arrival) * 3 > heroHop) continue;
      const price = chance * priceOf(enemy);
      const target = neighbour(enemy.cube, enemy.heading);
      if (enemy.hop * 3 <= enemyHop + heroHop) prices[enemy.cube] += price;
      if (enemy.hop * 3 + heroHop > 2 * enemyHop && target !== NO_CUBE) prices[target] += price;
    }
    return prices;
  });
}
