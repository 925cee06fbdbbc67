import type { Point } from '../../../core/game.js';
import { lerp } from '../../../core/math.js';
import { reusableLayer } from '../../../graphics/layer.js';
import { DEFAULT_SKIN } from '../../../graphics/skin.js';
import type { Renderer } from '../../../graphics/renderer.js';
import type { MinerEffect } from '../sim/effects.js';
import { firstStepOf } from '../sim/first-trip.js';
import type { MinerState } from '../sim/state.js';
import { isAtStation } from '../sim/surface.js';
import { TUNING } from '../sim/tuning.js';
import { isFuelLow, wayHome } from '../sim/way-home.js';
import { drawCamp } from './camp.js';
import { Celebration } from './celebration.js';
import { Effects } from './effects.js';
import { drawGuide } from './guide.js';
import { drawLamp } from './lamp.js';
import { cameraGoal, createCamera, SIZE, TILE } from './layout.js';
import { drawThought, drawWayHome } from './overlay.js';
import { paletteOf } from './palette.js';
import { drawRig, faceWithRig, placeOfRig } from './rig.js';
import { drawGhostHero } from './ghost.js';
import { drawCracks, drawGlints } from './tile-effects.js';
import { drawBackdrop, drawSky, prepareSky } from './sky.js';
import { Terrain } from './terrain.js';
import { drawLowFuel, drawWreck } from './wreck.js';

export { SIZE, uprightSize } from './layout.js';

export function createMinerRenderer(
  skin = DEFAULT_SKIN,
  terrain = new Terrain(skin),
  layerOf = reusableLayer(),
): Renderer<MinerState, Point, MinerEffect> {
  const camera = createCamera();
  const palette = paletteOf(skin.colours);
  const effects = new Effects(palette);
  const celebration = new Celebration();

  return {
    react: (event, state) => effects.react(event, state),
    successor: () => createMinerRenderer(skin, terrain, layerOf),

    *prepare(scene) {
      const { state, size = SIZE } = scene;
      const sight = { ...cameraGoal(placeOfRig(scene), size, isAtStation(state)), ...size };
      const back = layerOf(size);
      yield* terrain.prepare(state.ground, sight);
      yield* prepareSky(palette);
      yield drawSky(back, palette, sight, 0);
      yield drawCamp(back, palette, state.ground, 0);
    },

    draw(context, scene) {
      const { state, previous, blend, time, reducedMotion, size = SIZE } = scene;
      let rig = placeOfRig(scene);
      const goal = cameraGoal(rig, size, isAtStation(state));
      const { x, y } = camera.follow(goal, lerp(previous.tick, state.tick, blend));
      const jolt = effects.shake.offset(scene);
      const sight = { x: x + jolt.x, y: y + jolt.y, ...size };
      const isSputtering = state.fuel < 1.5 * TUNING.fuelWarning;
      const isThirsty = isFuelLow(state);
      const clock = reducedMotion ? 0 : time;

      const back = layerOf(size);
      back.setTransform(1, 0, 0, 1, -sight.x, -sight.y);
      terrain.draw(back, state.ground, sight);
      if (sight.y < TILE) {
        if (!drawBackdrop(back, skin, sight)) drawSky(back, palette, sight, clock);
        if (state.won) rig = celebration.draw(back, scene, sight, rig);
        drawCamp(back, palette, state.ground, clock);
      }
      drawLamp(back, state, rig, size);
      context.drawImage(back.canvas, 0, 0);

      context.save();
      context.translate(-sight.x, -sight.y);
      drawGlints(context, scene, sight);
      drawCracks(context, scene);
      drawGhostHero(context, scene, sight);
      const isHomeward = isThirsty || firstStepOf(state) === 'fly';
      if (isHomeward && !scene.thought) drawWayHome(context, wayHome(state), clock);
      drawThought(context, scene, rig);
      effects.drawParticles(context, scene, rig, isSputtering);
      context.save();
      faceWithRig(context, state.rig, rig);
      if (state.deathCause) drawWreck(context, scene, state.deathCause);
      else drawRig(context, scene, effects.squash, isSputtering);
      context.restore();
      drawGuide(context, scene);
      if (state.deathCause === 'fuel' || isThirsty) drawLowFuel(context, scene, rig);
      effects.drawTokens(context, scene, rig);
      context.restore();
    },
  };
}
