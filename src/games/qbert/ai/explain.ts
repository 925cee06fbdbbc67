/** Turns a decision into the thought that the overlay draws. */
import { destinationOf, type QbertState } from '../sim/state.js';
import { CELLS, DIAGONALS, NO_CUBE, cellToward } from '../sim/pyramid.js';
import type { EnemyNode, Forecast } from './forecast.js';
import { movesFrom, type Move } from './moves.js';
import type { Plan } from './plan.js';
import type { Safety } from './safety.js';
import { CAPTIONS, type Label, type QbertThought, type Reach } from './thought.js';

interface Decision {
  moves: readonly Move[];
  plan: Plan;
  safety: Safety;
  /** An index into `moves`. */
  choice: number;
}

/** Odds below these are the overlay's yellow or red. */
const SAFE_ODDS = 0.95;

function labelFor({ moves, plan, safety, choice }: Decision): Label {
  const cheapest = Math.min(...plan.options.map(({ cost }) => cost));
  const isDetour = plan.options[choice].cost > cheapest;
  if (safety.odds[choice] < SAFE_ODDS || (isDetour && moves[choice].isRide)) return 'thoughtEscape';
  if (!isDetour) return plan.label;
  return moves[choice].heading === null ? 'thoughtWait' : 'thoughtSafeShort';
}

/** Where the enemies may be while the hero makes this move and the next of its tour. */
function reachOf(state: QbertState, forecast: Forecast, first: Move, nextCube: number): Reach[] {
  const later = movesFrom(first.end, []);
  const second = later.find(({ end }) => end.cube === nextCube) ?? later[later.length - 1];
  const reach: Reach[] = [];
  function spread(node: EnemyNode, move: Move, hop: 1 | 2, odds: number): void {
    for (const outcome of forecast.outcomesOf(node, move)) {
      if (!outcome.node) continue;
      const { enemy } = outcome.node;
      const cube = destinationOf(enemy);
      if (cube === NO_CUBE) continue;
      const { row, col } = CELLS[cube];
      const chance = odds * outcome.chance;
      const same = reach.find(
        (at) => at.row === row && at.col === col && at.hop === hop && at.kind === enemy.kind,
      );
      if (same) same.chance = Math.min(same.chance + chance, 1);
      else reach.push({ row, col, kind: enemy.kind, hop, chance });
      if (hop === 1) spread(outcome.node, second, 2, chance);
    }
  }
  for (const node of forecast.nodesOf(state)) spread(node, first, 1, 1);
  return reach;
}

export function explain(state: QbertState, forecast: Forecast, decision: Decision): QbertThought {
  const { moves, plan, safety, choice } = decision;
  const { hero, course } = state;
  const move = moves[choice];
  const { tour, ride } = plan.options[choice];
  const cubes = state.cubes.slice();
  const landings = move.heading === null ? tour : [move.end.cube, ...tour];
  const ridden = move.isRide ? 0 : ride && ride.landing + landings.length - tour.length;
  const route = landings.map((cube, index) => {
    const stomp = cubes[cube] !== course.rule.goal;
    cubes[cube] = course.rule.after[cubes[cube]];
    return { ...CELLS[cube], stomp, byDisc: index === ridden };
  });
  const disc = ride?.disc ?? plan.disc;
  const target = route.find(({ stomp }) => stomp);
  const label = labelFor(decision);
  return {
    label,
    reason: CAPTIONS[label],
    from: { ...CELLS[hero.cube] },
    route,
    target: target ? { row: target.row, col: target.col } : null,
    moves: DIAGONALS.map((heading) => {
      const index = moves.findIndex((each) => each.heading === heading);
      return {
        heading,
        cell: cellToward(hero.cube, heading),
        survival: safety.odds[index] ?? 0,
        hopsLeft: plan.options[index]?.tour.length ?? null,
        chosen: index === choice,
      };
    }),
    depth: safety.depth,
    exact: safety.exact,
    reach: reachOf(state, forecast, move, tour[0]),
    disc: disc && { ...disc },
  };
}
