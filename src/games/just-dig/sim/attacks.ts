/** Attacks are fair: the aim locks when the telegraph begins, and only the active window hurts. */
import { show } from '../../../core/sim.js';
import { at, diggerCell, directionTo, distance, hasRock, isOpen, isTaken, next } from './board.js';
import { begin, isAttacking } from './critter.js';
import type { DigEvent } from './effects.js';
import { laneFrom, newScratch, tunnelSteps } from './paths.js';
import type { Critter, DigState } from './state.js';
import { TUNING, attackTicks } from './tuning.js';

const scratch = /* @__PURE__ */ newScratch();

function hasRoomFor({ critters }: DigState, { kind }: Critter): boolean {
  const attackers = critters.filter(isAttacking);
  const specials = attackers.filter((other) => other.kind !== 'nib');
  return (
    attackers.length < TUNING.attackers &&
    (kind === 'nib' || specials.length < TUNING.specialAttackers)
  );
}

/** A Mottle's way to the player, if it is a real short cut through dirt and past no rock. */
function crossingOf(state: DigState, mottle: Critter, prey: number): number[] | null {
  const gap = distance(mottle.cell, prey);
  if (gap > TUNING.crossing.farthest || isTaken(state.critters, prey)) return null;
  const steps = tunnelSteps(state.tunnels, prey, scratch);
  if (steps[mottle.cell] < gap + TUNING.crossing.detour) return null;
  const trail = [mottle.cell];
  for (let cell = mottle.cell; cell !== prey; trail.push(cell))
    cell = next(cell, directionTo(cell, prey));
  return trail.some((cell) => hasRock(state.rocks, cell)) || !isOpen(state.tunnels, prey)
    ? null
    : trail;
}

/** Begins a telegraph if the critter, standing at a cell's centre, has a shot and the caps allow it. */
export function tryAttack(state: DigState, events: DigEvent[], critter: Critter): boolean {
  if (critter.cooldown > 0 || state.digger.protection > 0) return false;
  const { kind, cell } = critter;
  const prey = diggerCell(state.digger);
  const gap = distance(cell, prey);
  const facing = gap === 0 ? critter.facing : directionTo(cell, prey);
  const lane =
    kind === 'puffin' && gap <= TUNING.laneLength
      ? laneFrom(state, cell, facing, TUNING.laneLength)
      : null;
  const trail = kind === 'mottle' ? crossingOf(state, critter, prey) : null;
  const hasShot = kind === 'nib' ? gap <= 1 : (lane ?? trail)?.includes(prey);
  if (!hasShot || !hasRoomFor(state, critter)) return false;

  begin(critter, 'telegraph', attackTicks(kind, 'telegraph', state.pace));
  critter.facing = facing;
  critter.targets = lane ?? [prey];
  critter.trail = trail ?? critter.trail;
  show(events, { type: 'windup', at: at(cell), kind });
  return true;
}

/** What follows a telegraph, an attack or a recovery that has run its time. */
export function advanceAttack(state: DigState, events: DigEvent[], critter: Critter): void {
  const { kind, targets } = critter;
  if (critter.action === 'telegraph') {
    begin(critter, 'attack', attackTicks(kind, 'attack', state.pace));
    // Breath is traced again, within the marked lane only.
    critter.reach =
      kind === 'puffin' ? laneFrom(state, critter.cell, critter.facing, targets.length).length : 1;
    show(events, { type: 'strike', at: at(critter.cell), kind });
  } else if (critter.action === 'attack') {
    if (kind === 'mottle') critter.cell = targets[0];
    begin(critter, 'recover', attackTicks(kind, 'recover', state.pace));
  } else {
    begin(critter, 'move');
    critter.cooldown = attackTicks(kind, 'cooldown', state.pace);
  }
}

/** Whether the critter's attack is hurting a cell on this tick. */
export function hurts({ kind, action, targets, reach, ticks }: Critter, cell: number): boolean {
  if (action !== 'attack' || (kind === 'mottle' && ticks > TUNING.surfacing)) return false;
  const index = targets.indexOf(cell);
  return index >= 0 && index < reach;
}
