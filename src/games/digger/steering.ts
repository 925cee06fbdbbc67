import { isHorizontal, UP, type Direction } from '../../core/direction.js';
import type { Point } from '../../core/game.js';
import { Input } from '../../core/input.js';
import {
  GridSteering,
  directionBetween,
  gapBetween,
  type SteeringGrid,
} from '../../input/grid-steering.js';
import type { Board } from '../../input/pointer.js';
import { FIELD, TILE } from './render/layout.js';
import { bagInTheWay, canPush } from './sim/bags.js';
import { canFire, fly } from './sim/fireball.js';
import {
  cellAhead,
  cellBehind,
  centerOf,
  inCells,
  pastLine,
  distanceAhead,
  distanceAside,
} from './sim/space.js';
import type { DiggerState, Monster } from './sim/state.js';
import { CELL, COLUMNS, ROWS, TUNING } from './sim/tuning.js';

/** In cells: how near a press must be. A monster moves on while a person reaches for it. */
const [ON_DIGGER, ON_MONSTER] = [0.6, 1];

const GRID: SteeringGrid<DiggerState> = {
  first: { x: 0, y: 0 },
  last: { x: COLUMNS - 1, y: ROWS - 1 },
  fromPixels: ({ x, y }) => ({ x: (x - FIELD.left) / TILE - 0.5, y: (y - FIELD.top) / TILE - 0.5 }),
  heroOf: ({ digger }) => inCells(digger),
  isBlocked(state, { x, y }, way) {
    const bag = bagInTheWay(state, bodyAt(state, { x: x * CELL, y: y * CELL }), way);
    return bag !== null && !(isHorizontal(way) && canPush(state, bag, way));
  },
  pushes: UP,
};

/** A copy of the digger at another place. Whole numbers keep the rules fast: see `xOf`. */
function bodyAt({ digger }: DiggerState, { x, y }: Point): DiggerState['digger'] {
  const { id, facing, moving, rechargeTicks } = digger;
  return { id, x: x | 0, y: y | 0, facing, moving, rechargeTicks };
}

/** Where the digger will be once it faces this way: a turn is taken on a grid line. */
function placeFacing({ digger }: DiggerState, way: Direction): Point {
  if (isHorizontal(way) === isHorizontal(digger.facing)) return digger;
  const isJustPast = pastLine(digger, digger.facing) <= TUNING.lateTurn;
  return centerOf((isJustPast ? cellBehind : cellAhead)(digger, digger.facing));
}

/** The direction of a monster that is in line with the digger, along an open tunnel. */
function lineTo(state: DiggerState, monster: Monster): Direction | undefined {
  const facing = directionBetween(state.digger, monster);
  const { x, y } = bodyAt(state, placeFacing(state, facing));
  const shot = { id: 0, x, y, facing };
  const length = distanceAhead(shot, facing, monster) - TUNING.grab;
  return distanceAside(shot, facing, monster) < CELL && fly(state, shot, length)
    ? facing
    : undefined;
}

/** A press on a monster in line fires that way, and a click on the digger fires straight ahead. */
export class DiggerSteering extends GridSteering<DiggerState> {
  /** It fires when let go, since this may also be the start of a drag. */
  #isOnDigger = false;
  #shot: Direction | 'ahead' | undefined;

  constructor() {
    super(GRID);
  }

  override press(at: Point, board: Board<DiggerState>): void {
    const { state } = board;
    const place = GRID.fromPixels(at);
    const gapTo = (body: Point): number => gapBetween(place, inCells(body));
    // In bonus mode, a monster is something to drive at.
    const [line] = (state.bonusTicks > 0 ? [] : state.monsters)
      .filter((monster) => gapTo(monster) < Math.min(ON_MONSTER, gapTo(state.digger)))
      .flatMap((monster) => lineTo(state, monster) ?? []);
    this.#shot = line;
    this.#isOnDigger = !line && gapTo(state.digger) < ON_DIGGER;
    if (line || this.#isOnDigger) this.restAt(place);
    else this.follow(place);
  }

  override release(): void {
    if (this.#isOnDigger && !this.isFollowing) this.#shot = 'ahead';
    this.#isOnDigger = false;
    super.release();
  }

  override stop(): void {
    this.#shot = undefined;
    super.stop();
  }

  override next(board: Board<DiggerState>): Input {
    const { state } = board;
    if (!canFire(state)) this.#shot = undefined;
    if (state.phase === 'dying' || state.phase === 'cleared') this.stop();
    if (state.phase !== 'playing') return Input.None;
    const shot = this.#shot;
    if (!shot) return super.next(board);
    if (shot !== 'ahead' && shot !== state.digger.facing) return shot;
    this.#shot = undefined;
    return Input.Action;
  }
}
