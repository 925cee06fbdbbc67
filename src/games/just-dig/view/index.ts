import type { GameView } from '../../../graphics/view.js';
import type { DigState } from '../sim/state.js';
import { drawAttacks, drawBlame, drawWarnings } from './dangers.js';
import { Effects } from './effects.js';
import { drawCritters, drawDigger, drawHose } from './figures.js';
import { Ground } from './ground.js';
import { drawAims, drawPlan } from './overlay.js';
import { drawGems, drawMotes, drawRocks } from './scenery.js';

export { SIZE } from './layout.js';

export function createDigView(): GameView<DigState> {
  const effects = new Effects();
  let ground: Ground | undefined;

  return {
    react: (event, state) => effects.react(event, state),

    draw(context, scene) {
      ground ??= new Ground();
      const jolt = effects.shake.offset(scene);
      // A jolt would bare the edge of the canvas, so a steady copy goes underneath.
      if (jolt.x || jolt.y) ground.draw(context, scene.state);
      context.save();
      context.translate(jolt.x, jolt.y);
      ground.draw(context, scene.state);
      drawMotes(context, scene);
      drawPlan(context, scene);
      drawWarnings(context, scene);
      drawGems(context, scene);
      drawBlame(context, scene);
      drawHose(context, scene);
      drawCritters(context, scene);
      effects.draw(context, scene);
      drawDigger(context, scene);
      drawRocks(context, scene);
      drawAttacks(context, scene);
      drawAims(context, scene);
      effects.drawPoints(context, scene.elapsed);
      context.restore();
    },
  };
}
