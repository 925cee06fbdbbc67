/** Driving by mouse and finger: a hold leads the rig, and a click or a tap sends it to a tile. */
import { LEFT, RIGHT, UP } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { Input } from '../../../core/input.js';
import { clamp } from '../../../core/math.js';
import { seconds } from '../../../core/time.js';
import type { Board, Steering } from '../../../input/pointer.js';
import { cameraGoal, createCamera, placeOf, positionOf } from '../render/layout.js';
import type { MinerState } from '../sim/state.js';
import { isAtStation } from '../sim/surface.js';
import { COLUMNS } from '../sim/tuning.js';
import { follow, type Move } from './hold.js';
import { tileUnder, towardTile, type State } from './moves.js';

/** A trip ends after this long with no drilling and no new tile, so that it wastes little fuel. */
const PATIENCE = seconds(1.5);

interface Trip {
  goal: Point;
  visited: Set<number>;
  idleTicks: number;
}

const restingView = ({ state, size }: Board<MinerState>): Point =>
  cameraGoal(placeOf(state.rig), size, isAtStation(state));

const inWorld = (at: Point, view: Point): Point =>
  positionOf({ x: at.x + view.x, y: at.y + view.y });

export class MinerSteering implements Steering<MinerState> {
  /** It trails the rig as the renderer's does, so that a tap means the tile that was shown there. */
  readonly #camera = createCamera();
  #hold: { at: Point; pressed: Point; move?: Move } | undefined;
  #trip: Trip | undefined;

  /** A column and a row. */
  get target(): Point | undefined {
    return this.#trip?.goal ?? this.#hold?.move?.tile;
  }

  press(at: Point, board: Board<MinerState>): void {
    const { x, y } = tileUnder(inWorld(at, this.#shownView(board)));
    // The sky and the buildings stand for the ground below them.
    this.#hold = { at, pressed: { x: clamp(x, 0, COLUMNS - 1), y: Math.max(y, -1) } };
    this.#trip = undefined;
  }

  drag(at: Point): void {
    if (this.#hold) this.#hold.at = at;
  }

  release(isTap: boolean): void {
    if (isTap && this.#hold)
      this.#trip = { goal: this.#hold.pressed, visited: new Set(), idleTicks: 0 };
    this.#hold = undefined;
  }

  stop(): void {
    this.#hold = this.#trip = undefined;
  }

  next(board: Board<MinerState>): Input {
    const { state } = board;
    this.#shownView(board);
    if (state.wreckTicks > 0) this.stop();
    if (this.#trip) return this.#travel(state, this.#trip);
    const hold = this.#hold;
    if (!hold) return Input.None;
    // The shop moves the picture under a resting pointer, which must not drive the rig off again.
    if (hold.move && isAtStation(state) && !(hold.move.input & (LEFT | RIGHT | UP))) {
      hold.move = { input: Input.None, direction: 0 };
      return Input.None;
    }
    // Measured from where the camera will come to rest, its lag cannot turn the rig round.
    hold.move = follow(state, inWorld(hold.at, restingView(board)), hold.move?.direction ?? 0);
    return hold.move.input;
  }

  #shownView(board: Board<MinerState>): Point {
    return this.#camera.follow(restingView(board), board.state.tick);
  }

  #travel(state: State, trip: Trip): Input {
    const { x, y } = tileUnder(state.rig);
    const cell = y * COLUMNS + x;
    trip.idleTicks = state.rig.drilling || !trip.visited.has(cell) ? 0 : trip.idleTicks + 1;
    trip.visited.add(cell);
    const input = trip.idleTicks < PATIENCE ? towardTile(state, trip.goal) : undefined;
    if (input === undefined) this.#trip = undefined;
    return input ?? Input.None;
  }
}
