/** The six families of tunnels. Each is drawn as strokes through corners given as x, y pairs. */
import { below, chance, type Random } from '../../../core/random.js';

export type Stroke = readonly number[];

const loop = (left: number, top: number, right: number, bottom: number): Stroke => [
  left,
  top,
  right,
  top,
  right,
  bottom,
  left,
  bottom,
  left,
  top,
];
/** The way down from the start. */
const entry = (bottom: number): Stroke => [6, 1, 6, bottom];

export const FAMILIES = {
  ladder(random: Random): Stroke[] {
    const [left, right] = [2 + below(random, 2), 9 + below(random, 2)];
    const rungs = [3, 6 + below(random, 2), 10 + below(random, 3)];
    return [
      entry(3),
      [left, 3, left, 13],
      [right, 3, right, 13],
      ...rungs.map((y) => [left, y, right, y]),
    ];
  },

  rings(random: Random): Stroke[] {
    const [top, link] = [5 + below(random, 2), 6 + below(random, 3)];
    return [
      entry(3),
      loop(2, 3, 10, 12),
      loop(4, top, 8, 9 + below(random, 2)),
      [2, link, 4, link],
    ];
  },

  pockets(random: Random): Stroke[] {
    const pockets = [4, 8, 12].flatMap((y) =>
      [2, 9].map((near) => {
        const x = near + below(random, 2);
        return chance(random, 0.5) ? [x - 1, y, x + 1, y] : [x, y - 1, x, y + 1];
      }),
    );
    return [entry(3 + below(random, 4)), ...pockets];
  },

  crossroads(random: Random): Stroke[] {
    const [high, low] = [4 + below(random, 2), 9 + below(random, 2)];
    return [
      entry(13),
      [2, high + 2, 2, high, 10, high, 10, high - 2],
      [1 + below(random, 2), low, 9, low, 9, 12],
    ];
  },

  switchbacks(random: Random): Stroke[] {
    const [first, second, third] = [
      9 + below(random, 2),
      2 + below(random, 3),
      8 + below(random, 3),
    ];
    return [entry(3), [3, 3, first, 3, first, 6, second, 6, second, 9, third, 9, third, 12, 2, 12]];
  },

  crossedLoops(random: Random): Stroke[] {
    const [seam, top] = [7 + below(random, 2), 5 + below(random, 2)];
    return [entry(3), loop(2, 3, seam, 9), loop(4 + below(random, 2), top, 10, 12)];
  },
};
