/** Draws the monsters and the lair that they come from. */
import { drawGlow } from '../../../graphics/glow.js';
import { findPrevious, flash, frameAt, wave } from '../../../graphics/animation.js';
import { drawSprite, imageOf } from '../../../graphics/sprite.js';
import type { Scene } from '../../../graphics/renderer.js';
import { isBonusEnding } from '../sim/contacts.js';
import { distance } from '../sim/space.js';
import type { DiggerState, Monster } from '../sim/state.js';
import { TUNING } from '../sim/tuning.js';
import { MONSTER_COLORS, type MonsterColor } from './art/monsters.js';
import { LAIR_FRAMES, lairSprite } from './art/props.js';
import { WALK_FRAMES, type Face } from './art/walk-cycle.js';
import { monsterFigure } from './characters.js';
import { graveProgress } from './death.js';
import { centreOfIndex, placeOf } from './layout.js';

/** The lair shows for as long as anything may come out of it, unless the cherry is there. */
export function drawLair(
  context: CanvasRenderingContext2D,
  { state, time }: Scene<DiggerState>,
): void {
  const arriving = state.monsters.some((monster) => monster.arrivalTicks > 0);
  if (state.cherryTicks > 0 || (state.monstersWaiting === 0 && !arriving)) return;
  const { x, y } = centreOfIndex(state.lair);
  drawGlow(
    context,
    MONSTER_COLORS.nobbin[1],
    x,
    y,
    18,
    arriving ? 0.6 : 0.22 + 0.08 * wave(time, 0.5),
  );
  drawSprite(context, lairSprite(frameAt(time, 9, LAIR_FRAMES)), x, y);
}

function monsterColorOf(monster: Monster, scene: Scene<DiggerState>): MonsterColor {
  if (scene.state.bonusTicks > 0) {
    return isBonusEnding(scene.state) && flash(scene) ? 'pale' : 'frightened';
  }
  return monster.morphTicks > 0 && flash(scene, 3) ? 'hobbin' : monster.kind;
}

function faceOf(monster: Monster, state: Readonly<DiggerState>): Face {
  if (state.bonusTicks > 0) return 'frightened';
  const isKiller =
    state.deathCause === monster.kind && distance(monster, state.digger) < TUNING.touch;
  return isKiller ? 'gloating' : 'hungry';
}

function drawMonster(
  context: CanvasRenderingContext2D,
  monster: Monster,
  scene: Scene<DiggerState>,
): void {
  const { state, previous, blend, time } = scene;
  const { x, y } = placeOf(monster, findPrevious(previous.monsters, monster), blend);
  const [hide, face] = [monsterColorOf(monster, scene), faceOf(monster, state)];
  const isGloating = face === 'gloating';
  const isLively = isGloating || (state.phase === 'playing' && monster.arrivalTicks === 0);
  const frame = frameAt(time + monster.id / 7, isLively ? 10 : 3, WALK_FRAMES);
  const sprite = monsterFigure(scene, monster.kind, hide, face, monster.facing, frame);

  if (monster.arrivalTicks > 0) {
    const size = 2 * Math.ceil((sprite.width / 2) * (1 - monster.arrivalTicks / TUNING.arrival));
    return context.drawImage(imageOf(sprite), x - size / 2, y - size / 2, size, size);
  }
  // The rest fade, to leave the killer alone with the gravestone.
  const opacity = isGloating ? 1 : 1 - graveProgress(state);
  const hop = isGloating ? 4 * Math.abs(wave(time, 1.5)) : 0;
  drawGlow(
    context,
    MONSTER_COLORS[hide][1],
    x,
    y,
    16,
    opacity * (face === 'frightened' ? 0.3 : 0.14),
  );
  context.globalAlpha = opacity;
  drawSprite(context, sprite, x, y - hop, monster.morphTicks > 0 ? 0.18 * wave(time, 3) : 0);
  context.globalAlpha = 1;
}

export function drawMonsters(context: CanvasRenderingContext2D, scene: Scene<DiggerState>): void {
  // Those left when a level is cleared are tossed away by the effects.
  if (scene.state.phase === 'cleared') return;
  for (const monster of scene.state.monsters) drawMonster(context, monster, scene);
}
