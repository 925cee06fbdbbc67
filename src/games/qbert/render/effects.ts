/** All that moves by real time alone: particles, points, shake, and enemies' last moments. */
import type { Point } from '../../../core/game.js';
import { isRunEvent } from '../../../core/sim.js';
import type { Color } from '../../../graphics/color.js';
import { Particles, type Burst } from '../../../graphics/particles.js';
import { Pool } from '../../../graphics/pool.js';
import { Popups } from '../../../graphics/popups.js';
import { isDue } from '../../../graphics/animation.js';
import { Shake } from '../../../graphics/shake.js';
import type { Skin } from '../../../graphics/skin.js';
import { drawSprite } from '../../../graphics/sprite.js';
import type { QbertEffect, QbertEvent } from '../sim/effects.js';
import { TOP } from '../sim/pyramid.js';
import type { EnemyKind, QbertState } from '../sim/state.js';
import { TUNING } from '../sim/tuning.js';
import { AIRBORNE, GOLD, ICE, WHITE } from './art/colors.js';
import { diamondSprite } from './art/props.js';
import { creatureFigure } from './characters.js';
import { PLACES, project, SIZE, type QbertScene } from './layout.js';
import { discUnder } from './motion.js';
import { landOf } from './palette.js';

const UPWARD = { angle: -Math.PI / 2, spread: 2.6 };
const DUST: Burst = {
  count: 6,
  colors: ['#e8dcc8', '#bcaca8'],
  speed: 55,
  life: 0.35,
  size: 3,
  shape: 'puff',
  ...UPWARD,
  spread: 4.4,
};
const POOF: Burst = { ...DUST, count: 10, size: 6, life: 0.5, spread: 2 * Math.PI };
const chips = (...colors: Color[]): Burst => ({
  count: 12,
  colors,
  speed: 115,
  life: 0.65,
  size: 3,
  gravity: 230,
  ...UPWARD,
});
const stars = (...colors: Color[]): Burst => ({
  count: 10,
  colors,
  speed: 100,
  life: 0.7,
  size: 4,
  shape: 'star',
});
const CONFETTI = { ...chips(GOLD, WHITE, '#ff6a5c', '#38c8e8'), count: 6, life: 1.5, gravity: 70 };
const TRAIL = { ...stars(GOLD, WHITE, '#f0609c'), count: 1, speed: 25, gravity: 60 };
const TRAIL_RATE = 24;
const HIGHEST_POPUP = 18;
/** In the sky, where the overlay never tags a hop. Points that come together take a line each. */
const CORNER = { x: SIZE.width - 28, y: 28, lines: 3, lineHeight: 14 };
/** Seconds for which a landing leaves a hopper flattened. */
const REBOUND = 0.18;

const REACTIONS: Partial<Record<QbertEffect['type'], [burst: Burst, shake?: number]>> = {
  ready: [stars(WHITE, ICE)],
  hop: [{ ...DUST, count: 3, size: 2 }],
  teeter: [DUST, 2],
  land: [DUST],
  bounce: [{ ...DUST, count: 4 }],
  board: [stars(GOLD, WHITE)],
  vanish: [POOF],
  hatch: [chips('#b868ff', '#f8dcff'), 2],
  uncolour: [chips('#68dc44', '#f0ffb8')],
  freeze: [{ ...stars(ICE, WHITE), count: 26, speed: 330, life: 1 }],
  catch: [stars('#68dc44', WHITE)],
  lure: [stars('#b05cff', GOLD), 3],
  'extra-life': [{ ...stars('#ff8098', WHITE), count: 18, life: 1.2 }],
  caught: [stars(GOLD, '#ff6a5c', WHITE), 4],
  fall: [chips(ICE, WHITE), 2],
};

export class Effects {
  readonly shake = new Shake();
  readonly #skin: Skin;
  readonly #particles = new Particles();
  readonly #popups = new Popups(SIZE.width);
  readonly #fallers = new Pool<Point & { kind: EnemyKind; life: number }>(6);
  readonly #faders = new Pool<Point & { kind: EnemyKind; life: number }>(8);
  readonly #ripples = new Pool<Point & { color: Color; life: number }>(6);
  #clock = 0;
  #hasOverlay = false;
  #cornerLine = 0;
  /** When, on that clock, each cube was last landed on. */
  readonly #landedAt = PLACES.map(() => -Infinity);

  constructor(skin: Skin) {
    this.#skin = skin;
  }

