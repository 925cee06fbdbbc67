/** Draws what pays: emeralds, bags, gold and the cherry. */
import { dx } from '../../../core/direction.js';
import { seconds } from '../../../core/time.js';
import { drawGlow } from '../../../graphics/glow.js';
import { findPrevious, flash, frameAt, wave } from '../../../graphics/animation.js';
import { noise } from '../../../graphics/noise.js';
import { fillStar } from '../../../graphics/particles.js';
import { cutout, walkPose, type CutoutPose } from '../../../graphics/skin.js';
import { drawSprite, type Figure } from '../../../graphics/sprite.js';
import type { Scene } from '../../../graphics/renderer.js';
import type { DiggerState } from '../sim/state.js';
import { FLAME, GOLD, INK } from './art/colors.js';
import { arrowSprite } from './art/props.js';
import {
  bagSprite,
  cherrySprite,
  emeraldSprite,
  GLINT_FRAMES,
  goldSprite,
} from './art/treasure.js';
import { bagLiftOf } from './death.js';
import type { Effects } from './effects.js';
import { centreOfIndex, placeOf } from './layout.js';
import { paletteOf } from './palette.js';

/** A prize blinks for this long before it vanishes. */
const BLINK_TICKS = seconds(2);
/** The last few emeralds glow, so that none is hunted for. */
const LAST_EMERALDS = 3;
const GLINT_RATE = 16;
const TWINKLE = [1, 2, 3, 2, 1];

/** The frame of a glint that comes round every `period` seconds; 0 between glints. */
function glintAt(time: number, period: number): number {
  const frame = Math.floor((time % period) * GLINT_RATE);
  return frame < GLINT_FRAMES ? frame : 0;
}

/** A host's picture brightens, and rocks, as a glint passes. */
function glinting(glint: number): CutoutPose {
  return { lean: walkPose(glint >> 1), tint: glint > 2 && glint < 6 && '#ffffff60' };
}

export function drawEmeralds(context: CanvasRenderingContext2D, scene: Scene<DiggerState>): void {
  const { state, time, skin } = scene;
  context.fillStyle = INK.w;
  state.emeralds.forEach((present, cell) => {
    if (!present) return;
    const { x, y } = centreOfIndex(cell);
    if (state.emeraldsLeft <= LAST_EMERALDS)
      drawGlow(context, paletteOf(skin.colours).sparkles[0], x, y, 18, 0.35 + 0.15 * wave(time, 1));
    // A glint sweeps the board from the top left, and each stone also twinkles in its own time.
    const glint = glintAt(time + 5 - (x + y) / 260, 5);
    drawSprite(
      context,
      cutout(scene, 'emerald', 17, glinting(glint)) ?? emeraldSprite(glint),
      x,
      y,
    );
    const reach = TWINKLE[Math.floor(((time + 6 * noise(cell, 0)) % 6) * 9)];
    if (reach) fillStar(context, x - 4, y - 4, reach + 1);
  });
}

function isFading(ticksLeft: number, scene: Scene<DiggerState>): boolean {
  return ticksLeft < BLINK_TICKS && flash(scene);
}

export function drawBags(
  context: CanvasRenderingContext2D,
  scene: Scene<DiggerState>,
  effects: Effects,
): void {
  const { state, previous, blend, time } = scene;
  const bagFigure = (lean: number): Figure => cutout(scene, 'bag', 21, { lean }) ?? bagSprite(lean);
  for (const bag of state.bags) {
    const at = placeOf(bag, findPrevious(previous.bags, bag), blend);
    const [x, y] = [at.x, at.y - bagLiftOf(bag, state)];
    if (bag.state === 'gold') {
      drawGlow(context, GOLD[2], x, y + 3, 16, 0.25);
      context.globalAlpha = isFading(bag.ticks, scene) ? 0.4 : 1;
      const glint = glintAt(time, 1.2);
      drawSprite(
        context,
        cutout(scene, 'gold', 19, glinting(glint)) ?? goldSprite(glint),
        x,
        y + 4,
        effects.squashOf(bag.id),
      );
      context.globalAlpha = 1;
    } else if (bag.state === 'wobbling') {
      const urgency = 1 - bag.ticks / state.difficulty.wobbleTicks;
      drawGlow(context, FLAME[0], x, y, 18, 0.3 + 0.5 * urgency);
      drawSprite(context, bagFigure(Math.round((2 + 2.4 * urgency) * wave(time, 3))), x, y);
      drawSprite(context, arrowSprite(), x, y + 14 + 2 * frameAt(time, 6, 3));
    } else {
      const squash = bag.state === 'falling' ? -0.18 : effects.squashOf(bag.id);
      drawSprite(context, bagFigure(-2 * dx(bag.sliding)), x, y + 1, squash);
    }
  }
}

export function drawCherry(context: CanvasRenderingContext2D, scene: Scene<DiggerState>): void {
  const { state, time } = scene;
  if (state.cherryTicks === 0) return;
  const { x, y } = centreOfIndex(state.lair);
  drawGlow(context, '#ffb0a0', x, y, 20, 0.4 + 0.1 * wave(time, 1));
  context.globalAlpha = isFading(state.cherryTicks, scene) ? 0.4 : 1;
  drawSprite(
    context,
    cutout(scene, 'cherry', 20) ?? cherrySprite(),
    x + 1,
    y + 1.4 * wave(time, 1),
  );
  context.globalAlpha = 1;
}
