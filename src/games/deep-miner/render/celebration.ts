/** A win: night falls, the rig flies a lap of honour, and fireworks go up over the camp. */
import type { Point } from '../../../core/game.js';
import { lerp } from '../../../core/math.js';
import { noise } from '../../../graphics/noise.js';
import { Particles, type Burst } from '../../../graphics/particles.js';
import type { Scene } from '../../../graphics/renderer.js';
import { fill, GLASS, GOLD, INK, WHITE } from './art/colors.js';
import type { Viewport } from './layout.js';

const COLORS = [GOLD, '#ff7ad9', GLASS, '#7cf0b4'];
const FIREWORK: Omit<Burst, 'colors'> = {
  count: 44,
  speed: 170,
  life: 1.7,
  size: 3,
  shape: 'star',
  gravity: 22,
};
/** Under the three flashes that are safe. */
const FIREWORKS_A_SECOND = 2.5;
/** Pixels from the top of the picture to where the rig hovers, clear of the card with the score. */
const HOVER = 60;

export class Celebration {
  readonly #sparks = new Particles();
  #seconds = 0;
  #launched = 0;

  /** Draws over the sky that is in sight, and gives the rig's place. */
  draw(
    context: CanvasRenderingContext2D,
    { elapsed, reducedMotion }: Scene<unknown>,
    sight: Viewport,
    rig: Point,
  ): Point {
    this.#seconds += elapsed;
    const share = reducedMotion ? 1 : 1 - Math.exp(-2 * this.#seconds);
    context.globalAlpha = 0.7 * share;
    fill(context, INK, sight.x, sight.y, sight.width, -sight.y);
    context.globalAlpha = 1;
    if (!reducedMotion && this.#launched < this.#seconds * FIREWORKS_A_SECOND) {
      const index = this.#launched++;
      const color = COLORS[index % COLORS.length];
      const aside = (index % 2 ? 1 : -1) * (60 + 100 * noise(index, 0));
      const y = sight.y + HOVER + 50 * noise(index, 1);
      this.#sparks.emit({ ...FIREWORK, colors: [color, color, WHITE] }, rig.x + aside, y);
    }
    this.#sparks.draw(context, elapsed);
    return { x: rig.x, y: lerp(rig.y, sight.y + HOVER, share) };
  }
}
