/** Fields are spelled out: a spread gives its copy another hidden shape, which halves the speed. */
import type { Critter, Digger, DigState, Rock } from './state.js';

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
