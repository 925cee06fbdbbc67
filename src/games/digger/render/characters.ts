/** The digger and the monsters as the skin has them: its picture, posed to tell the same, or else our art. */
import { dy, LEFT, type Direction } from '../../../core/direction.js';
import { cutout, walkPose, type SkinContext } from '../../../graphics/skin.js';
import type { Figure } from '../../../graphics/sprite.js';
import type { MonsterKind } from '../sim/state.js';
import { FLAME } from './art/colors.js';
import { machineSprite } from './art/machine.js';
import type { Mood } from './art/machine-eyes.js';
import { MONSTER_COLORS, monsterSprite, type MonsterColor } from './art/monsters.js';
import type { Face } from './art/walk-cycle.js';
import { TILE } from './layout.js';

/** Steps of lean: to look up or down a shaft, and to lie on its back. */
const LOOK = 3;
const OVERTURNED = 22;

export function heroFigure(
  skinContext: SkinContext,
  facing: Direction,
  mood: Mood,
  frame: number,
  lampsLit: number,
  look = 0,
): Figure {
  const isWrecked = mood === 'wrecked';
  const posture = {
    isFlipped: facing === LEFT,
    lean: isWrecked ? OVERTURNED : LOOK * dy(facing) + walkPose(frame),
    tint: isWrecked && `${FLAME[0]}80`,
  };
  return (
    cutout(skinContext, 'hero', TILE, posture) ?? machineSprite(facing, mood, frame, lampsLit, look)
  );
}

export function monsterFigure(
  skinContext: SkinContext,
  kind: MonsterKind,
  hide: MonsterColor,
  face: Face,
  facing: Direction,
  frame: number,
): Figure {
  const posture = {
    isFlipped: facing === LEFT,
    lean: face === 'dead' ? OVERTURNED : walkPose(frame),
    tint: hide !== kind && `${MONSTER_COLORS[hide][1]}c0`,
  };
  return (
    cutout(skinContext, kind, TILE - 2, posture) ?? monsterSprite(kind, hide, face, facing, frame)
  );
}
