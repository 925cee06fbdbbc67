/** All that moves by real time alone: particles, points, shake, and monsters' last moments. */
import { dx, dy, RIGHT } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { isRunEvent, type Effect, type SimEvent } from '../../../core/sim.js';
import { light, type Color } from '../../../graphics/color.js';
import { memo } from '../../../graphics/memo.js';
import { Particles } from '../../../graphics/particles.js';
import { Pool } from '../../../graphics/pool.js';
import { Popups } from '../../../graphics/popups.js';
import { Shake } from '../../../graphics/shake.js';
import { drawSprite } from '../../../graphics/sprite.js';
import type { Scene } from '../../../graphics/view.js';
import type { DiggerEffect } from '../sim/effects.js';
import type { DiggerState, MonsterKind } from '../sim/state.js';
import { TUNING } from '../sim/tuning.js';
import { EMERALD } from './art/ink.js';
import { monsterSprite } from './art/monsters.js';
import { PLACES } from './art/places.js';
import { BLOW_UP, CHEER, CRUMBS, EMBERS, EXHAUST, REACTIONS, type Reaction } from './bursts.js';
import { centreOf, FIELD, placeOf, SIZE, TILE } from './layout.js';

interface Corpse extends Point {
  kind: MonsterKind;
  fate: string;
  life: number;
}

/** Seconds for which a landed bag rebounds, and the drill judders after a bite of dirt. */
const REBOUND = 0.25;
const JUDDER = 0.15;
/** Trails puff this many times a second. */
const EMBER_RATE = 50;
const EXHAUST_RATE = 7;

const isNear = (one: Point, other: Point): boolean =>
  Math.abs(one.x - other.x) + Math.abs(one.y - other.y) < TILE / 2;

const dirtColors = memo((map: number): Color[] =>
  PLACES[map].strata.map((color, index) => light(color, 0.09 * index + 0.15)),
);

export class Effects {
  readonly shake = new Shake();
  readonly #particles = new Particles();
  readonly #popups = new Popups(SIZE.width);
  readonly #corpses = new Pool<Corpse>(6);
  /** Seconds of real time that have passed, and the moments on that clock when things happened. */
  #clock = 0;
  #dugAt = -Infinity;
  #landing = { bag: -1, at: 0 };
  /** Where hobbins stood on the last frame, because a killed monster has left the state. */
  #hobbins: Point[] = [];

  get isDigging(): boolean {
    return this.#clock - this.#dugAt < JUDDER;
  }

  /** How flat to draw a bag: above 0 only just after it lands. */
  squashOf(bag: number): number {
    if (bag !== this.#landing.bag) return 0;
    return 0.4 * Math.max(0, 1 - (this.#clock - this.#landing.at) / REBOUND);
  }

  react(event: SimEvent, state: Readonly<DiggerState>): void {
    if (!isRunEvent(event)) this.#answer(event as Effect<DiggerEffect>, state);
    else if (event.type === 'stageclear') this.#play(CHEER, placeOf(state.digger), state);
  }

  blowUpWreck(state: Readonly<DiggerState>): void {
    this.#play(BLOW_UP, placeOf(state.digger), state);
  }

  draw(context: CanvasRenderingContext2D, { state, elapsed }: Scene<DiggerState>): void {
    this.#leaveTrails(state, elapsed);
    this.#clock += elapsed;
    this.#hobbins = state.monsters
      .filter(({ kind }) => kind === 'hobbin')
      .map((monster) => placeOf(monster));
    this.#corpses.play(elapsed, (corpse, age) => drawCorpse(context, corpse, age));
    this.#particles.draw(context, elapsed);
  }

  drawPoints(context: CanvasRenderingContext2D, elapsed: number): void {
    this.#popups.draw(context, elapsed);
  }

  #answer(effect: Effect<DiggerEffect>, state: Readonly<DiggerState>): void {
    const { type, value } = effect;
    const at = centreOf(effect);
    const reaction = REACTIONS[type];
    if (reaction) this.#play(reaction, at, state);
    if (reaction?.points)
      this.#popups.show(value, at.x, Math.max(FIELD.top, at.y - 12), reaction.points);

    if (type === 'dig') {
      this.#dugAt = this.#clock;
      this.#sprayCrumbs(at, state);
    } else if (type === 'emerald' && value < TUNING.streakLength - 1) {
      // The last of a streak makes way for the streak's own points.
      this.#popups.show(TUNING.points.emerald, at.x, at.y - 6, EMERALD[3], 0.5);
    } else if (type === 'land' || type === 'break') {
      const bag = state.bags.find((each) => isNear(placeOf(each), at));
      if (bag) this.#landing = { bag: bag.id, at: this.#clock };
    } else if (type === 'shot' || type === 'crush' || type === 'eat') {
      const kind = this.#hobbins.some((hobbin) => isNear(hobbin, at)) ? 'hobbin' : 'nobbin';
      this.#corpses.add({ ...at, kind, fate: type, life: 0.7 });
    }
  }

  #play({ bursts, drop = 0, shake = 0 }: Reaction, at: Point, state: Readonly<DiggerState>): void {
    const colors = dirtColors(state.map);
    for (const burst of bursts) this.#particles.emit({ colors, ...burst }, at.x, at.y + drop);
    this.shake.kick(shake);
  }

  /** Dirt flies back from both sides of the drill, clear of the digger's face. */
  #sprayCrumbs(at: Point, state: Readonly<DiggerState>): void {
    const { facing } = state.digger;
    const ahead = Math.atan2(dy(facing), dx(facing));
    for (const side of [-1, 1]) {
      const flank = ahead + side * 0.7;
      const from = { x: at.x + 11 * Math.cos(flank), y: at.y + 11 * Math.sin(flank) };
      this.#play({ bursts: [{ ...CRUMBS, angle: ahead + side * 2.2, spread: 1.2 }] }, from, state);
    }
  }

  #leaveTrails(state: Readonly<DiggerState>, elapsed: number): void {
    const isDue = (rate: number): boolean =>
      Math.floor((this.#clock + elapsed) * rate) > Math.floor(this.#clock * rate);
    if (state.fireball && isDue(EMBER_RATE))
      this.#play({ bursts: [EMBERS] }, placeOf(state.fireball), state);
    const { facing, moving } = state.digger;
    if (state.phase === 'dying' || !isDue(moving ? EXHAUST_RATE : 1.5)) return;
    const { x, y } = placeOf(state.digger);
    this.#particles.emit(EXHAUST, x - 12 * dx(facing), y - 12 * dy(facing) - 2);
  }
}

/** A crushed monster is left flat; any other is tossed into the air. */
function drawCorpse(
  context: CanvasRenderingContext2D,
  { x, y, kind, fate, life }: Corpse,
  age: number,
): void {
  const sprite = monsterSprite(kind, fate === 'eat' ? 'frightened' : kind, 'dead', RIGHT, 0);
  context.globalAlpha = Math.min(1, 3 * (1 - age / life));
  if (fate === 'crush') drawSprite(context, sprite, x, y, Math.min(0.7, 0.3 + 4 * age));
  else drawSprite(context, sprite, x, y - 90 * age + 190 * age * age);
  context.globalAlpha = 1;
}
