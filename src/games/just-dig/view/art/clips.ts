/** Every character's clips, baked when first asked for. */
import type { Direction } from '../../../../core/direction.js';
import { memo } from '../../../../graphics/memo.js';
import { bake, drawSprite, type Sprite } from '../../../../graphics/sprite.js';
import type { Kind } from '../../sim/tuning.js';

export type Character = 'digger' | Kind;

const CRITTER = 'idle walk windup attack recover inflate deflate pop crushed'.split(' ');
export const ACTIONS: Record<Character, readonly string[]> = {
  digger: 'idle walk dig pump hurt respawn cheer'.split(' '),
  nib: CRITTER,
  puffin: CRITTER,
  mottle: [...CRITTER, 'burrow'],
};

const plain = memo((name: string) => [
  bake(Array<string>(22).fill('a'.repeat(22)), { a: name.startsWith('d') ? '#ffc933' : '#ff5a6e' }),
]);

export function framesOf(
  character: Character,
  action: string,
  facing: Direction,
): readonly Sprite[] {
  return plain(`${character} ${action} ${facing}`);
}

/** Draws the frame that `progress` (0 to 1) picks, centred on a cell. */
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
    frames[Math.min(frames.length - 1, Math.floor(progress * frames.length))],
    x,
    y,
  );
}
