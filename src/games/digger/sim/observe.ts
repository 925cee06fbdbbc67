import { facingName, type Facing } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { pointOf } from '../../../core/grid.js';
import { times } from '../../../core/math.js';
import { canFire } from './fireball.js';
import { viewFrom } from './seats.js';
import { BOARD, inCells } from './space.js';
import type { BagState, DiggerState, MonsterKind } from './state.js';
import { COLUMNS, ROWS } from './tuning.js';

/** What a player can see. Positions are in cells, fractional while moving. */
export interface DiggerView {
  /** The first of `players`. `fireball` and `canFire` are this one's too. */
  player: Point & { facing: Facing };
  players: (Point & { facing: Facing; score: number; lives: number })[];
  monsters: (Point & { kind: MonsterKind })[];
  emeralds: Point[];
  bags: (Point & { state: BagState })[];
  cherry: Point | null;
  fireball: Point | null;
  /** Ticks of bonus mode left; 0 outside it. */
  bonusTicks: number;
  canFire: boolean;
  /** `tunnels[y][x]` holds the `Input` direction bits of that cell's open edges. */
  tunnels: number[][];
}

export function playersOf(state: DiggerState): DiggerView['players'] {
  return times(state.players, (seat) => {
    const { digger, team } = viewFrom(state, seat);
    const { score, lives } = team?.own ?? state;
    return { ...inCells(digger), facing: facingName(digger.facing), score, lives };
  });
}

export function observe(state: DiggerState): DiggerView {
  return {
    player: { ...inCells(state.digger), facing: facingName(state.digger.facing) },
    players: playersOf(state),
    monsters: state.monsters.map((monster) => ({ ...inCells(monster), kind: monster.kind })),
    emeralds: state.emeralds.flatMap((isThere, cell) => (isThere ? pointOf(BOARD, cell) : [])),
    bags: state.bags.map((bag) => ({ ...inCells(bag), state: bag.state })),
    cherry: state.cherryTicks > 0 ? pointOf(BOARD, state.lair) : null,
    fireball: state.fireball && inCells(state.fireball),
    bonusTicks: state.bonusTicks,
    canFire: canFire(state),
    tunnels: times(ROWS, (row) => [...state.tunnels.subarray(row * COLUMNS, (row + 1) * COLUMNS)]),
  };
}
