import { reusableLayer } from '../../../graphics/layer.js';
import { hasPictures, DEFAULT_SKIN } from '../../../graphics/skin.js';
import type { Renderer } from '../../../graphics/renderer.js';
import { drawTargetMark } from '../../../graphics/target-mark.js';
import type { QbertEffect } from '../sim/effects.js';
import type { Cell } from '../sim/pyramid.js';
import type { QbertState } from '../sim/state.js';
import { drawDiscs, prepareRocks, Pyramid } from './board.js';
import { Effects } from './effects.js';
import { drawArrivals, drawEnemy, stanceOfEnemy } from './enemies.js';
import {
  drawCurse,
  drawHero,
  drawKeptPress,
  drawMisstep,
  drawGhostHero,
  fallsBehind,
  stanceOfHero,
} from './hero.js';
import { drawIris } from './iris.js';
import { placeOf, SIZE } from './layout.js';
import { drawChoices, drawPlan } from './overlay.js';
import { landOf } from './palette.js';
import { drawScenery, prepareScenery } from './scenery/index.js';
import { undergrowthOf } from './scenery/plants.js';

export { SIZE };

/** Wide enough to show round a hint on the same rock. */
const TARGET_RADIUS = 15;

export function createQbertRenderer(skin = DEFAULT_SKIN): Renderer<QbertState, Cell, QbertEffect> {
  const effects = new Effects(skin);
  const pyramid = new Pyramid();
  const layerOf = reusableLayer();

  return {
    react: (event, state) => effects.react(event, state),

    *prepare({ state }) {
      const land = landOf(state.course.stage, skin);
      yield* prepareScenery(land);
      yield* prepareRocks(land);
    },

    draw(context, scene) {
      const { state, elapsed } = scene;
      const land = landOf(state.course.stage, scene.skin);
      const hero = {
        stance: stanceOfHero(scene),
        draw: (on = context): void => drawHero(on, scene, effects.reboundOn(state.hero.cube)),
      };
      const enemies = state.enemies.map((enemy) => ({
        stance: stanceOfEnemy(enemy, scene),
        draw: (): void => drawEnemy(context, scene, enemy, effects.reboundOn(enemy.cube)),
      }));
      const isHeroBehind = fallsBehind(state);

      if (state.phase === 'cleared') Array.from(prepareScenery(landOf(state.stage, scene.skin)));
      const jolt = effects.shake.offset(scene);
      // A host's sprite is finer than the layer, and a coarse bitmap needs no layer.
      const hasFineFaller = (isHeroBehind || effects.hasFallers) && hasPictures(scene.skin);
      const back = hasFineFaller || scene.scale === 1 ? context : layerOf(SIZE);
      drawScenery(back, land, scene.reducedMotion ? 0 : scene.time, scene.skin);
      back.save();
      back.translate(jolt.x, jolt.y);
      effects.drawFallers(back, scene);
      if (isHeroBehind) {
        drawMisstep(back, scene);
        hero.draw(back);
      }
      pyramid.draw(back, scene);
      back.drawImage(undergrowthOf(land), -jolt.x, -jolt.y);
      if (!isHeroBehind) drawMisstep(back, scene);
      drawPlan(back, scene, hero.stance);
      back.restore();
      if (back !== context) context.drawImage(back.canvas, 0, 0);

      context.save();
      context.translate(jolt.x, jolt.y);
      drawDiscs(context, scene);
      drawChoices(
        context,
        scene,
        [hero, ...enemies].map(({ stance }) => stance),
      );
      drawGhostHero(context, scene);
      drawKeptPress(context, scene);
      if (scene.target) {
        const { x: col, y: row } = scene.target;
        drawTargetMark(context, placeOf({ row, col }), TARGET_RADIUS, scene);
      }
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
