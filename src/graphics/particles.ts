import { fraction, pick, randomFrom } from '../core/random.js';
import type { Color } from './color.js';
import { fillDisc } from './glow.js';
import { Pool } from './pool.js';

/** A kind of burst, in pixels and seconds. Each particle gets from half to all of a figure. */
export interface Burst {
  count: number;
  colors: readonly Color[];
  speed: number;
  life: number;
  size: number;
  /** A square chip unless told; a puff is round, and a star is a cross. */
  shape?: 'puff' | 'star';
  /** Downward pull. Below 0, particles rise. */
  gravity?: number;
  /** Where it aims, in radians clockwise from the right, and how wide. All round unless told. */
  angle?: number;
  spread?: number;
}

interface Particle extends Pick<Burst, 'life' | 'size' | 'shape'> {
  x: number;
  y: number;
  speedX: number;
  speedY: number;
  gravity: number;
  color: Color;
}

const MOST_PARTICLES = 200;
/** The air takes speed away at this rate, a second. */
const DRAG = 3;

export class Particles {
  readonly #pool = new Pool<Particle>(MOST_PARTICLES);
  readonly #random = randomFrom('particles');

  emit(burst: Burst, x: number, y: number): void {
    const { shape, gravity = 0, angle = 0, spread = 2 * Math.PI } = burst;
    const vary = (figure: number): number => (figure * (1 + fraction(this.#random))) / 2;
    for (let i = 0; i < burst.count; i++) {
      const heading = angle + spread * ((i + fraction(this.#random)) / burst.count - 0.5);
      const speed = vary(burst.speed);
      this.#pool.add({
        x,
        y,
        shape,
        gravity,
        speedX: speed * Math.cos(heading),
        speedY: speed * Math.sin(heading),
        life: vary(burst.life),
        size: vary(burst.size),
        color: pick(this.#random, burst.colors),
      });
    }
  }

  draw(context: CanvasRenderingContext2D, elapsed: number): void {
    this.#pool.play(elapsed, (particle, age) => {
      // Place is a function of age, so every frame rate shows the same flight.
      const coasted = (1 - Math.exp(-DRAG * age)) / DRAG;
      const fallen = (particle.gravity * age * age) / 2;
      const x = Math.round(particle.x + particle.speedX * coasted);
      const y = Math.round(particle.y + particle.speedY * coasted + fallen);
      const size = Math.ceil(particle.size * (1 - (age / particle.life) ** 2));
      context.fillStyle = particle.color;
      if (particle.shape === 'puff') fillDisc(context, x, y, size);
      else if (particle.shape === 'star') fillStar(context, x, y, size);
      else context.fillRect(x, y, size, size);
    });
  }
}

/** A four-pointed twinkle whose arms are `reach` whole pixels long. */
export function fillStar(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  reach: number,
): void {
  context.fillRect(x - reach, y, 2 * reach + 1, 1);
  context.fillRect(x, y - reach, 1, 2 * reach + 1);
  if (reach > 2) context.fillRect(x - 1, y - 1, 3, 3);
}
