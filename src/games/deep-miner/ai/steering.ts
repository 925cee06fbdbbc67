/** The buttons that take the rig along a route of cells. */
import { DOWN, LEFT, RIGHT, UP } from '../../../core/direction.js';
import { Input } from '../../../core/input.js';
import { centreOf } from '../sim/ground.js';
import type { MinerState } from '../sim/state.js';
import { AIR } from '../sim/tiles.js';
import { COLUMNS, TUNING } from '../sim/tuning.js';
import { columnOf, rowOf, tileIn } from './map.js';

const { gravity, thrust, steering, safeLanding } = TUNING;
const SOFT_LANDING = safeLanding - 2 * thrust;
/** Tiles, enough to brake from the fastest fall. */
const LOOK_AHEAD = 5;
/** The ticks in which it means to close a gap to the middle of a shaft or a tunnel. */
const EASING = 6;

/** `index` is the rig's place in the route. */
export function steer({ rig, ground }: MinerState, route: readonly number[], index: number): Input {
  const isOpen = (cell: number): boolean => tileIn(ground, cell) === AIR;
  const here = route[index];
  const step = (route[index + 1] ?? here) - here;
  // The last cell before the route turns, or meets rock.
  let end = here;
  for (let i = 1; i <= LOOK_AHEAD && route[index + i] === end + step && isOpen(end + step); i++) {
    end += step;
  }
  const goal = centreOf(columnOf(end), rowOf(end));
  const drop = goal.y - rig.y;
  const hasFloor = !isOpen(end + COLUMNS);

  if (step === -COLUMNS) {
    const wouldCoastThere = rig.vy < 0 && rig.vy * rig.vy > -2 * gravity * drop;
    const push = (goal.x - rig.x) / EASING - rig.vx;
    const side = Math.abs(push) < 2 * steering ? Input.None : push < 0 ? LEFT : RIGHT;
    return side | (wouldCoastThere ? Input.None : UP);
  }
  if (step === COLUMNS) {
    const arrival = hasFloor ? SOFT_LANDING : 0;
    const room = Math.max(drop - rig.vy, 0);
    const mustBrake = rig.vy > 0 && rig.vy * rig.vy > arrival * arrival + 2 * thrust * room;
    return mustBrake ? UP : DOWN;
  }
  const side = step === 0 ? Input.None : step < 0 ? LEFT : RIGHT;
  const isOverGap =
    isOpen(here + COLUMNS) || (isOpen(here + step) && isOpen(here + step + COLUMNS));
  const isSinking = isOverGap && !rig.onGround && rig.vy * EASING > drop;
  return side | (isSinking || rig.vy > SOFT_LANDING ? UP : Input.None);
}
