/** Gems, rocks, and the specks of light that drift through the tunnels. */
import { drawGlow } from '../../../graphics/glow.js';
import { findPrevious, interpolate, wave } from '../../../graphics/animation.js';
import { noise } from '../../../graphics/noise.js';
import { fillStar } from '../../../graphics/particles.js';
import { cutout } from '../../../graphics/skin.js';
import { drawSprite } from '../../../graphics/sprite.js';
import type { Scene } from '../../../graphics/renderer.js';
import { INSIDE, isOpen, rockPosition } from '../sim/board.js';
import type { DigState } from '../sim/state.js';
import { GOLD, WHITE } from './art/stamps.js';
import { centreOf, toPixels } from './layout.js';
import { lookOf } from './palette.js';
import { boulder } from './props/boulder.js';
import { SHINE_FRAMES, gem } from './props/gem.js';

/** Seconds between two shines of a gem, its frames a second, and the arms of the twinkle in each. */
const SHINE_EVERY = 2.2;
const SHINE_RATE = 16;
const TWINKLE = [2, 5, 7, 5, 3, 1];

export function drawDust(context: CanvasRenderingContext2D, scene: Scene<DigState>): void {
  const { state, time, reducedMotion, skin } = scene;
  const { cover, draught } = lookOf(state.wave, skin);
  context.fillStyle = cover;
  for (const cell of INSIDE) {
    if (cell % 2 || !isOpen(state.tunnels, cell)) continue;
    const { x, y } = centreOf(cell);
    const age = (noise(cell, 0) + (reducedMotion ? 0 : time / 2.4)) % 1;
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

export function drawGems(context: CanvasRenderingContext2D, scene: Scene<DigState>): void {
  const { state, time, reducedMotion, skin } = scene;
  const biome = lookOf(state.wave, skin);
  for (const cell of state.gems) {
    const { x, y } = centreOf(cell);
    const age = reducedMotion ? 0 : (time + SHINE_EVERY * noise(cell, 0)) % SHINE_EVERY;
    const frame = Math.floor(age * SHINE_RATE);
    const bob = wave(age, 1 / SHINE_EVERY);
    drawGlow(context, biome.gem, x, y, 22, 0.2 + 0.05 * bob);
    const shine = frame < SHINE_FRAMES ? frame : 0;
    const own = cutout(scene, 'gem', 22, { tint: shine > 1 && shine < 5 && `${WHITE}60` });
    drawSprite(context, own ?? gem(biome, shine), x, y + 1 + 1.4 * bob);
    // A twinkle follows the shine.
    const twinkle = TWINKLE[frame - SHINE_FRAMES];
    context.fillStyle = WHITE;
    if (twinkle) fillStar(context, x + 9, y - 6, twinkle);
  }
}

export function drawRocks(context: CanvasRenderingContext2D, scene: Scene<DigState>): void {
  const { state, previous, blend, time, reducedMotion, skin } = scene;
  for (const rock of state.rocks) {
    const before = findPrevious(previous.rocks, rock);
    const { x, y } = toPixels(
      interpolate(before && rockPosition(before), rockPosition(rock), blend, 1),
    );
    const judder = rock.state === 'shaking' && !reducedMotion ? 1.6 * wave(time, 9) : 0;
    const own = cutout(scene, 'rock', 32, {
      lean: Math.round(judder / 1.6),
      tint: rock.state !== 'resting' && `${GOLD}50`,
    });
    const sprite = own ?? boulder(lookOf(state.wave, skin), rock.state, rock.id % 3);
    drawSprite(context, sprite, x + judder, y, rock.state === 'falling' ? -0.12 : 0);
  }
}
