/** The digger and the monsters as the skin has them: its picture, posed to tell the same, or else our art. */
import { dy, LEFT, type Direction } from '../../../core/direction.js';
import { cutout, waddle, type Occasion } from '../../../graphics/skin.js';
import type { Figure } from '../../../graphics/sprite.js';
import type { MonsterKind } from '../sim/state.js';
import { FLAME } from './art/ink.js';
import { machineSprite } from './art/machine.js';
import type { Mood } from './art/machine-eyes.js';
import { HIDES, monsterSprite, type Hide } from './art/monsters.js';
import type { Face } from './art/stride.js';
import { TILE } from './layout.js';

/** Steps of lean: to look up or down a shaft, and to lie on its back. */
const LOOK = 3;
const OVERTURNED = 22;

export function heroFigure(
  occasion: Occasion,
  facing: Direction,
  mood: Mood,
  frame: number,
  lampsLit: number,
): Figure {
  const isWrecked = mood === 'wrecked';
  const posture = {
    isFlipped: facing === LEFT,
    lean: isWrecked ? OVERTURNED : LOOK * dy(facing) + waddle(frame),
    tint: isWrecked && `${FLAME[0]}80`,
  };
  return cutout(occasion, 'hero', TILE, posture) ?? machineSprite(facing, mood, frame, lampsLit);
}

export function monsterFigure(
  occasion: Occasion,
  kind: MonsterKind,
  hide: Hide,
  face: Face,
  facing: Direction,
  frame: number,
): Figure {
  const posture = {
    isFlipped: facing === LEFT,
    lean: face === 'dead' ? OVERTURNED : waddle(frame),
    tint: hide !== kind && `${HIDES[hide][1]}c0`,
  };
  return (
    cutout(occasion, kind, TILE - 2, posture) ?? monsterSprite(kind, hide, face, facing, frame)
  );
}
