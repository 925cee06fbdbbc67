/** Gems, rocks, and the specks of light that drift through the tunnels. */
import { drawGlow } from '../../../graphics/glow.js';
import { earlier, glide } from '../../../graphics/motion.js';
import { noise } from '../../../graphics/noise.js';
import { fillStar } from '../../../graphics/particles.js';
import { wave } from '../../../graphics/rhythm.js';
import { drawSprite } from '../../../graphics/sprite.js';
import type { Scene } from '../../../graphics/view.js';
import { INSIDE, isOpen, rockPosition } from '../sim/board.js';
import type { DigState } from '../sim/state.js';
import { biomeOf } from '../sim/tuning.js';
import { centreOf, toPixels } from './layout.js';
import { LOOKS } from './props/biomes.js';
import { WHITE } from './props/signs.js';
import { gemSprite, rockSprite } from './props/things.js';

export function drawMotes(
  context: CanvasRenderingContext2D,
  { state, time, calm }: Scene<DigState>,
): void {
  const { cover, draught } = LOOKS[biomeOf(state.wave)];
  context.fillStyle = cover;
  for (const cell of INSIDE) {
    if (cell % 2 || !isOpen(state.tunnels, cell)) continue;
    const { x, y } = centreOf(cell);
    const age = (noise(cell, 0) + (calm ? 0 : time / 2.4)) % 1;
    const sway = 18 * noise(cell, 1) - 9 + 2 * wave(age, 1);
    context.globalAlpha = 0.6 * Math.sin(age * Math.PI);
    fillStar(
      context,
      Math.round(x + sway),
      Math.round(y - 2 * draught * (age - 0.5)),
      cell % 3 ? 0 : 1,
    );
  }
  context.globalAlpha = 1;
}

export function drawGems(
  context: CanvasRenderingContext2D,
  { state, time, calm }: Scene<DigState>,
): void {
  for (const cell of state.gems) {
    const { x, y } = centreOf(cell);
    const beat = calm ? 0 : wave(time + 3 * noise(cell, 0), 0.4);
    drawGlow(context, '#fff3c4', x, y, 16, 0.16 + 0.05 * beat);
    drawSprite(context, gemSprite(biomeOf(state.wave)), x, y + beat);
    context.fillStyle = WHITE;
    if (beat > 0.6) fillStar(context, x - 4, y - 4, Math.round(13 * (beat - 0.6)));
  }
}

export function drawRocks(
  context: CanvasRenderingContext2D,
  { state, previous, blend, time, calm }: Scene<DigState>,
): void {
  for (const rock of state.rocks) {
    const before = earlier(previous.rocks, rock);
    const { x, y } = toPixels(glide(before && rockPosition(before), rockPosition(rock), blend, 1));
    const judder = rock.state === 'shaking' && !calm ? 1.6 * wave(time, 9) : 0;
    drawSprite(
      context,
      rockSprite(rock.id % 3),
      x + judder,
      y + 1,
      rock.state === 'falling' ? -0.12 : 0,
    );
  }
}
