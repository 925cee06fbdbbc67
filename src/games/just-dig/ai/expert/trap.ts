/** Dropping a rock on whatever follows. */
import { DOWN, LEFT, RIGHT } from '../../../../core/direction.js';
import { fork } from '../../../../core/sim.js';
import { at, diggerCell, isOpen, next } from '../../sim/board.js';
import { canEnter } from '../../sim/digger.js';
import { digSim } from '../../sim/index.js';
import type { DigState } from '../../sim/state.js';
import { atPace } from '../../sim/tuning.js';
import { follow, routeToNearest, type Plan } from '../hunt.js';
import { playMove } from '../moves.js';

/** In ticks: how long a trap may take, and how long before the drop it leaves the rock's column. */
const LONGEST_TRAP = 260;
const SIDESTEP = 40;
const LUCKS = [1, 2];

/** Undermines the rock, leads the way down its column, steps aside and waits. `null` once it has landed. */
export function trapMove(state: DigState, rockId: number): Plan | null {
  const rock = state.rocks.find(({ id }) => id === rockId);
  if (!rock) return null;
  const along = (route: number[]): Plan => follow(state, route, 'thoughtRock');
  if (rock.state === 'resting') return along(routeToNearest(state, [next(rock.cell, DOWN)]));

  const cell = diggerCell(state.digger);
  if (at(cell).x !== at(rock.cell).x) return { ...along([]), label: 'thoughtRock' };
  const hasTime = rock.state === 'shaking' && rock.ticks > SIDESTEP;
  const ways = ([LEFT, RIGHT] as const).map((way) => next(cell, way));
  // Fresh dirt has no critter in it.
  ways.sort((a, b) => Number(isOpen(state.tunnels, a)) - Number(isOpen(state.tunnels, b)));
  return along(
    [...(hasTime ? [next(cell, DOWN)] : []), ...ways]
      .filter((way) => canEnter(state, way))
      .slice(0, 1),
  );
}

/** Whether the trap crushes a critter and leaves the digger unhurt, however the critters patrol. */
export function isTrapWorthwhile(state: DigState, rockId: number): boolean {
  const deadline = state.tick + atPace(LONGEST_TRAP, state.pace);
  return LUCKS.every((luck) => {
    const trial = fork(digSim, state, luck);
    const rock = trial.rocks.find(({ id }) => id === rockId)!;
    while (trial.phase === 'playing' && trial.tick < deadline) {
      const plan = trapMove(trial, rockId);
      if (!plan) break;
      playMove(trial, plan.move);
    }
    return trial.phase !== 'hurt' && rock.crushed > 0;
  });
}
