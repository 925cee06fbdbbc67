/** Attacks are fair: the aim locks when the telegraph begins, and only the active window hurts. */
import { DIRECTIONS, type Direction } from '../../../core/direction.js';
import { emitEffect } from '../../../core/sim.js';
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

/** A Mottle's way to the player, past no rock: from close by, or by a real short cut through dirt. */
function crossingOf(state: DigState, mottle: Critter, prey: number): number[] | null {
  const gap = distance(mottle.cell, prey);
  if (gap > TUNING.crossing.farthest || isTaken(state.critters, prey, mottle)) return null;
  const steps = tunnelSteps(state.tunnels, prey, scratch);
  if (gap > 1 && steps[mottle.cell] < gap + TUNING.crossing.detour) return null;
  const trail = [mottle.cell];
  for (let cell = mottle.cell; cell !== prey; trail.push(cell))
    cell = next(cell, directionTo(cell, prey));
  return trail.some((cell) => hasRock(state.rocks, cell)) || !isOpen(state.tunnels, prey)
    ? null
    : trail;
}

/** A Puffin's lane, of at most `length` cells. It begins under its own feet if the player stands there. */
function breathOf(
  state: DigState,
  cell: number,
  facing: Direction,
  length: number,
  isUnderfoot: boolean,
): number[] {
  return isUnderfoot
    ? [cell, ...laneFrom(state, cell, facing, length - 1)]
    : laneFrom(state, cell, facing, length);
}

/** Toward the player, or, in the same cell, along a tunnel. */
function aimOf({ tunnels }: DigState, { cell, facing }: Critter, prey: number): Direction {
  if (cell !== prey) return directionTo(cell, prey);
  return [facing, ...DIRECTIONS].find((way) => isOpen(tunnels, next(cell, way))) ?? facing;
}

/**
 * Begins a telegraph if the critter, standing at a cell's centre, has a shot and the caps allow it.
 * Critters stop beside the player, so every kind has a shot from there and from the same cell.
 */
export function tryAttack(state: DigState, events: DigEvent[], critter: Critter): boolean {
  if (critter.cooldown > 0 || state.digger.protection > 0) return false;
  const { kind, cell } = critter;
  const prey = diggerCell(state.digger);
  const gap = distance(cell, prey);
  const facing = aimOf(state, critter, prey);
  const lane =
    kind === 'puffin' && gap <= TUNING.laneLength
      ? breathOf(state, cell, facing, TUNING.laneLength, gap === 0)
      : null;
  const trail = kind === 'mottle' ? crossingOf(state, critter, prey) : null;
  const hasShot = kind === 'nib' ? gap <= 1 : (lane ?? trail)?.includes(prey);
  if (!hasShot || !hasRoomFor(state, critter)) return false;

  begin(critter, 'telegraph', attackTicks(kind, 'telegraph', state.pace));
  critter.facing = facing;
  critter.targets = lane ?? [prey];
  critter.trail = trail ?? critter.trail;
  emitEffect(events, { type: 'windup', at: at(cell), kind });
  return true;
}

/** What follows a telegraph, an attack or a recovery that has run its time. */
export function advanceAttack(state: DigState, events: DigEvent[], critter: Critter): void {
  const { kind, cell, facing, targets } = critter;
  if (critter.action === 'telegraph') {
    begin(critter, 'attack', attackTicks(kind, 'attack', state.pace));
    // Breath is traced again, within the marked lane only.
    critter.reach =
      kind === 'puffin'
        ? breathOf(state, cell, facing, targets.length, targets[0] === cell).length
        : 1;
    emitEffect(events, { type: 'strike', at: at(cell), kind });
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
