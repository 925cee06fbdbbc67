/** Bonus mode's marquee: the border lights up, and a timer drains across the sky. */
import { TICKS_PER_SECOND } from '../../../core/time.js';
import { drawDigits } from '../../../graphics/digits.js';
import { outline, plot } from '../../../graphics/grid.js';
import { createLayer } from '../../../graphics/layer.js';
import { memo } from '../../../graphics/memo.js';
import { flash, frameAt } from '../../../graphics/animation.js';
import { cutout } from '../../../graphics/skin.js';
import { bake, drawSprite, ramp, type Sprite } from '../../../graphics/sprite.js';
import type { Scene } from '../../../graphics/renderer.js';
import { isBonusEnding } from '../sim/contacts.js';
import type { DiggerState } from '../sim/state.js';
import { GOLD, INK, PAINT } from './art/colors.js';
import { cherrySprite } from './art/treasure.js';
import { FIELD, SIZE } from './layout.js';

const BULB_GAP = 12;
/** One bulb in this many is lit, and the lit ones chase round the border. */
const CHASE = 3;
const TIMER = { left: 112, top: 5, width: 148, height: 6 };

const marquee = memo((step: number, warning: boolean): Sprite => {
  const colors = warning ? PAINT : GOLD;
  const layer = createLayer(SIZE.width, SIZE.height);
  const top = FIELD.top - FIELD.left;
  const [width, height] = [SIZE.width, SIZE.height - top];
  const ring = (inset: number, color: string): void => {
    layer.strokeStyle = color;
    layer.strokeRect(inset + 0.5, top + inset + 0.5, width - 2 * inset - 1, height - 2 * inset - 1);
  };
  [1, 3, 2, 2, 1, 0].forEach((tone, inset) => ring(inset, colors[tone]));
  for (let spill = 0; spill < 8; spill++) {
    layer.globalAlpha = 0.04 * (8 - spill);
    ring(FIELD.left + spill, colors[2]);
  }
  layer.globalAlpha = 1;

  const bulbs = [INK.w, colors[0]].map((color) =>
    bake(['.##.', '####', '####', '.##.'], { '#': color }),
  );
  let count = 0;
  const bulb = (x: number, y: number): void => {
    layer.drawImage(bulbs[count++ % CHASE === step ? 0 : 1], x + 1, top + y + 1);
  };
  const [right, bottom] = [width - FIELD.left, height - FIELD.left];
  for (let x = 0; x < right; x += BULB_GAP) bulb(x, 0);
  for (let y = 0; y < bottom; y += BULB_GAP) bulb(right, y);
  for (let x = right; x > 0; x -= BULB_GAP) bulb(x, bottom);
  for (let y = bottom; y > 0; y -= BULB_GAP) bulb(0, y);
  return layer.canvas;
});

const timerCase = memo((): Sprite => {
  const [width, height] = [TIMER.width + 22, TIMER.height + 4];
  const plate = plot(width, height, () => 'o');
  return bake(outline(outline(plate, '3')), { ...INK, ...ramp('12345', GOLD) });
});

export function drawMarquee(context: CanvasRenderingContext2D, scene: Scene<DiggerState>): void {
  const { state, time, reducedMotion } = scene;
  if (state.bonusTicks === 0) return;
  const isWarning = isBonusEnding(state) && flash(scene, 2);
  context.drawImage(marquee(reducedMotion ? 0 : frameAt(time, 6, CHASE), isWarning), 0, 0);
}

export function drawBonusTimer(context: CanvasRenderingContext2D, scene: Scene<DiggerState>): void {
  const { state } = scene;
  if (state.bonusTicks === 0) return;
  const { left, top, width, height } = TIMER;
  const colors = isBonusEnding(state) ? PAINT : GOLD;
  const filled = Math.ceil((width * state.bonusTicks) / state.difficulty.bonusTicks);
  context.drawImage(timerCase(), left - 8, top - 4);
  [3, 2, 2, 2, 2, 1].forEach((tone, row) => {
    context.fillStyle = colors[tone];
    context.fillRect(left, top + row, filled, 1);
  });
  drawSprite(context, cutout(scene, 'cherry', 16) ?? cherrySprite(), left - 9, top + 3);
  const secondsLeft = String(Math.ceil(state.bonusTicks / TICKS_PER_SECOND));
  drawDigits(context, secondsLeft, left + width + 8, top + height / 2, INK.w);
}
