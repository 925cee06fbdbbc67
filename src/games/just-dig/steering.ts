import { DIRECTIONS, isHorizontal, opposite, type Direction } from '../../core/direction.js';
import type { Point } from '../../core/game.js';
import { cellAt } from '../../core/grid.js';
import { Input } from '../../core/input.js';
import { GridSteering, gapBetween, type SteeringGrid } from '../../input/grid-steering.js';
import type { Board } from '../../input/pointer.js';
import { TILE } from './render/layout.js';
import { BOARD, diggerPosition, isCentred, next, pastCentre, positionOf } from './sim/board.js';
import { canEnter } from './sim/digger.js';
import { critterInRange, isExposed } from './sim/pump.js';
import type { Critter, DigState } from './sim/state.js';
import { COLUMNS, ROWS } from './sim/tuning.js';

/** In cells: how near a press must be. A critter moves on while a person reaches for it. */
const [ON_DIGGER, ON_CRITTER] = [0.55, 0.9];

const GRID: SteeringGrid<DigState> = {
  first: { x: 1, y: 1 },
  last: { x: COLUMNS - 2, y: ROWS - 2 },
  fromPixels: ({ x, y }) => ({ x: x / TILE, y: y / TILE }),
  heroOf: ({ digger }) => diggerPosition(digger),
  isBlocked: (state, { x, y }, way) => !canEnter(state, next(cellAt(BOARD, x, y), way)),
};

function critterAt({ critters }: DigState, place: Point): Critter | undefined {
  const gapTo = (critter: Critter): number => gapBetween(place, positionOf(critter));
  return critters
    .filter((critter) => isExposed(critter) && gapTo(critter) < ON_CRITTER)
    .sort((a, b) => gapTo(a) - gapTo(b))[0];
}

/** The direction in which the hose reaches a critter. */
function reachTo(state: DigState, critter: Critter): Direction | undefined {
  return [state.digger.facing, ...DIRECTIONS].find((way) => critterInRange(state, way) === critter);
}

/** A turn is taken at a cell's centre, so the digger goes there first. */
function turn({ digger }: DigState, way: Direction): Input {
  if (isCentred(digger) || isHorizontal(way) === isHorizontal(digger.facing)) return way;
  return pastCentre(digger) < 0 ? digger.facing : opposite(digger.facing);
}

/**
 * A press on a critter in reach faces it and pumps. One on a critter farther off walks to that cell
 * with the pump ready. A press on the digger pumps straight ahead. One press pops one critter.
 */
export class DigSteering extends GridSteering<DigState> {
  /** The id of the critter that was pressed, and the direction still to be faced. */
  #pressed = 0;
  #turn: Direction | undefined;
  #isOnDigger = false;
  /** It gave Pump on the last tick. */
  #isPumping = false;

  constructor() {
    super(GRID);
  }

  override press(at: Point, board: Board<DigState>): void {
    const { state } = board;
    const place = GRID.fromPixels(at);
    const critter = critterAt(state, place);
    const toDigger = gapBetween(place, GRID.heroOf(state));
    const isOnDigger = toDigger < ON_DIGGER && state.phase === 'playing';
    if (critter && !(isOnDigger && toDigger < gapBetween(place, positionOf(critter))))
      return this.#pressCritter(state, critter, place);
    this.#dropPump();
    if (!isOnDigger) return this.follow(place);
    this.stop();
    this.restAt(place);
    this.#isOnDigger = true;
  }

  override drag(at: Point, board: Board<DigState>): void {
    super.drag(at, board);
    if (!this.isFollowing) return;
    const place = GRID.fromPixels(at);
    const critter = critterAt(board.state, place);
    if (critter && reachTo(board.state, critter)) this.#pressCritter(board.state, critter, place);
    else this.#dropPump();
  }

  override release(): void {
    this.#isOnDigger = false;
    super.release();
  }

  override stop(): void {
    this.#dropPump();
    super.stop();
  }

  override next(board: Board<DigState>): Input {
    const { state } = board;
    if (state.phase === 'hurt' || state.phase === 'cleared') this.stop();
    if (state.phase !== 'playing') return Input.None;
    const input = this.#inputFor(board);
    this.#isPumping = input === Input.Action;
    return input;
  }

  #inputFor(board: Board<DigState>): Input {
    const { state } = board;
    const { digger } = state;
    if (this.#isPumping && digger.spent) this.stop();
    else if (this.#isPumping && digger.hooked) return Input.Action;
    if (this.#turn === digger.facing) this.#turn = undefined;
    if (this.#turn) return turn(state, this.#turn);
    if (this.#isOnDigger || critterInRange(state)?.id === this.#pressed) {
      super.stop();
      // After a pop, the rules need a tick without Pump.
      return digger.spent ? Input.None : Input.Action;
    }
    const way = super.next(board);
    // The rules wait to see whether a key's tap means only a turn. Letting go for a tick ends the wait.
    return digger.tapTicks > 0 ? Input.None : way;
  }

  #pressCritter(state: DigState, critter: Critter, place: Point): void {
    const way = reachTo(state, critter);
    this.#dropPump();
    if (way) this.stop();
    else this.goTo(positionOf(critter));
    this.restAt(place);
    this.#pressed = critter.id;
    this.#turn = way;
  }

  #dropPump(): void {
    this.#pressed = 0;
    this.#turn = undefined;
    this.#isOnDigger = this.#isPumping = false;
  }
}
