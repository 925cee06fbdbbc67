import type { Point } from '../../../core/game.js';
import { reusableLayer } from '../../../graphics/layer.js';
import { DEFAULT_SKIN } from '../../../graphics/skin.js';
import type { Renderer } from '../../../graphics/renderer.js';
import { drawTargetMark } from '../../../graphics/target-mark.js';
import type { DigEffect } from '../sim/effects.js';
import type { DigState } from '../sim/state.js';
import { INK } from './art/stamps.js';
import { drawAttacks, drawHitCause, drawWarnings } from './dangers.js';
import { paintNextPass } from './dirt.js';
import { Effects } from './effects.js';
import { drawCritters, drawDigger, drawHose, drawGhostHero } from './figures.js';
import { Ground } from './ground.js';
import { SIZE, TILE, toPixels } from './layout.js';
import { drawAims, drawPlan } from './overlay.js';
import { looksOf } from './palette.js';
import { drawGems, drawDust, drawRocks } from './scenery.js';

export { SIZE };

/** Marks the edge of a wave that is being unrolled, and clips what is drawn next to above it. */
function drawSeam(context: CanvasRenderingContext2D, y: number): void {
  context.fillStyle = INK;
  context.fillRect(0, y - 3, SIZE.width, 6);
  context.beginPath();
  context.rect(0, 0, SIZE.width, y);
  context.clip();
}

export function createDigRenderer(
  skin = DEFAULT_SKIN,
  layerOf = reusableLayer(),
  ground?: Ground,
): Renderer<DigState, Point, DigEffect> {
  const effects = new Effects(skin);
  const isSuccessor = ground !== undefined;

  return {
    react: (event, state) => effects.react(event, state),
    successor: () => createDigRenderer(skin, layerOf, ground?.forget()),
    prepare: ({ state }) => (ground = new Ground(skin)).prepare(state),

    draw(context, scene) {
      // A replay may seek to any biome, so all are baked while it loads, a coat a frame.
      if (isSuccessor && scene.elapsed > 0) looksOf(skin.colours).some(paintNextPass);
      ground ??= new Ground(skin);
      ground.update(scene.state, scene.reducedMotion);
      const isUnrolling = ground.unrolled < SIZE.height;
      const back = layerOf(SIZE);
      back.save();
      ground.draw(back);
      if (isUnrolling) drawSeam(back, ground.unrolled);
      drawDust(back, scene);
      drawPlan(back, scene);
      drawWarnings(back, scene);
      back.restore();

      context.save();
      effects.shake.drawLayer(context, back.canvas, scene);
      if (isUnrolling) drawSeam(context, ground.unrolled);
      drawGhostHero(context, scene);
      drawGems(context, scene);
      drawHitCause(context, scene);
      drawHose(context, scene);
      drawCritters(context, scene);
      effects.draw(context, scene);
      drawDigger(context, scene);
      drawRocks(context, scene);
      drawAttacks(context, scene);
      drawAims(context, scene);
      if (scene.target) drawTargetMark(context, toPixels(scene.target), TILE / 2, scene);
      effects.drawRewards(context, scene);
      context.restore();
    },
  };
}
