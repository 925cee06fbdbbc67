/** Gathers every gem and drops what rocks it can, making only moves that it has seen to be safe. */
import { Input } from '../../../../core/input.js';
import { seconds } from '../../../../core/time.js';
import type { DigState } from '../../sim/state.js';
import { dodge, planBasic, ticksUnhurt } from '../basic-planner.js';
import { follow, hunt, routeToNearest, type Plan } from '../hunt.js';
import { isSafe } from './lookahead.js';
import type { Planner } from '../pilot.js';
import { allMoves } from '../moves.js';
import { trapMove, isTrapWorthwhile } from './trap.js';

/** With nothing gained for this long, it gives up the extras and finishes the wave as the basic pilot would. */
const STALL_TICKS = seconds(8);

/** Where nothing is aimed, it waits for the way to clear instead of pacing to and fro. */
function alternatives(state: DigState): Input[] {
  const moves = allMoves(state);
  if (ticksUnhurt(state, Input.None) < Infinity) return moves;
  const pumps = moves.filter((move) => move & Input.Action);
  return [...new Set([...pumps, Input.None, ...moves])];
}

export function expertPlanner(): Planner {
  let trapRock = 0;
  let decisions = 0;
  let progress = { score: -1, tick: 0 };

  function wish(state: DigState): Plan {
    const { digger, critters, queue, gems, rocks, score, tick } = state;
    if (score !== progress.score) progress = { score, tick };
    if (tick - progress.tick > STALL_TICKS) return planBasic(state);
    const attack = hunt(state);
    if (digger.hooked) return attack;

    // The last critter ends the wave, so it is spared until the gems are in.
    const left = critters.length + queue.length;
    const mayKill = gems.length === 0 || left > 1;
    const trap = trapMove(state, trapRock);
    if (trap && mayKill && isTrapWorthwhile(state, trapRock)) return trap;
    // One rock is weighed for each decision, which keeps every decision short.
    trapRock = rocks[decisions++ % rocks.length]?.id ?? 0;

    if (mayKill && attack.move & Input.Action) return attack;
    const route = gems.length > 0 ? routeToNearest(state, gems) : [];
    return route.length > 0 ? follow(state, route, 'thoughtGem') : attack;
  }

  return (state) => {
    const plan = wish(state);
    if (isSafe(state, plan.move)) return plan;
    const move = alternatives(state).find((each) => each !== plan.move && isSafe(state, each));
    if (move === undefined) return planBasic(state);
    return move & Input.Action ? hunt(state) : dodge(state, move);
  };
}
