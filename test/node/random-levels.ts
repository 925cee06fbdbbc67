import { parseLevels, writeMap } from '../../src/core/levels.js';
import { below, pick, randomFrom } from '../../src/core/random.js';

/** Maps with no fault and no sense: a blank one, with each random stroke kept unless it adds a fault. */
export function acceptedMaps({ format, blank }, count) {
  const random = randomFrom('levels');
  const isSound = (map) => parseLevels(writeMap(map), format).faults.length === 0;
  return Array.from({ length: count }, () => {
    let map = blank;
    const letters = [...format.letters, ...'#'.repeat(below(random, 8))];
    for (let stroke = below(random, 300); stroke >= 0; stroke--) {
      const [x, y] = [below(random, format.columns), below(random, format.rows)];
      const rows = map.rows.map((row, at) =>
        at === y ? row.slice(0, x) + pick(random, letters) + row.slice(x + 1) : row,
      );
      const queue =
        format.queued && stroke % 30 === 0
          ? map.queue + pick(random, [...format.queued])
          : map.queue;
      if (isSound({ rows, queue })) map = { rows, queue };
    }
    return writeMap(map);
  });
}
