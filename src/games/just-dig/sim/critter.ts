/** Making a critter, and changing what it is doing. */
import { DOWN } from '../../../core/direction.js';
import type { Critter, CritterAction, DigState } from './state.js';
import { TUNING, atPace, atWave, attackTicks, type Kind } from './tuning.js';

const NOTHING: readonly number[] = [];

export function addCritter(state: DigState, kind: Kind, cell: number): Critter {
  const critter: Critter = {
    id: state.nextId++,
    kind,
    cell,
    facing: DOWN,
    stride: 0,
    strideLength: atPace(atWave(TUNING.stride, state.wave) + TUNING.slower[kind], state.pace),
    action: 'move',
    ticks: 0,
    length: 0,
    cooldown: attackTicks(kind, 'recover', state.pace),
    targets: NOTHING,
    reach: 0,
    trail: NOTHING,
    puffs: 0,
    puffTicks: 0,
  };
  state.critters.push(critter);
  return critter;
}

export function isAttacking({ action }: Critter): boolean {
  return action === 'telegraph' || action === 'attack';
}

/** Anything but a telegraph or an attack drops its aim. A burrowing Mottle is then back where it began. */
export function begin(critter: Critter, action: CritterAction, ticks = 0): void {
  critter.action = action;
  critter.ticks = critter.length = ticks;
  if (isAttacking(critter)) return;
  critter.targets = critter.trail = NOTHING;
  critter.reach = 0;
}

export function removeCritter(state: DigState, critter: Critter): void {
  state.critters = state.critters.filter((other) => other !== critter);
  if (state.digger.hooked === critter.id) state.digger.hooked = 0;
}
