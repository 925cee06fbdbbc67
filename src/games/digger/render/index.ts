import type { Point } from '../../../core/game.js';
import { reusableLayer } from '../../../graphics/layer.js';
import { backdropOf, DEFAULT_SKIN } from '../../../graphics/skin.js';
import type { Renderer } from '../../../graphics/renderer.js';
import { drawTargetMark } from '../../../graphics/target-mark.js';
import type { DiggerEffect } from '../sim/effects.js';
import type { DiggerState } from '../sim/state.js';
import { drawBonusTimer, drawMarquee } from './bonus.js';
import { drawDeath, isBuried } from './death.js';
import { drawDigger, drawFireball, drawHeadlamp, drawGhostHero } from './digger.js';
import { Effects } from './effects.js';
import { Ground } from './ground.js';
import { centreOf, SIZE, TILE } from './layout.js';
import { drawLair, drawMonsters } from './monsters.js';
import { drawGoal, drawPlan } from './overlay.js';
import { paletteOf } from './palette.js';
import { drawStreak } from './rewards.js';
import { HORIZON } from './soil.js';
import { drawIris, drawSpotlight } from './spotlight.js';
import { drawBags, drawCherry, drawEmeralds } from './treasures.js';

export { SIZE };

export function createDiggerRenderer(
  skin = DEFAULT_SKIN,
): Renderer<DiggerState, Point, DiggerEffect> {
  const effects = new Effects(paletteOf(skin.colours));
  const layerOf = reusableLayer();
  let ground: Ground | undefined;
  let wasBuried = true;

  return {
    react: (event, state) => effects.react(event, state),
    prepare: ({ state }) => (ground = new Ground(skin)).prepare(state),

    draw(context, scene) {
      const { state } = scene;
      if (isBuried(state) && !wasBuried) effects.blowUpWreck(scene);
      wasBuried = isBuried(state);

      const back = layerOf(SIZE);
      back.drawImage((ground ??= new Ground(skin)).pictureOf(state), 0, 0);
      const sky = backdropOf(skin, SIZE.width, HORIZON);
      if (sky) back.drawImage(sky, 0, 0);
      drawHeadlamp(back, scene);
      drawMarquee(back, scene);
      drawLair(back, scene);
      drawPlan(back, scene);

      context.save();
      effects.shake.drawLayer(context, back.canvas, scene);
      drawBonusTimer(context, scene);
      drawGhostHero(context, scene);
      drawEmeralds(context, scene);
      drawCherry(context, scene);
      drawBags(context, scene, effects);
      drawSpotlight(context, scene);
      drawMonsters(context, scene);
      // Particles cover a wreck, but never the digger that a player is steering.
      const isWrecked = state.phase === 'dying';
      if (isWrecked) drawDeath(context, scene);
      effects.draw(context, scene);
      if (!isWrecked) drawDigger(context, scene, effects.isDigging);
      drawFireball(context, scene);
      drawGoal(context, scene);
      if (scene.target) drawTargetMark(context, centreOf(scene.target), TILE / 2, scene);
      drawStreak(context, scene);
      effects.drawRewards(context, scene.elapsed);
      context.restore();
      drawIris(context, scene);
    },
  };
}
