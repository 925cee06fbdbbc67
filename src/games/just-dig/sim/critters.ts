/** One tick of a critter: it hunts by the shortest tunnel, patrols when there is none, and attacks. */
import { DIRECTIONS, opposite, type Direction } from '../../../core/direction.js';
import { pick } from '../../../core/random.js';
import { emitEffect } from '../../../core/sim.js';
import { finishArrival } from './arrivals.js';
import { advanceAttack, tryAttack } from './attacks.js';
import {
  at,
  diggerCell,
  directionTo,
  isBurrowing,
  isOpen,
  isTaken,
  next,
  positionOf,
} from './board.js';
import { begin } from './critter.js';
import type { DigEvent } from './effects.js';
import { NO_WAY, newScratch, tunnelSteps } from './paths.js';
import type { Critter, DigState } from './state.js';
import { TUNING } from './tuning.js';

const scratch = /* @__PURE__ */ newScratch();

function chooseStep(state: DigState, critter: Critter): Direction | undefined {
  const { cell, facing } = critter;
  const prey = diggerCell(state.digger);
  const steps = tunnelSteps(state.tunnels, prey, scratch);
  if (steps[cell] <= 1) {
    if (cell !== prey) critter.facing = directionTo(cell, prey);
    return undefined;
  }
  const isFree = (way: Direction): boolean =>
    isOpen(state.tunnels, next(cell, way)) && !isTaken(state.critters, next(cell, way));
  if (steps[cell] !== NO_WAY)
    return DIRECTIONS.find((way) => steps[next(cell, way)] < steps[cell] && isFree(way));
  const ways = DIRECTIONS.filter(isFree);
  const onward = ways.filter((way) => way !== opposite(facing));
  return onward.length > 1 ? pick(state.luck, onward) : (onward[0] ?? ways[0]);
}

function walk(state: DigState, events: DigEvent[], critter: Critter): void {
  if (critter.cooldown > 0) critter.cooldown--;
  if (critter.stride === 0) {
    const way = !tryAttack(state, events, critter) && chooseStep(state, critter);
    if (!way) return;
    critter.facing = way;
  }
  if (++critter.stride < critter.strideLength) return;
  critter.cell = next(critter.cell, critter.facing);
  critter.stride = 0;
}

function leak(events: DigEvent[], critter: Critter): void {
  if (critter.puffs > 0) {
    critter.puffs--;
    emitEffect(events, { type: 'leak', at: positionOf(critter) });
  }
  critter.puffTicks = 0;
  if (critter.puffs > 0) begin(critter, 'inflated', TUNING.leak);
  else begin(critter, 'move');
}

export function moveCritter(state: DigState, events: DigEvent[], critter: Critter): void {
  if (critter.action === 'move') return walk(state, events, critter);
  if (state.digger.hooked === critter.id) return;
  critter.ticks--;
  if (isBurrowing(critter) && critter.ticks === TUNING.surfacing)
    emitEffect(events, { type: 'surface', at: at(critter.targets[0]) });
  if (critter.ticks > 0) return;
  if (critter.action === 'arriving') finishArrival(state, events, critter);
  else if (critter.action === 'inflated') leak(events, critter);
  else advanceAttack(state, events, critter);
}
