/** An undermined rock shakes, drops, crushes all in its way, and crumbles where it lands. */
import { emitEffect } from '../../../core/sim.js';
import { at, carve, critterCell, diggerCell, isOpen, positionOf, rockCell } from './board.js';
import { removeCritter } from './critter.js';
import type { DigEvent } from './effects.js';
import { isExposed } from './pump.js';
import { reward } from './score.js';
import type { DigState, Rock } from './state.js';
import { COLUMNS, TUNING, atPace } from './tuning.js';

/** Returns whether it is on the digger too. */
function crush(state: DigState, events: DigEvent[], rock: Rock): boolean {
  const cell = rockCell(rock);
  for (const critter of state.critters) {
    if (!isExposed(critter) || critterCell(critter) !== cell) continue;
    const { firstCrushed, furtherCrushed } = TUNING.points;
    removeCritter(state, critter);
    emitEffect(events, {
      type: 'squash',
      at: positionOf(critter),
      kind: critter.kind,
      isInflated: critter.action === 'inflated',
      placeInFall: rock.crushed,
    });
    reward(
      state,
      events,
      'crush',
      rock.crushed++ === 0 ? firstCrushed : furtherCrushed,
      positionOf(critter),
    );
  }
  return cell === diggerCell(state.digger);
}

function fall(state: DigState, events: DigEvent[], rock: Rock): boolean {
  // Before and after its move, or something coming up could slip through it.
  const wasOnDigger = crush(state, events, rock);
  if (--rock.ticks === 0) {
    rock.cell += COLUMNS;
    rock.ticks = TUNING.rockFall;
  }
  const isOnDigger = crush(state, events, rock);
  if (rock.ticks === TUNING.rockFall && !isOpen(state.tunnels, rock.cell + COLUMNS)) {
    state.rocks = state.rocks.filter((other) => other !== rock);
    emitEffect(events, { type: 'thump', at: at(rock.cell) });
  }
  return wasOnDigger || isOnDigger;
}

/** Plays one tick, and returns whether the rock has hit the digger. */
export function moveRock(state: DigState, events: DigEvent[], rock: Rock): boolean {
  if (rock.state === 'falling') return fall(state, events, rock);
  if (rock.state === 'resting' && isOpen(state.tunnels, rock.cell + COLUMNS)) {
    rock.state = 'shaking';
    rock.ticks = atPace(TUNING.shake, state.pace);
    emitEffect(events, { type: 'scrape', at: at(rock.cell) });
  } else if (rock.state === 'shaking' && --rock.ticks === 0) {
    rock.state = 'falling';
    rock.ticks = TUNING.rockFall;
    carve(state.tunnels, rock.cell);
    emitEffect(events, { type: 'drop', at: at(rock.cell) });
  }
  return false;
}
