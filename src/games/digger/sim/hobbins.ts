/** How a nobbin loses its temper and becomes a hobbin. */
import { opposite } from '../../../core/direction.js';
import { flood } from '../../../core/grid.js';
import { emitEffect } from '../../../core/sim.js';
import { isSolid } from './bags.js';
import { isHollow } from './dirt.js';
import type { DiggerEvent } from './effects.js';
import { isDown, partnerOf } from './seats.js';
import { BOARD, CELLS, cellBehind, distance, nearestCell, inCells } from './space.js';
import type { Digger, DiggerState, Monster } from './state.js';
import { TUNING } from './tuning.js';

const REACHED = 1;
const BLOCKED = 2;
/** Scratch space, so that a tick allocates nothing. It carries nothing from one use to the next. */
const scratch = new Uint8Array(CELLS);

function markRoutesTo(state: DiggerState, digger: Digger, marks: Uint8Array): void {
  let cell = nearestCell(digger);
  if (!isHollow(state, cell)) cell = cellBehind(digger, digger.facing);
  if (!isHollow(state, cell)) cell = cellBehind(digger, opposite(digger.facing));
  flood(BOARD, state.tunnels, marks, cell);
}

function markRoutesToDigger(state: DiggerState, marks: Uint8Array): Uint8Array {
  const partner = partnerOf(state);
  marks.fill(0);
  for (const bag of state.bags) if (isSolid(bag)) marks[nearestCell(bag)] = BLOCKED;
  if (partner) markRoutesTo(state, partner, marks);
  if (!partner || !isDown(state)) markRoutesTo(state, state.digger, marks);
  return marks;
}

function isBumped(state: DiggerState, monster: Monster): boolean {
  const { monsters } = state;
  for (let i = 0; i < monsters.length; i++) {
    const other = monsters[i];
    if (other !== monster && distance(other, monster) < TUNING.touch) return true;
  }
  return false;
}

function morph(state: DiggerState, monster: Monster, events: DiggerEvent[]): void {
  monster.kind = 'hobbin';
  monster.hobbinTicks = state.difficulty.hobbinTicks;
  monster.jostles = 0;
  monster.lostTicks = 0;
  emitEffect(events, { type: 'morph', at: inCells(monster) });
}

export function updateMorphing(state: DiggerState, events: DiggerEvent[]): void {
  const checksRoutes = state.tick % TUNING.routeCheck === 0;
  if (state.patienceTicks > 0) state.patienceTicks--;
  // Nobbins can circle a loop of tunnel for ever, but nothing keeps a hobbin from the digger.
  const isOutOfPatience = state.patienceTicks === 0;
  let marks: Uint8Array | undefined;
  for (let i = 0; i < state.monsters.length; i++) {
    const monster = state.monsters[i];
    if (monster.kind === 'hobbin') {
      if (monster.hobbinTicks > 0 && !isOutOfPatience) monster.hobbinTicks--;
    } else if (monster.morphTicks > 0) {
      if (--monster.morphTicks === 0) morph(state, monster, events);
    } else if (state.bonusTicks === 0) {
      if (isBumped(state, monster)) monster.jostles++;
      if (checksRoutes) {
        marks ??= markRoutesToDigger(state, scratch);
        const isLost = marks[nearestCell(monster)] !== REACHED;
        monster.lostTicks = isLost ? monster.lostTicks + TUNING.routeCheck : 0;
      }
      const isFedUp =
        isOutOfPatience ||
        monster.jostles >= state.difficulty.jostlesToMorph ||
        monster.lostTicks >= TUNING.lostToMorph;
      if (isFedUp) monster.morphTicks = TUNING.morphFlash;
    }
  }
}
