/** One tick: the digger acts, then the critters, then the rocks. */
import { directionOf } from '../../../core/direction.js';
import { Input } from '../../../core/input.js';
import { emitEffect } from '../../../core/sim.js';
import { callNext } from './arrivals.js';
import { hurts } from './attacks.js';
import { START, at, carve, diggerCell, isOpen } from './board.js';
import { moveCritter } from './critters.js';
import { isAimedAt, moveDigger } from './digger.js';
import type { DigEvent } from './effects.js';
import { endPause, finishWave, hurt } from './lifecycle.js';
import { passage } from './paths.js';
import { castHose, puff } from './pump.js';
import { moveRock } from './rocks.js';
import type { DigState } from './state.js';
import { TUNING } from './tuning.js';

/** Under attack, steering another way counts for more than a Pump that is still held. */
function isPumping(state: DigState, input: Input): boolean {
  const way = directionOf(input);
  if (!(input & Input.Action) || state.digger.spent) return false;
  return way === 0 || way === state.digger.facing || !isAimedAt(state);
}

function actDigger(state: DigState, events: DigEvent[], input: Input): void {
  const { digger } = state;
  // One press pops one critter, or a weight on the button would hold any dead end for ever.
  if (!(input & Input.Action) || directionOf(input) !== 0) digger.spent = false;
  if (!isPumping(state, input)) digger.hooked = 0;
  if (digger.hooked) return puff(state, events);
  moveDigger(state, events, directionOf(input));
  castHose(state, events, isPumping(state, input));
}

/** Nobody is left stuck: a passage opens to the closest critter. */
function carveRescueTunnel(state: DigState, events: DigEvent[]): void {
  const passages = state.critters.map(({ cell }) => passage(state, diggerCell(state.digger), cell));
  const [shortest = []] = passages
    .filter((cells) => cells.length > 0)
    .sort((a, b) => a.length - b.length);
  for (const cell of shortest.filter((each) => !isOpen(state.tunnels, each))) {
    carve(state.tunnels, cell);
    emitEffect(events, { type: 'rescue', at: at(cell) });
  }
  state.idleTicks = 0;
}

export function step(state: DigState, input: Input, events: DigEvent[]): void {
  if (state.tick === 1) emitEffect(events, { type: 'ready', at: at(START) });
  if (state.phase !== 'playing') {
    if (--state.phaseTicks === 0) endPause(state, events);
    return;
  }
  const { digger } = state;
  if (digger.protection > 0) digger.protection--;
  if (state.gemTicks > 0) state.gemTicks--;
  actDigger(state, events, input);

  const cell = diggerCell(digger);
  let hit: DigState['hit'] = null;
  for (const critter of state.critters) {
    moveCritter(state, events, critter);
    if (hurts(critter, cell))
      hit ??= {
        cause: critter.kind,
        by: critter.id,
        cells: critter.targets.slice(0, critter.reach),
      };
  }
  for (const rock of state.rocks)
    if (moveRock(state, events, rock)) hit ??= { cause: 'rock', by: rock.id, cells: [cell] };

  if (hit && digger.protection === 0) return hurt(state, events, hit);
  if (state.critters.length === 0 && state.queue.length === 0) return finishWave(state, events);
  callNext(state, events);
  if (++state.idleTicks === TUNING.rescue) carveRescueTunnel(state, events);
}
