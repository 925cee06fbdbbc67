/** Coily as a plan sees him. Until he is on the bottom row, he is a guess that waits there, frozen. */
import { isCoilyOrEgg } from '../../sim/enemy.js';
import { destinationOf, type QbertState } from '../../sim/state.js';
import { rocksToPractise } from '../../sim/practice.js';
import { CELLS, DOWN_LEFT, ROWS, cubeAt } from '../../sim/pyramid.js';
import { TUNING } from '../../sim/tuning.js';
import type { EnemyNode, Forecast } from '../forecast.js';

const BOTTOM = ROWS - 1;
/** About how much of a ride is left when Coily follows it over the edge, in ticks. */
const RIDE_LEFT = 100;

/** An egg that lands on this row and column in `ticks`, and then bounces straight down. */
function eggFrom(forecast: Forecast, row: number, col: number, ticks: number): EnemyNode {
  const rows = BOTTOM - row;
  const cube = cubeAt(BOTTOM, col + Math.ceil(rows / 2));
  return forecast.nodeOf(
    { id: 0, kind: 'egg', cube, heading: DOWN_LEFT, hop: 0, arrival: 0, rest: TUNING.hatching },
    ticks + rows * (TUNING.enemyHop + forecast.course.othersRest),
  );
}

export function coilyAfterLure(forecast: Forecast): EnemyNode {
  const away = Math.round((TUNING.firstCoily + TUNING.lull) * forecast.course.stretch);
  return eggFrom(forecast, 1, 0, away - RIDE_LEFT + TUNING.arrival);
}

export function expectedCoily(state: QbertState, forecast: Forecast): EnemyNode {
  const { frozenTicks, coilyTicks, course } = state;
  const node = forecast.nodesOf(state).find(({ enemy }) => isCoilyOrEgg(enemy.kind));
  if (!node) {
    // In the first round a plan colours a new rock with nearly every hop.
    const practice = Math.min(state.practiceTicks, rocksToPractise(state) * TUNING.heroHop);
    return eggFrom(forecast, 1, 0, frozenTicks + practice + coilyTicks + TUNING.arrival);
  }
  const { kind, cube, hop, arrival, rest } = node.enemy;
  if (kind === 'coily' || CELLS[cube].row === BOTTOM) return node;
  const { row, col } = CELLS[destinationOf(node.enemy)];
  const lands = hop > 0 ? TUNING.enemyHop - hop : arrival || rest - course.othersRest;
  return eggFrom(forecast, row, col, frozenTicks + lands);
}
