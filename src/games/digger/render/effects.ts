/** All that moves by real time alone: particles, rings, points and shake. */
import { dx, dy } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { isRunEvent } from '../../../core/sim.js';
import { light, type Color } from '../../../graphics/color.js';
import { memo } from '../../../graphics/memo.js';
import { noise } from '../../../graphics/noise.js';
import { Particles } from '../../../graphics/particles.js';
import { Pool } from '../../../graphics/pool.js';
import { Popups } from '../../../graphics/popups.js';
import { isDue } from '../../../graphics/animation.js';
import { Shake } from '../../../graphics/shake.js';
import type { Scene } from '../../../graphics/renderer.js';
import type { DiggerEffect, DiggerEvent, Prize } from '../sim/effects.js';
import { cellBehind } from '../sim/space.js';
import type { Digger, DiggerState, Monster } from '../sim/state.js';
import { TUNING } from '../sim/tuning.js';
import { LOOKS } from './art/looks.js';
import { CRUMBS, EMBERS, EXHAUST, STARDUST } from './bursts.js';
import { Corpses } from './corpses.js';
import { placeOfWreck } from './death.js';
import { centreOf, FIELD, isNear, placeOf, SIZE, TILE } from './layout.js';
import type { Palette, Theme } from './palette.js';
import {
  blowUp,
  CHEER,
  emeraldReaction,
  FIREWORKS,
  POINTS,
  REACTIONS,
  drawRing,
  type Reaction,
  type Ring,
} from './reactions.js';
import { drawNewLife, NEW_LIFE_SECONDS } from './rewards.js';

/** Seconds for which a landed bag rebounds, and the drill judders after a bite of dirt. */
const REBOUND = 0.25;
const JUDDER = 0.15;
/** Trails puff this many times a second. */
const RATE = { embers: 50, stardust: 30, exhaust: 7, idling: 1.5, chewing: 8, fireworks: 6 };
const MOST_RINGS = 8;

const dirtColors = memo(({ strata }: Theme): Color[] =>
  strata.map((color, index) => light(color, 0.09 * index + 0.15)),
);

export class Effects {
  readonly shake = new Shake();
  readonly #palette: Palette;
  readonly #particles = new Particles();
  readonly #popups = new Popups(SIZE.width);
  readonly #corpses = new Corpses();
  readonly #rings = new Pool<Ring & Point>(MOST_RINGS);
  readonly #newLives = new Pool<Point & { life: number }>(1);
  /** Seconds of real time that have passed, and the moments on that clock when things happened. */
  #clock = 0;
  #dugAt = -Infinity;
  #landing = { bag: -1, at: 0 };

  constructor(palette: Palette) {
    this.#palette = palette;
  }

  get isDigging(): boolean {
    return this.#clock - this.#dugAt < JUDDER;
  }

  /** How flat to draw a bag: above 0 only just after it lands. */
  squashOf(bag: number): number {
    if (bag !== this.#landing.bag) return 0;
    return 0.4 * Math.max(0, 1 - (this.#clock - this.#landing.at) / REBOUND);
  }

  react(event: DiggerEvent, state: Readonly<DiggerState>): void {
    if (!isRunEvent(event)) return this.#applyReaction(event, state);
    if (event.type !== 'stageclear') return;
    this.#play(CHEER, placeOf(state.digger), state);
    for (const monster of state.monsters) this.#corpses.add(placeOf(monster), 'shot');
  }

  blowUpWreck({ state, look = 0 }: Scene<DiggerState>): void {
    this.#play(blowUp(LOOKS[look]), placeOfWreck(state), state);
  }

  draw(context: CanvasRenderingContext2D, scene: Scene<DiggerState>): void {
    const { state, elapsed, reducedMotion } = scene;
    this.#leaveTrails(state, elapsed);
    this.#clock += elapsed;
    this.#corpses.draw(context, scene);
    this.#rings.play(elapsed, (ring, age) => {
      if (!reducedMotion) drawRing(context, ring, age);
    });
    this.#particles.draw(context, elapsed);
  }

  drawRewards(context: CanvasRenderingContext2D, elapsed: number): void {
    this.#popups.draw(context, elapsed);
    this.#newLives.play(elapsed, (at, age) => drawNewLife(context, at, age));
  }

  #applyReaction(effect: DiggerEffect, state: Readonly<DiggerState>): void {
    const { type } = effect;
    const at = centreOf(effect.at);
    const { sparkles } = this.#palette;
    const isEmerald = type === 'emerald' || type === 'streak';
    const reaction = isEmerald ? emeraldReaction(type, sparkles) : REACTIONS[type];
    if (reaction) this.#play(reaction, at, state);

    if (type === 'dig') {
      this.#dugAt = this.#clock;
      this.#sprayCrumbs(state.digger, state);
    } else if (type === 'emerald') {
      // The last of a streak makes way for the streak's own points.
      if (effect.placeInStreak < TUNING.streakLength - 1)
        this.#popups.show(effect.points, at.x, at.y - 6, sparkles[1], 0.5);
    } else if (type === 'streak' || type === 'gold' || type === 'cherry') {
      this.#showPoints(effect, at);
    } else if (type === 'land' || type === 'break') {
      const bag = state.bags.find((each) => isNear(placeOf(each), at));
      if (bag) this.#landing = { bag: bag.id, at: this.#clock };
    } else if (type === 'shot' || type === 'crush' || type === 'eat') {
      this.#showPoints(effect, at);
      this.#corpses.add(at, type);
    } else if (type === 'extra-life') {
      this.#newLives.add({ ...at, life: NEW_LIFE_SECONDS });
    }
  }

