/** The characters as the skin has them: its picture, bent to the same poses, or else our puppets. */
import { dx, dy, LEFT, type Direction } from '../../../core/direction.js';
import { cutout, type SkinContext } from '../../../graphics/skin.js';
import { drawSprite, type Cutout } from '../../../graphics/sprite.js';
import { frameOf, poseAlong, decorationsOf, type Character } from './art/clips.js';
import type { Pose } from './art/poses.js';
import { ORANGE, WHITE } from './art/stamps.js';

const BODY = 28;

export function cutoutOf(
  skinContext: SkinContext,
  character: Character,
  facing: Direction,
  pose: Pose,
): Cutout | undefined {
  const { swell = 0, lean = 0, step = 0, glow = 0, flash = 0 } = pose;
  const wash = (share: number): string => Math.round(40 + 130 * share).toString(16);
  return cutout(
    skinContext,
    character === 'digger' ? 'hero' : character,
    Math.round(BODY * (1 + 0.45 * swell)),
    {
      isFlipped: facing === LEFT,
      lean: Math.round(8 * lean + step + 2 * dy(facing)),
      tint: flash ? WHITE + wash(flash) : glow > 0 && ORANGE + wash(glow),
    },
  );
}

/** Draws the frame that `progress` picks, on the centre of a cell. */
export function drawFigure(
  context: CanvasRenderingContext2D,
  skinContext: SkinContext,
  character: Character,
  action: string,
  facing: Direction,
  progress: number,
  x: number,
  y: number,
  look = 0,
): void {
  const { pose, frame } = poseAlong(character, action, progress);
  const own = cutoutOf(skinContext, character, facing, pose);
  if (!own) return drawSprite(context, frameOf(character, action, facing, frame, look), x, y);
  const { squash = 0, lift = 0, lunge = 0, mark, mound, burst } = pose;
  // What is below the ground is squashed out of sight.
  const sunk = Math.max(-lift, 0) / BODY;
  if (!burst)
    drawSprite(
      context,
      own,
      x + lunge * dx(facing),
      y + lunge * dy(facing) - Math.max(lift, 0),
      squash + sunk,
    );
  if (mark || mound || burst)
    drawSprite(context, decorationsOf(character, action, facing, frame), x, y);
}
