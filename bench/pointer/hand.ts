/** A simulated person's hand: it acts late, aims badly, and has only pointer events. */
import type { Point } from '../../src/core/game.js';
import { Input } from '../../src/core/input.js';
import { below, fraction, randomFrom, type Random } from '../../src/core/random.js';
import { advance, type AnyEffect, type RunState, type SimRules } from '../../src/core/sim.js';
import { seconds } from '../../src/core/time.js';
import type { Size } from '../../src/graphics/renderer.js';
import { PointerControl, type PointerReport, type Steering } from '../../src/input/pointer.js';

/** From seeing something to the press. */
const REACTION = seconds(0.25);
const GIVE_UP = seconds(300);
/** In CSS pixels: the board's width, and the standard deviation of the aim along each axis. */
const MOUSE = { width: 560, error: 7 };
const FINGER = { width: 370, error: 7 };

/** Looks at the board and at the mark on it, and gives the place to click, in art pixels. */
export type Player<View> = (view: View, mark: Point | undefined) => Point | undefined;

export interface PointerGame<State extends RunState, View, Effect extends AnyEffect> {
  sim: SimRules<State, View, Effect>;
  size: Size;
  createSteering(): Steering<State>;
  player: Player<View>;
}

export function normal(random: Random): number {
  const radius = Math.sqrt(-2 * Math.log(1 - fraction(random)));
  return radius * Math.cos(2 * Math.PI * fraction(random));
}

/** Makes one click or tap at a time, so at most three a second. */
class Hand {
  readonly #random: Random;
  readonly #isTouch: boolean;
  readonly #pixel: number;
  readonly #error: number;
  #planned: { tick: number; report: PointerReport }[] = [];

  constructor(seed: string, size: Size, isTouch: boolean) {
    const { width, error } = isTouch ? FINGER : MOUSE;
    this.#random = randomFrom(seed, 'hand');
    this.#isTouch = isTouch;
    this.#pixel = size.width / width;
    this.#error = error * this.#pixel;
  }

  get isFree(): boolean {
    return this.#planned.length === 0;
  }

  click({ x, y }: Point, now: number): void {
    const miss = (): number => normal(this.#random) * this.#error;
    const report = {
      at: { x: x + miss(), y: y + miss() },
      isTouch: this.#isTouch,
      pixel: this.#pixel,
    };
    const down = now + REACTION;
    this.#planned = [
      { tick: down, report: { ...report, type: 'down' } },
      { tick: down + 4 + below(this.#random, 4), report: { ...report, type: 'up' } },
    ];
  }

  reportAt(tick: number): PointerReport | undefined {
    return this.#planned[0]?.tick === tick ? this.#planned.shift()!.report : undefined;
  }
}

/** A player for one run: it gives the input for each tick. */
export function clicker<State extends RunState, View, Effect extends AnyEffect>(
  { sim, size, createSteering, player }: PointerGame<State, View, Effect>,
  seed: string,
  isTouch: boolean,
): (state: State) => Input {
  const control = new PointerControl(createSteering());
  const hand = new Hand(seed, size, isTouch);
  return (state) => {
    const place = hand.isFree && player(sim.observe(state), control.target);
    if (place) hand.click(place, state.tick);
    const report = hand.reportAt(state.tick);
    if (report) control.report(report);
    return control.next({ state, size }, Input.None);
  };
}

function clearsFirstStage<State extends RunState, View, Effect extends AnyEffect>(
  game: PointerGame<State, View, Effect>,
  seed: string,
  isTouch: boolean,
): boolean {
  const state = game.sim.start({ seed, pace: 'standard', startStage: 1 });
  const act = clicker(game, seed, isTouch);
  while (!state.over && state.stage === 1 && state.tick < GIVE_UP)
    advance(game.sim, state, act(state), []);
  return state.stage > 1;
}

/** On how many of the first `seeds` seeds the player clears the first stage. */
export function countClears<State extends RunState, View, Effect extends AnyEffect>(
  game: PointerGame<State, View, Effect>,
  seeds: number,
  isTouch: boolean,
): number {
  const names = Array.from({ length: seeds }, (_, index) => `pointer-${index}`);
  return names.filter((seed) => clearsFirstStage(game, seed, isTouch)).length;
}

export const stepsBetween = (a: Point, b: Point): number =>
  Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** The item with the lowest cost. */
export function best<Item>(items: readonly Item[], cost: (item: Item) => number): Item | undefined {
  return [...items].sort((a, b) => cost(a) - cost(b))[0];
}
