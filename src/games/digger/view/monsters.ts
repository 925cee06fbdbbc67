/** Draws the monsters and the lair that they come from. */
import { isHorizontal, LEFT, RIGHT } from '../../../core/direction.js';
import { drawGlow } from '../../../graphics/glow.js';
import { earlier } from '../../../graphics/motion.js';
import { flash, frameAt, wave } from '../../../graphics/rhythm.js';
import { drawSprite } from '../../../graphics/sprite.js';
import type { Scene } from '../../../graphics/view.js';
import type { DiggerState, Monster } from '../sim/state.js';
import { TUNING } from '../sim/tuning.js';
import { monsterSprite, SKINS, WALK_FRAMES, type Skin } from './art/monsters.js';
import { LAIR_FRAMES, lairSprite } from './art/props.js';
import { isBonusEnding } from './bonus.js';
import { monsterOpacity } from './digger.js';
import { centreOf, placeOf } from './layout.js';

/** The lair shows for as long as anything may come out of it, unless the cherry is there. */
export function drawLair(
  context: CanvasRenderingContext2D,
  { state, time }: Scene<DiggerState>,
): void {
  const arriving = state.monsters.some((monster) => monster.arrivalTicks > 0);
  if (state.cherryTicks > 0 || (state.monstersWaiting === 0 && !arriving)) return;
  const { x, y } = centreOf(TUNING.lair);
  drawGlow(context, SKINS.nobbin[1], x, y, 18, arriving ? 0.6 : 0.22 + 0.08 * wave(time, 0.5));
  drawSprite(context, lairSprite(frameAt(time, 9, LAIR_FRAMES)), x, y);
}

function skinOf(monster: Monster, scene: Scene<DiggerState>): Skin {
  if (scene.state.bonusTicks > 0) {
    return isBonusEnding(scene.state) && flash(scene) ? 'pale' : 'frightened';
  }
  return monster.morphTicks > 0 && flash(scene, 3) ? 'hobbin' : monster.kind;
}

export function drawMonsters(context: CanvasRenderingContext2D, scene: Scene<DiggerState>): void {
  const { state, previous, blend, time } = scene;
  const opacity = monsterOpacity(state);
  const face = state.bonusTicks > 0 ? 'frightened' : 'hungry';
  for (const monster of state.monsters) {
    const { x, y } = placeOf(monster, earlier(previous.monsters, monster), blend);
    const skin = skinOf(monster, scene);
    const walking = state.phase === 'playing' && monster.arrivalTicks === 0;
    const frame = frameAt(time + monster.id / 7, walking ? 10 : 3, WALK_FRAMES);
    // A hobbin has only a side view, so on the way up or down it snaps toward the digger.
    const sideOn = monster.kind === 'hobbin' && !isHorizontal(monster.facing);
    const facing = sideOn ? (state.digger.x < monster.x ? LEFT : RIGHT) : monster.facing;
    const sprite = monsterSprite(monster.kind, skin, face, facing, frame);

    if (monster.arrivalTicks > 0) {
      const size = 2 * Math.ceil((sprite.width / 2) * (1 - monster.arrivalTicks / TUNING.arrival));
      context.drawImage(sprite, x - size / 2, y - size / 2, size, size);
    } else {
      drawGlow(context, SKINS[skin][1], x, y, 16, opacity * (face === 'frightened' ? 0.3 : 0.14));
      context.globalAlpha = opacity;
      drawSprite(context, sprite, x, y, monster.morphTicks > 0 ? 0.18 * wave(time, 3) : 0);
      context.globalAlpha = 1;
    }
  }
}
