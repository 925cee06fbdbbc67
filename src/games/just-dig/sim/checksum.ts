/** The values that decide outcomes. Their order is part of the rules; ids and what only shows are left out. */
import { checksumOf, type Checked } from '../../../core/hash.js';
import type { Critter, DigPhase, DigState, Rock } from './state.js';

const PHASE_CODES: Record<DigPhase, number> = { ready: 0, playing: 1, hurt: 2, cleared: 3 };

function diggerValues({ digger, critters }: DigState): Checked {
  const { x, y, facing, moving, digging, turn, tapTicks, protection, spent } = digger;
  const hooked = critters.findIndex(({ id }) => id === digger.hooked);
  return [x, y, facing, moving, digging, turn, tapTicks, protection, hooked, spent];
}

function critterValues(critter: Critter): Checked {
  const { kind, cell, facing, stride, strideLength, action, ticks, cooldown } = critter;
  const { targets, reach, puffs, puffTicks } = critter;
  return [
    [kind, cell, facing, stride, strideLength],
    [action, ticks, cooldown, targets, reach, puffs, puffTicks],
  ];
}

function rockValues({ cell, state, ticks, crushed }: Rock): Checked {
  return [cell, state, ticks, crushed];
}

export function checksum(state: DigState): number {
  const { phase, phaseTicks, wave, tunnels, critters, rocks, gems, queue, dens, idleTicks } = state;
  return checksumOf([
    [PHASE_CODES[phase], phaseTicks, wave, idleTicks],
    [tunnels, gems, queue, dens],
    diggerValues(state),
    critters.map(critterValues),
    rocks.map(rockValues),
  ]);
}
