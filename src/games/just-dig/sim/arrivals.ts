/** The queue: critters come in when the pressure allows, announced and far from the player. */
import { emitEffect } from '../../../core/sim.js';
import { INSIDE, at, diggerCell, distance, isOpen, isTaken } from './board.js';
import { addCritter, begin, removeCritter } from './critter.js';
import type { DigEvent } from './effects.js';
import { fitsUnderCap } from './pressure.js';
import type { Critter, DigState } from './state.js';
import { TUNING, atPace } from './tuning.js';

function isFarEnough(state: DigState, cell: number): boolean {
  return distance(cell, diggerCell(state.digger)) >= TUNING.arrivalDistance;
}

function usable(state: DigState, cells: readonly number[]): number[] {
  return cells.filter(
    (cell) =>
      isOpen(state.tunnels, cell) && isFarEnough(state, cell) && !isTaken(state.critters, cell),
  );
}

function farthestCell(state: DigState): number | undefined {
  const player = diggerCell(state.digger);
  return usable(state, INSIDE).sort((a, b) => distance(b, player) - distance(a, player))[0];
}

function announce({ pace }: DigState, events: DigEvent[], critter: Critter): void {
  begin(critter, 'arriving', atPace(TUNING.arrival, pace));
  emitEffect(events, { type: 'announce', at: at(critter.cell), kind: critter.kind });
}

export function callNext(state: DigState, events: DigEvent[]): void {
  const { queue, critters } = state;
  // Only our own first wave is gentler than the rest.
  const wave = state.levels ? TUNING.hardestWave : state.wave;
  if (queue.length === 0 || !fitsUnderCap(wave, critters, queue[0])) return;
  const dens = usable(state, state.dens);
  const cell = dens[queue.length % dens.length] ?? farthestCell(state);
  if (cell === undefined) return;
  state.queue = queue.slice(1);
  announce(state, events, addCritter(state, queue[0], cell));
}

/** The announcement has run its time. If the player has come near, it starts over elsewhere. */
export function finishArrival(state: DigState, events: DigEvent[], critter: Critter): void {
  if (isFarEnough(state, critter.cell)) {
    begin(critter, 'move');
    return emitEffect(events, { type: 'arrive', at: at(critter.cell), kind: critter.kind });
  }
  const cell = farthestCell(state);
  if (cell === undefined) {
    removeCritter(state, critter);
    state.queue = [critter.kind, ...state.queue];
  } else {
    critter.cell = cell;
    announce(state, events, critter);
  }
}
