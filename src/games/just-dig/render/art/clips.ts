/** Every character's clips, each frame baked when it first shows. */
import type { Direction } from '../../../../core/direction.js';
import { clamp } from '../../../../core/math.js';
import { memo } from '../../../../graphics/memo.js';
import type { Sprite } from '../../../../graphics/sprite.js';
import type { Kind } from '../../sim/tuning.js';
import { MOTTLE, NIB, PUFFIN } from './critters.js';
import { diggerIn } from './digger.js';
import { LOOKS } from './looks.js';
import {
  DIGGER_CLIPS,
  MOTTLE_CLIPS,
  NIB_CLIPS,
  PUFFIN_CLIPS,
  posesOf,
  type Pose,
} from './poses.js';
import { bakePose } from './puppet.js';
import { WHITE } from './stamps.js';

export type Character = 'digger' | Kind;

const CRITTERS = { nib: NIB, puffin: PUFFIN, mottle: MOTTLE };
const CLIPS = { digger: DIGGER_CLIPS, nib: NIB_CLIPS, puffin: PUFFIN_CLIPS, mottle: MOTTLE_CLIPS };

export const ACTIONS: Record<Character, readonly string[]> = {
  digger: Object.keys(DIGGER_CLIPS),
  nib: Object.keys(NIB_CLIPS),
  puffin: Object.keys(PUFFIN_CLIPS),
  mottle: Object.keys(MOTTLE_CLIPS),
};

const posesIn = memo((character: Character, action: string) => posesOf(CLIPS[character][action]));

export const frameOf = memo(
  (character: Character, action: string, facing: Direction, frame: number, look: number) => {
    const model = character === 'digger' ? diggerIn(LOOKS[look]) : CRITTERS[character];
    return bakePose(model, posesIn(character, action)[frame], facing, frame);
  },
);

/** What a frame has beside the body: its marks, its mound and its shreds. */
export const decorationsOf = memo(
  (character: Character, action: string, facing: Direction, frame: number) =>
    bakePose({ color: WHITE, build() {} }, posesIn(character, action)[frame], facing, frame),
);

/** The frames are centred on a 32 px cell and are larger than it, to leave room for swelling. */
export function framesOf(
  character: Character,
  action: string,
  facing: Direction,
  look = 0,
): readonly Sprite[] {
  return posesIn(character, action).map((_pose, frame) =>
    frameOf(character, action, facing, frame, look),
  );
}

/** The frame that `progress` (0 to 1) picks. For `inflate` and `deflate`, that is how full the critter is. */
export function poseAlong(
  character: Character,
  action: string,
  progress: number,
): { pose: Pose; frame: number } {
  const poses = posesIn(character, action);
  const frame = clamp(Math.floor(progress * poses.length), 0, poses.length - 1);
  return { pose: poses[frame], frame };
}
