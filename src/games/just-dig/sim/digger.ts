/** The digger goes from cell centre to cell centre. It can reverse anywhere, and finishes a step that it began. */
import { dx, dy, opposite, type Direction } from '../../../core/direction.js';
import { emitEffect } from '../../../core/sim.js';
import {
  at,
  carve,
  diggerCell,
  hasRock,
  isBedrock,
  isCentred,
  isOpen,
  isUnderLooseRock,
  next,
  pastCentre,
} from './board.js';
import type { DigEvent } from './effects.js';
import { reward } from './score.js';
import type { DigState } from './state.js';
import { CELL, TUNING, biomeOf, BIOMES } from './tuning.js';

export function canEnter({ tunnels, rocks }: DigState, cell: number): boolean {
  return isOpen(tunnels, cell) || !(isBedrock(cell) || hasRock(rocks, cell));
}

/** Whether a critter has committed to the digger's cell, or a rock is coming down on it. */
export function isAimedAt({ critters, digger, tunnels, rocks }: DigState): boolean {
  const cell = diggerCell(digger);
  return (
    critters.some(({ targets }) => targets.includes(cell)) || isUnderLooseRock(tunnels, rocks, cell)
  );
}

/** At a cell's centre: turns, and tells whether to set off. */
function setOff(state: DigState, events: DigEvent[], held: Direction | 0): boolean {
  const { digger } = state;
  const cell = diggerCell(digger);
  const isKept = digger.turn !== 0 && (held === 0 || canEnter(state, next(cell, digger.turn)));
  const way = isKept ? digger.turn : held;
  // The old way, if it is still held, waits for the next cell instead of undoing this turn.
  digger.turn = isKept && held === digger.facing ? held : 0;
  if (way !== 0 && way !== digger.facing) {
    digger.facing = way;
    if (!digger.moving) digger.tapTicks = TUNING.tap;
  }
  // Waiting out a tap would use up the time that a person has left to get away from a bite or a rock.
  if (held === 0 || (digger.tapTicks > 0 && isAimedAt(state))) digger.tapTicks = 0;
  if (held === 0 || digger.tapTicks-- > 0) return false;
  digger.tapTicks = 0;
  if (!canEnter(state, next(cell, digger.facing))) return false;
  digger.digging = !isOpen(state.tunnels, next(cell, digger.facing));
  if (!digger.digging) emitEffect(events, { type: 'step', at: at(cell) });
  return true;
}

function steerBetweenCells(state: DigState, held: Direction | 0): void {
  const { digger } = state;
  if (held === 0 || held === digger.facing || held === digger.turn) return;
  if (held === opposite(digger.facing)) {
    digger.facing = held;
    digger.turn = 0;
    digger.digging = false;
    return;
  }
  digger.turn = held;
  const cell = diggerCell(digger);
  const past = pastCentre(digger);
  if (past > 0 && past <= TUNING.lateTurn && canEnter(state, next(cell, held))) {
    digger.x = at(cell).x * CELL;
    digger.y = at(cell).y * CELL;
  }
}

function enter(state: DigState, events: DigEvent[], cell: number): void {
  if (!isOpen(state.tunnels, cell)) {
    carve(state.tunnels, cell);
    state.idleTicks = 0;
    emitEffect(events, { type: 'dig', at: at(cell), biome: BIOMES[biomeOf(state.wave)] });
  }
  if (!state.gems.includes(cell)) return;
  state.gems = state.gems.filter((gem) => gem !== cell);
  state.gemChain = state.gemTicks > 0 ? state.gemChain + 1 : 0;
  state.gemTicks = TUNING.gemChain;
  emitEffect(events, { type: 'gem', at: at(cell), placeInChain: state.gemChain });
  reward(state, events, 'gem', TUNING.points.gem, at(cell));
}

export function moveDigger(state: DigState, events: DigEvent[], held: Direction | 0): void {
  const { digger } = state;
  if (!isCentred(digger)) steerBetweenCells(state, held);
  digger.moving = !isCentred(digger) || setOff(state, events, held);
  if (!digger.moving) {
    digger.digging = false;
    return;
  }
  const past = pastCentre(digger);
  const toCentre = past < 0 ? -past : CELL - past;
  // After two quick reversals it may be facing dirt again.
  const ahead = past < 0 ? diggerCell(digger) : next(diggerCell(digger), digger.facing);
  digger.digging ||= !isOpen(state.tunnels, ahead);
  const stride = Math.min(digger.digging ? TUNING.digSpeed : TUNING.walkSpeed, toCentre);
  digger.x += dx(digger.facing) * stride;
  digger.y += dy(digger.facing) * stride;
  enter(state, events, diggerCell(digger));
}
