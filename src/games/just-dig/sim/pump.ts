/** The hose: it stuns what it catches, and the third puff pops. */
import { emitEffect } from '../../../core/sim.js';
import { critterCell, diggerCell, diggerPosition, isBurrowing, positionOf } from './board.js';
import { begin, removeCritter } from './critter.js';
import type { DigEvent } from './effects.js';
import { laneFrom } from './paths.js';
import { reward } from './score.js';
import type { Critter, DigState } from './state.js';
import { TUNING, biomeOf, BIOMES } from './tuning.js';

export function isExposed(critter: Critter): boolean {
  return critter.action !== 'arriving' && !isBurrowing(critter);
}

/** The nearest critter that the hose would catch. */
export function critterInRange(state: DigState, facing = state.digger.facing): Critter | undefined {
  const own = diggerCell(state.digger);
  for (const cell of [own, ...laneFrom(state, own, facing, TUNING.hoseRange)]) {
    const critter = state.critters.find((each) => isExposed(each) && critterCell(each) === cell);
    if (critter) return critter;
  }
  return undefined;
}

/** One tick with nothing on the hose. */
export function castHose(state: DigState, events: DigEvent[], isHeld: boolean): void {
  const { digger } = state;
  // Let go, and the next press fires at once; held, it is thrown again after a rest.
  if (!isHeld && digger.hoseAge >= TUNING.hoseOut) digger.hoseAge = TUNING.hoseRepeat;
  else if (digger.hoseAge < TUNING.hoseRepeat) digger.hoseAge++;
  else digger.hoseAge = 0;
  if (!isHeld) return;

  // The rest is only for show: a held Pump catches whatever comes in range.
  const critter = critterInRange(state);
  if (!critter)
    return digger.hoseAge === 0
      ? emitEffect(events, { type: 'miss', at: diggerPosition(digger) })
      : undefined;
  const stopsWindup = critter.action === 'telegraph';
  begin(critter, 'inflated', TUNING.leak);
  digger.hooked = critter.id;
  digger.moving = false;
  digger.hoseAge = TUNING.hoseRepeat;
  emitEffect(events, { type: 'attach', at: positionOf(critter), stopsWindup });
}

/** One tick of pumping. */
export function puff(state: DigState, events: DigEvent[]): void {
  const critter = state.critters.find(({ id }) => id === state.digger.hooked)!;
  if (++critter.puffTicks < TUNING.puff) return;
  const where = positionOf(critter);
  critter.puffTicks = 0;
  if (++critter.puffs < TUNING.puffsToPop) {
    emitEffect(events, { type: 'puff', at: where, puffs: critter.puffs });
    if (critter.puffs === TUNING.puffsToPop - 1) emitEffect(events, { type: 'squeal', at: where });
    return;
  }
  removeCritter(state, critter);
  state.digger.spent = true;
  state.digger.hoseAge = TUNING.hoseOut;
  emitEffect(events, {
    type: 'pop',
    at: where,
    kind: critter.kind,
    biome: BIOMES[biomeOf(state.wave)],
  });
  reward(state, events, 'pop', TUNING.points.pop, where);
}
