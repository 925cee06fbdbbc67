/** All that moves by real time alone: particles, flying ore, takings, shake and squash. */
import { dx } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { lerp } from '../../../core/math.js';
import { isRunEvent } from '../../../core/sim.js';
import { light, shade, type Color } from '../../../graphics/color.js';
import { Particles } from '../../../graphics/particles.js';
import { Pool } from '../../../graphics/pool.js';
import { Popups } from '../../../graphics/popups.js';
import { isDue } from '../../../graphics/animation.js';
import { Shake } from '../../../graphics/shake.js';
import { cutout } from '../../../graphics/skin.js';
import { drawSprite, type Sprite } from '../../../graphics/sprite.js';
import type { Scene } from '../../../graphics/renderer.js';
import type { MinerEvent } from '../sim/effects.js';
import { layerAt } from '../sim/ground.js';
import { fullHull, heatOf } from '../sim/readings.js';
import type { MinerState } from '../sim/state.js';
import { isOre, STONE, TILES, AIR, tileNamed } from '../sim/tiles.js';
import { GOLD, RED, spriteOf, STEEL, WHITE } from './art/colors.js';
import { ORE_SIZE, oreColor, oreSprite } from './art/ores.js';
import { COIN, FUEL_CAN, WRENCH } from './art/props.js';
import { WHEEL } from './art/rig.js';
import { CHIMNEY } from './camp.js';
import { placeOf, SIZE, TILE } from './layout.js';
import type { Palette } from './palette.js';
import {
  CRUMBS,
  EMBER,
  REACTIONS,
  SMOKE,
  STEAM,
  WRECK_BURSTS,
  type GroundBurst,
} from './bursts.js';

/** A thing in the air. With no sideways `speed` it homes in on the rig. */
interface Token extends Point {
  sprite: Sprite;
  life: number;
  speed?: number;
  /** The ore, for which a skin may have a picture. */
  role: string;
}

/** Squash lost each second. */
const REBOUND = 1.1;

export class Effects {
  readonly shake = new Shake();
  /** How flat to draw the rig. */
  squash = 0;
  readonly #palette: Palette;
  readonly #particles = new Particles();
  readonly #popups = new Popups();
  readonly #tokens = new Pool<Token>(16);

  constructor(palette: Palette) {
    this.#palette = palette;
  }

  react(event: MinerEvent, state: Readonly<MinerState>): void {
    if (isRunEvent(event)) return;
    const { type, at } = event;
    const { sprays, shake = 0, squash = this.squash, drop = 0 } = REACTIONS[type];
    const rig = placeOf(state.rig);
    // A tile that holds throws its chips from where the bit meets it.
    const reach = type === 'strike' || type === 'locked' ? 0.55 : 1;
    const x = lerp(rig.x, at.x * TILE, reach);
    const y = lerp(rig.y, at.y * TILE, reach);
    const color = this.#colorOf(
      type === 'strike' || type === 'break' ? tileNamed(event.tile) : AIR,
      at.y,
    );
    const colors = [light(color, 0.15), light(color, 0.35), shade(color, 0.15)];
    const cause = type === 'wreck' && state.deathCause;
    for (const spray of cause ? WRECK_BURSTS[cause] : sprays)
      this.#particles.emit({ colors, ...spray }, x, y + drop);
    this.shake.kick(shake);
    this.squash = squash;

    const toss = (sprite: Sprite, speed?: number, life = 0.7): void =>
      this.#tokens.add({
        x,
        y,
        sprite,
        speed,
        life,
        role: type === 'collect' || type === 'discard' ? event.ore : '',
      });
    if (type === 'collect') {
      const ore = tileNamed(event.ore);
      toss(oreSprite(ore), undefined, 0.45);
      this.#popups.show(TILES[ore].price, rig.x, rig.y - 22, WHITE);
    }
    if (cause === 'fall')
      for (const speed of [-60, -25, 45]) toss(spriteOf(WHEEL, STEEL), speed, 1);
    if (type === 'discard') toss(oreSprite(tileNamed(event.ore)), -50 * dx(state.rig.facing));
    if (type === 'refuel') toss(spriteOf(FUEL_CAN, RED), undefined, 0.6);
    if (type === 'buy') toss(spriteOf(WRENCH, STEEL));
    if (type === 'dent') this.#popups.show(-event.hullLost, x, y - 16, RED);
    if (type === 'sell') {
      for (let coin = -3; coin < 4; coin++)
        toss(spriteOf(COIN, GOLD), coin * 26, 0.85 - (coin & 1) / 4);
      this.#popups.show(event.dollars, x, y - 58, GOLD, 1.8);
    }
  }

  /** Draws what goes behind the rig, which is at `rig`. */
  drawParticles(
    context: CanvasRenderingContext2D,
    scene: Scene<MinerState>,
    rig: Point,
    isSputtering: boolean,
  ): void {
    const { state, time, elapsed } = scene;
    const trail = (rate: number, spray: GroundBurst, x: number, y: number): void => {
      if (isDue(time - elapsed, time, rate))
        this.#particles.emit(
          { colors: [light(this.#colorOf(AIR, y / TILE), 0.3)], ...spray },
          x,
          y,
        );
    };
    const { facing, vx, thrusting, drilling } = state.rig;
    const isBattered = state.hull < fullHull(state) / 3;
    const exhaust = isSputtering || isBattered ? SMOKE : STEAM;
    trail(
      vx || drilling || exhaust === SMOKE ? 7 : 1.5,
      exhaust,
      rig.x - 11 * dx(facing),
      rig.y - 2,
    );
    if (rig.y < SIZE.height) trail(2, { ...STEAM, size: 5, life: 2 }, CHIMNEY.x, CHIMNEY.y);
    if (thrusting || state.won) trail(25, { ...EMBER, gravity: 260 }, rig.x, rig.y + 16);
    if (drilling)
      trail(
        22,
        { ...CRUMBS, count: 1 },
        rig.x + 11 * dx(drilling),
        rig.y + (dx(drilling) ? 2 : 11),
      );
    if (heatOf(state)) trail(14, { ...EMBER, speed: 90 }, rig.x, rig.y - 4);
    this.squash -= Math.sign(this.squash) * Math.min(Math.abs(this.squash), REBOUND * elapsed);
    this.#particles.draw(context, elapsed);
  }

  /** Draws what goes in front of it. */
  drawTokens(context: CanvasRenderingContext2D, scene: Scene<MinerState>, rig: Point): void {
    const { elapsed } = scene;
    this.#tokens.play(elapsed, ({ x, y, life, speed, ...token }, age) => {
      const sprite = cutout(scene, token.role, ORE_SIZE) ?? token.sprite;
      const share = age / life;
      const hop = 160 * life * share * (1 - share);
      context.globalAlpha = Math.min(1, 5 * (1 - share));
      if (speed === undefined)
        drawSprite(context, sprite, lerp(x, rig.x, share), lerp(y, rig.y, share) - hop);
      else drawSprite(context, sprite, x + speed * age, y - hop);
    });
    context.globalAlpha = 1;
    this.#popups.draw(context, elapsed);
  }

  #colorOf(tile: number, row: number): Color {
    const { dirt, stone } = this.#palette.rocks[layerAt(row)];
    return isOre(tile) ? oreColor(tile) : tile === STONE ? stone : dirt;
  }
}
