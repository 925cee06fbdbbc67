import { times } from '../../../core/math.js';
import { isStanding } from './hero.js';
import { CELLS, ROWS, cubeAt, type Cell } from './pyramid.js';
import type { EnemyKind, QbertState } from './state.js';

/** What a player can see. Whoever is in mid-hop is listed on the cube that they are leaving. */
export interface QbertView {
  level: number;
  /** 1 to 4. */
  round: number;
  goal: number;
  /** `cubes[row][col]` is 0, 1 or 2. */
  cubes: number[][];
  /** `hopping` is also true on a disc. */
  player: Cell & { hopping: boolean };
  enemies: (Cell & { kind: EnemyKind })[];
  discs: { side: 'left' | 'right'; row: number }[];
  frozenTicks: number;
}

export function observe({
  course,
  cubes,
  hero,
  enemies,
  discs,
  frozenTicks,
}: QbertState): QbertView {
  return {
    level: course.level,
    round: course.round,
    goal: course.rule.goal,
    cubes: times(ROWS, (row) => cubes.slice(cubeAt(row, 0), cubeAt(row, row) + 1)),
    player: { ...CELLS[hero.cube], hopping: !isStanding(hero) },
    enemies: enemies.map(({ kind, cube }) => ({ kind, ...CELLS[cube] })),
    discs: discs.map((disc) => ({ ...disc })),
    frozenTicks,
  };
}
