import type { Point } from '../core/game.js';
import type { Scene } from './renderer.js';

const CORNERS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];
const THICKNESS = 2;

/** Four corners round the place that a pointer has sent the hero to. All is in art pixels. */
export function drawTargetMark(
  context: CanvasRenderingContext2D,
  centre: Point,
  radius: number,
  { time, reducedMotion }: Pick<Scene<unknown>, 'time' | 'reducedMotion'>,
): void {
  const reach = radius - (reducedMotion ? 0 : Math.floor(time * 3) % 2);
  const arm = Math.round(radius / 2);
  // The dark rim keeps it visible on any ground.
  for (const [colour, rim] of [
    ['#140a2c', 1],
    ['#ffffff', 0],
  ] as const) {
    context.fillStyle = colour;
    for (const [across, down] of CORNERS) {
      const [x, y] = [Math.round(centre.x + across * reach), Math.round(centre.y + down * reach)];
      for (const [width, height] of [
        [arm, THICKNESS],
        [THICKNESS, arm],
      ]) {
        const [left, top] = [across < 0 ? x : x - width, down < 0 ? y : y - height];
        context.fillRect(left - rim, top - rim, width + 2 * rim, height + 2 * rim);
      }
    }
  }
}
