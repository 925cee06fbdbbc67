/** Every character's clips, baked when first asked for. */
import type { Direction } from '../../../../core/direction.js';
import { clamp } from '../../../../core/math.js';
import { memo } from '../../../../graphics/memo.js';
import { drawSprite, type Sprite } from '../../../../graphics/sprite.js';
import type { Kind } from '../../sim/tuning.js';
import { MOTTLE, NIB, PUFFIN } from './critters.js';
import { DIGGER } from './digger.js';
import { DIGGER_CLIPS, MOTTLE_CLIPS, NIB_CLIPS, PUFFIN_CLIPS, posesOf } from './poses.js';
import { bakePose } from './puppet.js';

export type Character = 'digger' | Kind;

const MODELS = { digger: DIGGER, nib: NIB, puffin: PUFFIN, mottle: MOTTLE };
const CLIPS = { digger: DIGGER_CLIPS, nib: NIB_CLIPS, puffin: PUFFIN_CLIPS, mottle: MOTTLE_CLIPS };

export const ACTIONS: Record<Character, readonly string[]> = {
  digger: Object.keys(DIGGER_CLIPS),
  nib: Object.keys(NIB_CLIPS),
  puffin: Object.keys(PUFFIN_CLIPS),
  mottle: Object.keys(MOTTLE_CLIPS),
};

/** The frames are centred on a 32 px cell and are larger than it, to leave room for swelling. */
export const framesOf = memo(
  (character: Character, action: string, facing: Direction): readonly Sprite[] =>
    posesOf(CLIPS[character][action]).map((pose, frame) =>
      bakePose(MODELS[character], pose, facing, frame),
    ),
);

/**
 * Draws the frame that `progress` (0 to 1) picks, on the centre of a cell. For `inflate` and
 * `deflate`, `progress` is how full the critter is.
 */
export function drawCharacter(
  context: CanvasRenderingContext2D,
  character: Character,
  action: string,
  facing: Direction,
  progress: number,
  x: number,
  y: number,
): void {
  const frames = framesOf(character, action, facing);
  drawSprite(
    context,
    frames[clamp(Math.floor(progress * frames.length), 0, frames.length - 1)],
    x,
    y,
  );
}
