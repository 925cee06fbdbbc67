/** All that moves by real time alone: particles, points, shake, and critters' last moments. */
import { DOWN, dx, dy } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { isRunEvent } from '../../../core/sim.js';
import { light, shade, type Color } from '../../../graphics/color.js';
import { Particles, type Burst } from '../../../graphics/particles.js';
import { Pool } from '../../../graphics/pool.js';
import { Popups } from '../../../graphics/popups.js';
import { isDue } from '../../../graphics/animation.js';
import { Shake } from '../../../graphics/shake.js';
import { cutout, type Skin } from '../../../graphics/skin.js';
import { drawSprite } from '../../../graphics/sprite.js';
import type { Scene } from '../../../graphics/renderer.js';
import { diggerPosition } from '../sim/board.js';
import type { DigEffect, DigEvent } from '../sim/effects.js';
import type { DigState } from '../sim/state.js';
import type { Kind } from '../sim/tuning.js';
import { WHITE } from './art/stamps.js';
import { drawFigure } from './characters.js';
import { SIZE, toPixels } from './layout.js';
import { lookOf, type Biome } from './palette.js';
import { SHINE_FRAMES, gem } from './props/gem.js';
import { SAFE, WARNING } from './props/signs.js';
import { STONE } from './props/boulder.js';

/** A burst without colours is made of the biome's dirt. */
type GroundBurst = Omit<Burst, 'colors'> & { colors?: readonly Color[] };

const CONFETTI = [...Object.values(WARNING), SAFE, WHITE];
const RUBBLE = [STONE, light(STONE, 0.4), shade(STONE, 0.35)];

const chips = (count: number, colors?: Color[], size = 4): GroundBurst => ({
  count,
  colors,
  size,
  speed: 130,
  life: 0.7,
  gravity: 300,
});
const puffs = (count: number, colors?: Color[], size = 4): GroundBurst => ({
  count,
  colors,
  size,
  speed: 70,
  life: 0.45,
  gravity: -40,
  shape: 'puff',
});
const stars = (count: number, ...colors: Color[]): GroundBurst => ({
  count,
  colors: [WHITE, ...colors],
  size: 4,
  speed: 110,
  life: 0.6,
  shape: 'star',
});

const BURSTS: Record<Exclude<DigEffect['type'], 'points'>, GroundBurst[]> = {
  ready: [stars(8, SAFE)],
  step: [{ ...puffs(2, undefined, 2), gravity: 120, speed: 30 }],
  dig: [chips(9), puffs(3)],
  hurt: [stars(12, WARNING.rock)],
  respawn: [stars(14, SAFE)],
  attach: [stars(4)],
  miss: [puffs(2, [WHITE], 2)],
  puff: [puffs(4, [WHITE], 2)],
  squeal: [chips(6, [SAFE], 3)],
  pop: [chips(22, CONFETTI), stars(8)],
  leak: [puffs(5, [WHITE, SAFE], 3)],
  squash: [stars(8, WARNING.rock)],
  announce: [stars(5, SAFE)],
  arrive: [puffs(9, [WHITE, SAFE])],
  windup: [],
  strike: [puffs(4, [WHITE], 3)],
  surface: [chips(16), puffs(6)],
  scrape: [chips(6)],
  drop: [puffs(6)],
  thump: [puffs(9, RUBBLE, 8), { ...chips(14, RUBBLE, 7), angle: -Math.PI / 2, spread: 3 }],
  gem: [stars(14, SAFE, WARNING.rock)],
  rescue: [puffs(6, undefined, 9), stars(5, SAFE)],
};
const SHAKES: Partial<Record<DigEffect['type'], number>> = {
  hurt: 4,
  thump: 4,
  squash: 3,
  pop: 2,
  surface: 2,
  rescue: 2,
};
const CELEBRATION: GroundBurst = { ...chips(26, CONFETTI, 6), speed: 260, life: 1.4, gravity: 160 };
const CELEBRATION_PLACES = [0.2, 0.5, 0.8].flatMap((across) =>
  [0.2, 0.55].map((down) => ({ x: across * SIZE.width, y: down * SIZE.height })),
);
/** A gem that is taken leaps this many pixels as it fades, in this many seconds. */
const GEM_LEAP = { height: 26, life: 0.35 };
const CRUMBS_A_SECOND = 20;

export class Effects {
  readonly shake = new Shake();
  readonly #skin: Skin;
  readonly #particles = new Particles();
  readonly #popups = new Popups(SIZE.width);
  readonly #remains = new Pool<Point & { kind: Kind; fate: string; life: number }>(8);
  readonly #takenGems = new Pool<Point & { biome: Biome; life: number }>(4);

  constructor(skin: Skin) {
    this.#skin = skin;
  }

  react(event: DigEvent, state: Readonly<DigState>): void {
    if (isRunEvent(event)) {
      if (event.type === 'stageclear')
        for (const place of CELEBRATION_PLACES) this.#emit(CELEBRATION, place, state);
      return;
    }
    const { type } = event;
    const at = toPixels(event.at);
    if (type === 'points')
      return this.#popups.show(event.points, at.x, Math.max(20, at.y - 18), WARNING.rock);
    for (const spray of BURSTS[type]) this.#emit(spray, at, state);
    this.shake.kick(SHAKES[type] ?? 0);
    if (type === 'pop') this.#remains.add({ ...at, kind: event.kind, fate: 'pop', life: 0.35 });
    if (type === 'gem')
      this.#takenGems.add({ ...at, biome: lookOf(state.wave, this.#skin), life: GEM_LEAP.life });
    if (type === 'squash')
      this.#remains.add({ ...at, kind: event.kind, fate: 'crushed', life: 0.8 });
  }

  draw(context: CanvasRenderingContext2D, scene: Scene<DigState>): void {
    const { state, elapsed, time } = scene;
    const { moving, digging, facing } = state.digger;
    if (moving && digging && isDue(time - elapsed, time, CRUMBS_A_SECOND)) {
      const { x, y } = toPixels(diggerPosition(state.digger));
      this.#emit(chips(2, undefined, 3), { x: x + 15 * dx(facing), y: y + 15 * dy(facing) }, state);
    }
    this.#remains.play(elapsed, ({ kind, fate, life, x, y }, age) =>
      drawFigure(context, scene, kind, fate, DOWN, age / life, x, y),
    );
    this.#particles.draw(context, elapsed);
  }

  /** These go over everything else. */
  drawRewards(context: CanvasRenderingContext2D, scene: Scene<DigState>): void {
    const { elapsed } = scene;
    this.#takenGems.play(elapsed, ({ biome, life, x, y }, age) => {
      const share = age / life;
      context.globalAlpha = 1 - share ** 3;
      drawSprite(
        context,
        cutout(scene, 'gem', 22) ?? gem(biome, Math.floor(share * SHINE_FRAMES)),
        x,
        y - GEM_LEAP.height * Math.sqrt(share),
      );
    });
    context.globalAlpha = 1;
    this.#popups.draw(context, elapsed);
  }

  #emit(spray: GroundBurst, { x, y }: Point, { wave }: Readonly<DigState>): void {
    const colors =
      spray.colors ?? lookOf(wave, this.#skin).strata.map((color) => light(color, 0.2));
    this.#particles.emit({ ...spray, colors }, x, y);
  }
}
