/** What a held pointer asks of the rig. */
import {
  DOWN,
  dx,
  isHorizontal,
  LEFT,
  RIGHT,
  UP,
  type Direction,
} from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import type { Input } from '../../../core/input.js';
import { TILE, TUNING } from '../sim/tuning.js';
import {
  across,
  climb,
  hover,
  isTooHard,
  sideToward,
  thrustToward,
  tileAbove,
  tileUnder,
  type State,
} from './moves.js';

/** How far from the rig's centre the pointer sets it going, and how near it stops it. */
const [START, STOP] = [0.65 * TILE, 0.45 * TILE];
/** A cut heals when the drill turns, so another direction must win by this factor. */
const TURN = 1.35;
/** A pointer lower than this means the ground. Hovering just above the pad would sell nothing. */
const SKY = -1.5 * TILE;

export interface Move {
  input: Input;
  direction: Direction | 0;
  /** The tile to mark. */
  tile?: Point;
}

function directionOf({ x, y }: Point, last: Direction | 0): Direction | 0 {
  if (Math.max(Math.abs(x), Math.abs(y)) < (last ? STOP : START)) return 0;
  const bias = !last ? 1 : isHorizontal(last) ? TURN : 1 / TURN;
  if (Math.abs(x) * bias > Math.abs(y)) return x < 0 ? LEFT : RIGHT;
  return y < 0 ? UP : DOWN;
}

/** `at` is in the rules' units, and `last` is the direction of the tick before. */
export function follow(state: State, at: Point, last: Direction | 0): Move {
  const { rig } = state;
  const here = tileUnder(rig);
  const offset = { x: at.x - rig.x, y: at.y - rig.y };
  const direction = directionOf(offset, last);
  const isInSky = !rig.onGround && rig.y < -TUNING.halfHeight;

  if (here.y < 0 && at.y < SKY && (isInSky || direction === UP)) {
    const input = sideToward(rig, at.x) | thrustToward(rig, at.y);
    return { input, direction: UP, tile: tileUnder(at) };
  }
  if (here.y < -1) {
    const input = sideToward(rig, at.x) | thrustToward(rig, Math.max(at.y, 0));
    return { input, direction, tile: { x: tileUnder(at).x, y: -1 } };
  }
  if (direction === 0 || (direction === UP && here.y < 0))
    return { input: hover(state), direction: 0 };
  if (direction === UP) return { input: climb(state), direction, tile: tileAbove(state) };

  // The picture moves as the shop closes, which leaves a pointer that was beside the rig below it.
  const isOnCamp = here.y < 0 && isTooHard(state, here.x, 0);
  const side = isOnCamp && Math.abs(offset.x) > START ? Math.sign(offset.x) : dx(direction);
  if (side === 0) return { input: DOWN, direction, tile: { x: here.x, y: here.y + 1 } };
  const tile = { x: here.x + side, y: here.y };
  return { input: across(state, side), direction: side < 0 ? LEFT : RIGHT, tile };
}
