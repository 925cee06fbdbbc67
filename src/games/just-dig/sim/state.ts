/** JustDig's state. A cell is `row * COLUMNS + column`. Timers count down to 0 unless they say otherwise. */
import type { Direction } from '../../../core/direction.js';
import type { RunState } from '../../../core/sim.js';
import type { Kind } from './tuning.js';

export type DigPhase = 'ready' | 'playing' | 'hurt' | 'cleared';
export type CritterAction = 'arriving' | 'move' | 'telegraph' | 'attack' | 'recover' | 'inflated';
export type RockState = 'resting' | 'shaking' | 'falling';

/** For each row, one bit for each open column. Read it through board.ts. */
export type Tunnels = number[];

export interface Digger {
  /** Its centre, in units: `x / CELL` is its column. It is always on a line between two cells' centres. */
  x: number;
  y: number;
  facing: Direction;
  /** Whether it moved on the last tick, and whether this step is into dirt. The dirt goes as its centre gets there. */
  moving: boolean;
  digging: boolean;
  /** A turn pressed before the next cell's centre, kept for it. */
  turn: Direction | 0;
  /** Until a direction held from a standstill moves it. */
  tapTicks: number;
  /** Nothing hurts it while above 0, from `TUNING.protection`. */
  protection: number;
  /** The id of the critter on its hose, or 0. */
  hooked: number;
  /** From a pop until Pump is let go or a direction is held. A spent hose catches nothing. */
  spent: boolean;
  /** Ticks since an unattached hose was fired, counted up. It is out while under `TUNING.hoseOut`. */
  hoseAge: number;
}

export interface Critter {
  readonly id: number;
  readonly kind: Kind;
  /** The cell that it is in, is leaving, or has burrowed from. `positionOf` in board.ts gives its place. */
  cell: number;
  facing: Direction;
  /** Ticks into a step toward `facing`, counted up to `strideLength`; 0 at a cell's centre. */
  stride: number;
  readonly strideLength: number;
  action: CritterAction;
  /** What is left of the action, and its whole length. While `inflated`, until a stage leaks. */
  ticks: number;
  length: number;
  cooldown: number;
  /** The cells that it has committed to, nearest first. Empty outside a telegraph or an attack. */
  targets: readonly number[];
  /** In an attack, how many of `targets` it gets to. */
  reach: number;
  /** A Mottle's way through the dirt, from its own cell to its circle. Empty like `targets`. */
  trail: readonly number[];
  /** Whole puffs in it, 0 to 2, and ticks of the next one, counted up to `TUNING.puff`. */
  puffs: number;
  puffTicks: number;
}

export interface Rock {
  readonly id: number;
  /** Its cell, or the one that it is falling from. */
  cell: number;
  state: RockState;
  /** Until a shaking rock drops, or a falling one reaches the next cell. */
  ticks: number;
  crushed: number;
}

export interface DigState extends RunState {
  /** Play stands still in all but `playing`. */
  phase: DigPhase;
  /** Until this pause ends, from `TUNING.pause[phase]`. */
  phaseTicks: number;
  /** `null` unless `hurt`: what did it, and the cells of that attack, since the attack itself is cancelled. */
  hit: {
    readonly cause: Kind | 'rock';
    readonly by: number;
    readonly cells: readonly number[];
  } | null;

  /** The wave on the board. It is one behind `stage` while `cleared`. */
  wave: number;
  tunnels: Tunnels;
  digger: Digger;
  critters: Critter[];
  rocks: Rock[];
  /** These three lists are replaced, never changed, so copies share them. */
  gems: readonly number[];
  queue: readonly Kind[];
  /** The cells in which critters prefer to arrive. */
  dens: readonly number[];

  /** Gems taken in quick succession, and the ticks until that chain breaks. */
  gemChain: number;
  gemTicks: number;
  /** Ticks without digging or scoring, counted up. */
  idleTicks: number;
  nextId: number;
}

function cloneDigger(digger: Digger): Digger {
  const { x, y, facing, moving, digging, turn, tapTicks, protection, hooked, spent, hoseAge } =
    digger;
  return { x, y, facing, moving, digging, turn, tapTicks, protection, hooked, spent, hoseAge };
}

function cloneCritter(critter: Critter): Critter {
  return {
    id: critter.id,
    kind: critter.kind,
    cell: critter.cell,
    facing: critter.facing,
    stride: critter.stride,
    strideLength: critter.strideLength,
    action: critter.action,
    ticks: critter.ticks,
    length: critter.length,
    cooldown: critter.cooldown,
    targets: critter.targets,
    reach: critter.reach,
    trail: critter.trail,
    puffs: critter.puffs,
    puffTicks: critter.puffTicks,
  };
}

function cloneRock({ id, cell, state, ticks, crushed }: Rock): Rock {
  return { id, cell, state, ticks, crushed };
}

export function clone(state: DigState): DigState {
  return {
    ...state,
    luck: { word: state.luck.word },
    tunnels: state.tunnels.slice(),
    digger: cloneDigger(state.digger),
    critters: state.critters.map(cloneCritter),
    rocks: state.rocks.map(cloneRock),
  };
}