  /** How flat to draw whoever stands on a cube: above 0 only just after a landing. */
  reboundOn(cube: number): number {
    return 0.24 * Math.max(0, 1 - (this.#clock - this.#landedAt[cube]) / REBOUND);
  }

  react(event: QbertEvent, state: Readonly<QbertState>): void {
    if (!isRunEvent(event)) this.#applyReaction(event, state);
    else if (event.type === 'stageclear')
      for (const { x, y } of PLACES) this.#particles.emit(CONFETTI, x, y);
  }

  get hasFallers(): boolean {
    return !this.#fallers.isEmpty;
  }

  /** Those who have left the pyramid drop behind it. */
  drawFallers(context: CanvasRenderingContext2D, scene: QbertScene): void {
    this.#fallers.play(scene.elapsed, ({ kind, x, y }, age) => {
      const sprite = creatureFigure(scene, kind, AIRBORNE, x > SIZE.width / 2);
      drawSprite(context, sprite, x, y - 8 + 110 * age + 260 * age * age);
    });
  }

  draw(context: CanvasRenderingContext2D, scene: QbertScene): void {
    const {
      state: { hero },
      elapsed,
      thought,
    } = scene;
    this.#hasOverlay = !!thought;
    if (hero.ride && isDue(this.#clock, this.#clock + elapsed, TRAIL_RATE)) {
      const { x, y } = discUnder(hero);
      this.#particles.emit(TRAIL, x, y + 10);
    }
    this.#clock += elapsed;
    this.#ripples.play(elapsed, ({ x, y, color, life }, age) => {
      context.globalAlpha = 1 - age / life;
      drawSprite(context, diamondSprite(color, 36 + 6 * Math.floor((5 * age) / life), 2), x, y);
    });
    this.#faders.play(elapsed, ({ kind, x, y, life }, age) => {
      context.globalAlpha = 1 - age / life;
      drawSprite(context, creatureFigure(scene, kind, AIRBORNE, true), x, y - 8 - 70 * age, -age);
    });
    context.globalAlpha = 1;
    this.#particles.draw(context, elapsed);
  }

  drawPoints(context: CanvasRenderingContext2D, elapsed: number): void {
    this.#popups.draw(context, elapsed);
  }

  #applyReaction(effect: QbertEffect, state: Readonly<QbertState>): void {
    const { type } = effect;
    const { x, y } = project(effect.at);
    const [burst, shake = 0] = REACTIONS[type] ?? [];
    if (burst) this.#particles.emit(burst, x, burst.shape === 'puff' ? y + 2 : y - 8);
    this.shake.kick(shake);

    if (type === 'land' || type === 'bounce' || type === 'hatch') {
      this.#land({ x, y }, type === 'land' && effect.change !== 'none', state);
    } else if (type === 'points') {
      this.#showPoints({ x, y }, effect.points, state);
    } else if (type === 'leave' || type === 'lure') {
      this.#fallers.add({ x, y, kind: type === 'lure' ? 'coily' : effect.kind, life: 1 });
    } else if (type === 'vanish') {
      this.#faders.add({ x, y, kind: effect.kind, life: 0.3 });
    } else if (type === 'catch' || type === 'freeze') {
      this.#faders.add({ x, y, kind: type === 'catch' ? 'slick' : 'light-ball', life: 0.6 });
    } else if (type === 'thaw') {
      for (const { cube } of state.enemies)
        this.#particles.emit(chips(ICE, WHITE), PLACES[cube].x, PLACES[cube].y - 8);
    }
  }

  #land({ x, y }: Point, isRecoloured: boolean, { course, cubes }: Readonly<QbertState>): void {
    const cube = PLACES.findIndex((place) => place.x === x && place.y === y);
    if (cube < 0) return;
    this.#landedAt[cube] = this.#clock;
    if (!isRecoloured) return;
    const color = landOf(course.stage, this.#skin).tops[cubes[cube]];
    this.#ripples.add({ x, y, color, life: 0.35 });
    this.#particles.emit({ ...chips(color), count: 8 }, x, y);
  }

  #showPoints({ x, y }: Point, points: number, { phase }: Readonly<QbertState>): void {
    const above = (pixels: number): number => Math.max(HIGHEST_POPUP, y - pixels);
    if (points >= TUNING.points.ball) {
      if (!this.#hasOverlay || phase === 'cleared')
        return this.#popups.show(points, x, above(38), GOLD, 1.3);
      const line = this.#cornerLine++ % CORNER.lines;
      return this.#popups.show(points, CORNER.x, CORNER.y + line * CORNER.lineHeight, GOLD, 1.3);
    }
    // A cube's points would be taken for the overlay's figures, or run into the round's bonus.
    const isUnderBonus = phase === 'cleared' && x === PLACES[TOP].x;
    if (!this.#hasOverlay && !isUnderBonus) this.#popups.show(points, x, above(28), WHITE, 0.55);
  }
}