  #showPoints({ type, points }: Prize, { x, y }: Point): void {
    this.#popups.show(
      points,
      x,
      Math.max(FIELD.top, y - 12),
      POINTS[type] ?? this.#palette.sparkles[1],
    );
  }

  #play(reaction: Reaction, at: Point, state: Readonly<DiggerState>): void {
    const { bursts, rings = [], drop = 0, shake = 0 } = reaction;
    const colors = dirtColors(this.#palette.themes[state.map]);
    for (const burst of bursts) this.#particles.emit({ colors, ...burst }, at.x, at.y + drop);
    for (const ring of rings) this.#rings.add({ ...ring, ...at });
    this.shake.kick(shake);
  }

  /** Dirt flies back from both sides of a drill or a jaw, clear of the face. */
  #sprayCrumbs(body: Digger | Monster, state: Readonly<DiggerState>): void {
    const at = placeOf(body);
    const ahead = Math.atan2(dy(body.facing), dx(body.facing));
    for (const side of [-1, 1]) {
      const flank = ahead + side * 0.7;
      const from = { x: at.x + 11 * Math.cos(flank), y: at.y + 11 * Math.sin(flank) };
      this.#play({ bursts: [{ ...CRUMBS, angle: ahead + side * 2.2, spread: 1.2 }] }, from, state);
    }
  }

  #leaveTrails(state: Readonly<DiggerState>, elapsed: number): void {
    const { phase, digger, fireball } = state;
    const puffsNow = (rate: number): boolean => isDue(this.#clock, this.#clock + elapsed, rate);
    if (phase === 'dying') return;
    if (phase === 'cleared' && puffsNow(RATE.fireworks)) this.#launchFirework(state);
    if (fireball && puffsNow(RATE.embers))
      this.#play({ bursts: [EMBERS] }, placeOf(fireball), state);
    if (phase === 'playing' && puffsNow(RATE.chewing)) {
      for (const monster of state.monsters)
        if (isChewing(state, monster)) this.#sprayCrumbs(monster, state);
    }

    const { x, y } = placeOf(digger);
    const [tailX, tailY] = [x - (TILE / 2) * dx(digger.facing), y - (TILE / 2) * dy(digger.facing)];
    if (state.bonusTicks > 0) {
      if (puffsNow(RATE.stardust)) this.#particles.emit(STARDUST, tailX, tailY);
    } else if (puffsNow(digger.moving ? RATE.exhaust : RATE.idling)) {
      this.#particles.emit(EXHAUST, tailX, tailY - 2);
    }
  }

  /** Left and right take turns, which keeps the middle clear for the banner. */
  #launchFirework(state: Readonly<DiggerState>): void {
    if (state.phaseTicks < TUNING.pause.cleared / 3) return;
    const count = Math.round(this.#clock * RATE.fireworks);
    const aside = (count % 2 ? 1 : -1) * (0.15 + 0.25 * noise(count, 0));
    const at = { x: SIZE.width * (0.5 + aside), y: SIZE.height * (0.2 + 0.6 * noise(count, 1)) };
    this.#play(FIREWORKS[count % FIREWORKS.length], at, state);
  }
}

function isChewing({ tunnels }: Readonly<DiggerState>, monster: Monster): boolean {
  const { kind, facing } = monster;
  return kind === 'hobbin' && !(tunnels[cellBehind(monster, facing)] & facing);
}
