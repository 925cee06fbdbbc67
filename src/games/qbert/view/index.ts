import type { GameView } from '../../../graphics/view.js';
import type { QbertEffect } from '../sim/effects.js';
import type { Cell } from '../sim/pyramid.js';
import type { QbertState } from '../sim/state.js';
import { drawDiscs, drawPyramid } from './board.js';
import { Effects } from './effects.js';
import { drawArrivals, drawEnemy, stanceOfEnemy } from './enemies.js';
import {
  drawCurse,
  drawHero,
  drawKeptPress,
  drawMisstep,
  drawRival,
  fallsBehind,
  stanceOfHero,
} from './hero.js';
import { drawIris } from './iris.js';
import { drawThought } from './overlay.js';
import { landOf } from './palette.js';
import { drawScenery, prepareScenery } from './scenery/index.js';
import { undergrowthOf } from './scenery/plants.js';

export { SIZE } from './layout.js';

export function createQbertView(): GameView<QbertState, Cell, QbertEffect> {
  const effects = new Effects();

  return {
    react: (event, state) => effects.react(event, state),

    draw(context, scene) {
      const { state, elapsed } = scene;
      const land = landOf(state.course.stage, scene.skin);
      const hero = {
        stance: stanceOfHero(scene),
        draw: (): void => drawHero(context, scene, effects.reboundOn(state.hero.cube)),
      };
      const enemies = state.enemies.map((enemy) => ({
        stance: stanceOfEnemy(enemy, scene),
        draw: (): void => drawEnemy(context, scene, enemy, effects.reboundOn(enemy.cube)),
      }));
      const isHeroBehind = fallsBehind(state);

      if (state.phase === 'cleared') prepareScenery(landOf(state.stage, scene.skin));
      drawScenery(context, land, scene.calm ? 0 : scene.time);
      const jolt = effects.shake.offset(scene);
      context.save();
      context.translate(jolt.x, jolt.y);
      effects.drawFallers(context, scene);
      if (isHeroBehind) {
        drawMisstep(context, scene);
        hero.draw();
      }
      drawPyramid(context, scene);
      context.drawImage(undergrowthOf(land), -jolt.x, -jolt.y);
      if (!isHeroBehind) drawMisstep(context, scene);
      drawDiscs(context, scene);
      drawThought(
        context,
        scene,
        [hero, ...enemies].map(({ stance }) => stance),
      );
      drawRival(context, scene);
      drawKeptPress(context, scene);
      drawArrivals(context, scene);
      effects.draw(context, scene);
      const cast = isHeroBehind ? enemies : [...enemies, hero];
      for (const { draw } of cast.sort((one, other) => one.stance.y - other.stance.y)) draw();
      effects.drawPoints(context, elapsed);
      drawCurse(context, scene);
      context.restore();
      drawIris(context, scene);
    },
  };
}
