/** The buttons that move the rig one way. Places are in the rules' units, unless they are tiles. */
import { DOWN, LEFT, RIGHT, UP } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { Input } from '../../../core/input.js';
import { drillBlocker } from '../sim/drill.js';
import { centreOf, tileAt, tileOf } from '../sim/ground.js';
import type { MinerState, Rig } from '../sim/state.js';
import { AIR } from '../sim/tiles.js';
import { TILE, TUNING } from '../sim/tuning.js';
import { wayHome } from '../sim/way-home.js';

export type State = Readonly<MinerState>;

/** The ticks in which a gap to a place is meant to close. */
const EASING = 10;

export const tileUnder = ({ x, y }: Point): Point => ({ x: tileOf(x), y: tileOf(y) });

export const isOpen = ({ ground }: State, column: number, row: number): boolean =>
  tileAt(ground, column, row) === AIR;

export function isTooHard({ ground, upgrades }: State, column: number, row: number): boolean {
  const tile = tileAt(ground, column, row);
  return tile !== AIR && drillBlocker(upgrades, tile, row) !== null;
}

/** Left or right, so as to come to rest at `x`. */
export function sideToward(rig: Rig, x: number): Input {
  const push = (x - rig.x) / EASING - rig.vx;
  return Math.abs(push) < 2 * TUNING.steering ? Input.None : push < 0 ? LEFT : RIGHT;
}

/** Thrust, so as to come to rest at `y`. */
export function thrustToward(rig: Rig, y: number): Input {
  const drop = y - rig.y;
  const braking = drop > 0 ? TUNING.thrust : TUNING.gravity;
  const speed = Math.min(Math.abs(drop) / EASING, Math.sqrt(braking * Math.abs(drop)));
  return rig.vy > Math.sign(drop) * speed ? UP : Input.None;
}

/** Keeps to its row where that has no floor. */
export function hover(state: State): Input {
  const { x, y } = tileUnder(state.rig);
  const needsThrust = !state.rig.onGround && isOpen(state, x, y + 1);
  return needsThrust ? thrustToward(state.rig, centreOf(x, y).y) : Input.None;
}

/** `side` is -1 or 1. The drill needs a floor, so before rock the rig does not hover. */
export function across(state: State, side: number): Input {
  const { x, y } = tileUnder(state.rig);
  return (side < 0 ? LEFT : RIGHT) | (isOpen(state, x + side, y) ? hover(state) : Input.None);
}

/** The next tile on the way up. The rig cannot drill upward, so that way follows the tunnels. */
export function tileAbove(state: State): Point {
  const { x, y } = tileUnder(state.rig);
  return wayHome(state)[1] ?? { x, y: y - 1 };
}

export function climb(state: State): Input {
  const [here, next] = [tileUnder(state.rig), tileAbove(state)];
  if (next.x !== here.x) return across(state, next.x - here.x);
  return next.y > here.y ? DOWN : UP | sideToward(state.rig, centreOf(here.x, here.y).x);
}

/** Up if need be, then across, then down. It gives nothing once the rig is there, or can get no nearer. */
export function towardTile(state: State, goal: Point): Input | undefined {
  const { rig } = state;
  const { x, y } = tileUnder(rig);
  if (y > goal.y) return climb(state);
  const isAbove = y < goal.y;
  if (x === goal.x) {
    if (isAbove && goal.y >= 0) return DOWN;
    const middle = centreOf(x, y).x;
    if (isAbove) return sideToward(rig, middle) | thrustToward(rig, 0);
    return Math.abs(middle - rig.x) > TILE / 4 ? sideToward(rig, middle) : undefined;
  }
  const side = Math.sign(goal.x - x);
  if (goal.y < 0 && isAbove) return across(state, side) | thrustToward(rig, 0);
  // The camp's foundations lie between the surface and what is under them.
  const isBarred = isTooHard(state, x + side, y) || (y < 0 && isTooHard(state, goal.x, 0));
  if (isAbove && isBarred && !isTooHard(state, x, y + 1)) return DOWN;
  const lacksFloor = !isOpen(state, x + side, y) && isOpen(state, x, y + 1);
  return lacksFloor && !isAbove ? undefined : across(state, side);
}
