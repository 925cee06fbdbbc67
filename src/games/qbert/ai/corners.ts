/** A bottom corner is a dead end: with Coily on the trail, only a long run-up gets in and out again. */
import { CORNERS } from '../sim/pyramid.js';
import type { QbertState } from '../sim/state.js';
import type { EnemyNode } from './forecast.js';
import type { Line, Lines, Search } from './lines.js';
import { stanceOf } from './moves.js';

export function unfinishedCorners({ cubes, course }: QbertState): number[] {
  return CORNERS.filter((cube) => cubes[cube] !== course.rule.goal);
}

/** Breadth first, for the shortest line that lands on one of `corners` and gets clear of it. */
export function* searchCorners(lines: Lines, start: Line, corners: readonly number[]): Search {
  const seen = new Map<EnemyNode | null, Set<number>>();
  const queue = [start];
  for (const line of queue) {
    for (const next of lines.branch(line)) {
      const isClear = next.hero.left === line.hero.cube && !CORNERS.includes(next.hero.cube);
      if (isClear && corners.includes(line.hero.left)) return next;
      const stances = seen.get(next.coily) ?? new Set<number>();
      if (!stances.has(stanceOf(next.hero))) queue.push(next);
      seen.set(next.coily, stances.add(stanceOf(next.hero)));
    }
    yield;
  }
  return null;
}
