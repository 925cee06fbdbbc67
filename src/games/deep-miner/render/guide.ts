/** Shows where the first ore, the pad and the station are, and where a pointer has sent the rig. */
import type { Point } from '../../../core/game.js';
import { wave } from '../../../graphics/animation.js';
import type { Scene } from '../../../graphics/renderer.js';
import { drawTargetMark } from '../../../graphics/target-mark.js';
import { firstStepOf, nearestOre } from '../sim/first-trip.js';
import type { MinerState } from '../sim/state.js';
import { TUNING } from '../sim/tuning.js';
import { fill, INK } from './art/colors.js';
import { centreOf, TILE } from './layout.js';

/** Half the width of each row of an arrow that points down. */
const ARROW = [2, 2, 2, 2, 2, 6, 5, 4, 3, 2, 1];

function tileToShow(state: Readonly<MinerState>): Point | undefined {
  const step = firstStepOf(state);
  if (step === 'ore') return nearestOre(state);
  if (step === 'fly' || step === 'sell') return { x: TUNING.pad[0] + 1, y: 0 };
  return step === 'upgrade' ? { x: TUNING.station[0] + 1, y: 0 } : undefined;
}

function drawArrow(context: CanvasRenderingContext2D, tip: Point): void {
  const top = tip.y - ARROW.length;
  ARROW.forEach((half, row) =>
    fill(context, INK, tip.x - half - 1, top + row - 1, 2 * half + 2, 3),
  );
  ARROW.forEach((half, row) => fill(context, '#ffffff', tip.x - half, top + row, 2 * half, 1));
}

export function drawGuide(context: CanvasRenderingContext2D, scene: Scene<MinerState>): void {
  const { state, target, thought, time, reducedMotion } = scene;
  const tile = thought ? undefined : tileToShow(state);
  if (tile) {
    const { x, y } = centreOf(tile);
    const bob = reducedMotion ? 0 : Math.round(2 * wave(time, 1.2));
    drawArrow(context, { x, y: y - TILE / 2 + bob });
  }
  if (target) drawTargetMark(context, centreOf(target), TILE / 2 - 1, scene);
}
