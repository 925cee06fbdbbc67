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
import { drawSeatMarks, scenesOfSeats } from './seats.js';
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
  const wasBuried = [true, true];

  return {
    react: (event, state) => effects.react(event, state),
    prepare: ({ state }) => (ground = new Ground(skin)).prepare(state),

    draw(context, scene) {
      const { state } = scene;
      const seats = scenesOfSeats(scene);
      for (const each of seats) {
        const seat = each.state.team?.own.seat ?? 0;
        if (isBuried(each.state) && !wasBuried[seat]) effects.blowUpWreck(each);
        wasBuried[seat] = isBuried(each.state);
      }

      const back = layerOf(SIZE);
      back.drawImage((ground ??= new Ground(skin)).pictureOf(state), 0, 0);
      const sky = backdropOf(skin, SIZE.width, HORIZON);
      if (sky) back.drawImage(sky, 0, 0);
      for (const each of seats) drawHeadlamp(back, each);
      drawMarquee(back, scene);
      drawLair(back, scene);
      drawPlan(back, scene);

      context.save();
      effects.shake.drawLayer(context, back.canvas, scene);
      drawBonusTimer(context, scene);
      for (let seat = 0; seat < state.players; seat++) drawGhostHero(context, scene, seat);
      drawEmeralds(context, scene);
      drawCherry(context, scene);
      drawBags(context, seats.find((each) => each.state.deathCause === 'bag') ?? scene, effects);
      drawSpotlight(context, scene);
      drawMonsters(context, scene);
      // Particles cover a wreck, but never the digger that a player is steering.
      for (const each of seats) if (each.state.phase === 'dying') drawDeath(context, each);
      effects.draw(context, scene, seats);
      for (const each of seats) {
        if (each.state.phase !== 'dying')
          drawDigger(context, each, effects.isDigging(each.state.digger));
        drawFireball(context, each);
      }
      for (const each of seats) drawSeatMarks(context, each);
      drawGoal(context, scene);
      if (scene.target) drawTargetMark(context, centreOf(scene.target), TILE / 2, scene);
      for (const each of seats) drawStreak(context, each);
      effects.drawRewards(context, scene.elapsed);
      context.restore();
      drawIris(context, scene);
    },
  };
}
