import type { Point } from '../core/game.js';
import { clamp } from '../core/math.js';

/** Trails a goal by game time, so that it lags as far at any frame rate and any game speed. */
export class Camera {
  readonly #decay: number;
  readonly #maxLag: number;
  readonly #axes = { x: { goal: 0, lag: 0, shown: 0 }, y: { goal: 0, lag: 0, shown: 0 } };
  #tick = Infinity;

  /** It closes `share` of its distance each tick, and never lags by more than `maxLag` pixels. */
  constructor(share: number, maxLag: number) {
    this.#decay = -Math.log(1 - share);
    this.#maxLag = maxLag;
  }

  /** Where it looks, in whole pixels, at a `tick` that may have a fraction. It starts on its goal. */
  follow(goal: Point, tick: number): Point {
    const isFirst = this.#tick === Infinity;
    const passed = Math.max(tick - this.#tick, 0) * this.#decay;
    const kept = Math.exp(-passed);
    // The goal moved all through the frame, so part of that move has been made up already.
    const unmet = isFirst ? 0 : passed > 0 ? (1 - kept) / passed : 1;
    this.#tick = tick;

    const [x, y] = (['x', 'y'] as const).map((name) => {
      const axis = this.#axes[name];
      const moved = goal[name] - axis.goal;
      const lag = clamp(axis.lag * kept + moved * unmet, -this.#maxLag, this.#maxLag);
      // Rounding the two apart holds a moving hero still on screen, but must not cause a step back.
      const pixel = Math.round(goal[name]) - Math.round(lag);
      if ((pixel - axis.shown) * (moved - lag + axis.lag) >= 0) axis.shown = pixel;
      axis.goal = goal[name];
      axis.lag = lag;
      return axis.shown;
    });
    return { x, y };
  }
}
