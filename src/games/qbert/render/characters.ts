/** The hero and the creatures as the skin has them: its picture, posed to tell the same, or else our art. */
import { cutout, type SkinContext } from '../../../graphics/skin.js';
import type { Figure } from '../../../graphics/sprite.js';
import { DOWN_LEFT, type Heading } from '../sim/pyramid.js';
import type { EnemyKind } from '../sim/state.js';
import { creatureSprite } from './art/creatures.js';
import { heroSprite, type HeroPose } from './art/hero.js';
import { AIRBORNE, ICE } from './art/colors.js';

const LEANS: Partial<Record<HeroPose, number>> = { wag: 0.5, hop: 2, panic: -3, dazed: -5 };

export function heroFigure(
  skinContext: SkinContext,
  pose: HeroPose,
  heading: Heading,
  look = 0,
): Figure {
  const lean = (LEANS[pose] ?? 0) * (pose === 'hop' && heading < DOWN_LEFT ? -1 : 1);
  const posture = { isFlipped: heading % 2 === 0, lean, tint: pose === 'dazed' && '#ff506070' };
  return cutout(skinContext, 'hero', 30, posture) ?? heroSprite(pose, heading, look);
}

export function creatureFigure(
  skinContext: SkinContext,
  kind: EnemyKind,
  frame: number,
  facesRight: boolean,
  isFrozen = false,
): Figure {
  const posture = {
    isFlipped: !facesRight,
    lean: frame === AIRBORNE ? 2 : -frame,
    tint: isFrozen && `${ICE}b0`,
  };
  return (
    cutout(skinContext, kind, kind === 'coily' ? 32 : 24, posture) ??
    creatureSprite(kind, frame, facesRight, isFrozen)
  );
}
