/** How a run begins, and how a rig is lost and replaced. */
import { LEFT } from '../../../core/direction.js';
import { Input } from '../../../core/input.js';
import {
  endRun,
  createRunState,
  loseLife,
  emitEffect,
  type RunOptions,
} from '../../../core/sim.js';
import { inTiles, type MinerEvent } from './effects.js';
import { afterLooking, withTile } from './ground.js';
import type { DeathCause, Ground, MinerState, Rig } from './state.js';
import { service } from './surface.js';
import { UNOBTANIUM } from './tiles.js';
import { COLUMNS, TILE, TUNING } from './tuning.js';
import { makeWorld } from './world.js';

function parkedRig(column: number): Rig {
  const [x, y] = [(column + 0.5) * TILE, -TUNING.halfHeight];
  return { x, y, vx: 0, vy: 0, facing: LEFT, onGround: true, thrusting: false, drilling: 0 };
}

export function startOn(options: RunOptions, ground: Ground): MinerState {
  const state: MinerState = {
    ground,
    rig: parkedRig(TUNING.startColumn),
    cut: null,
    strikeTicks: 0,
    isLockedOut: false,
    fuel: 0,
    hull: 0,
    cargo: [],
    relicTiles: [],
    upgrades: { drill: 1, fuel: 1, hull: 1, cargo: 1, heatedDrill: 0, heatShield: 0 },
    cash: 0,
    unobtaniumSold: 0,
    deepest: 0,
    news: null,
    find: null,
    wreckTicks: 0,
    deathCause: null,
    isDocked: false,
    held: Input.None,
    ...createRunState(options, TUNING),
  };
  service(state);
  return state;
}

export function start(options: RunOptions): MinerState {
  return startOn(options, afterLooking(makeWorld(options.seed), parkedRig(TUNING.startColumn)));
}

export function clone(state: MinerState): MinerState {
  return { ...state, luck: { ...state.luck }, rig: { ...state.rig } };
}

export function wreck(state: MinerState, events: MinerEvent[], cause: DeathCause): void {
  Object.assign(state.rig, { vx: 0, vy: 0, thrusting: false, drilling: 0 });
  state.hull = 0;
  state.cargo = [];
  state.cut = null;
  state.isLockedOut = false;
  state.deathCause = cause;
  state.wreckTicks = TUNING.wreckPause;
  emitEffect(events, { type: 'wreck', at: inTiles(state.rig) });
  loseLife(state, events, cause);
}

export function replaceRig(state: MinerState, events: MinerEvent[]): void {
  if (state.lives === 0) return endRun(state, events, 'lives');
  // Only now, when the wreck is out of the way, does lost unobtanium go back to its tile.
  for (const tile of state.relicTiles) {
    state.ground = withTile(state.ground, tile % COLUMNS, Math.floor(tile / COLUMNS), UNOBTANIUM);
  }
  state.relicTiles = [];
  state.deathCause = null;
  state.rig = parkedRig(TUNING.pad[0] + 1);
  state.ground = afterLooking(state.ground, state.rig);
  service(state);
  emitEffect(events, { type: 'respawn', at: inTiles(state.rig) });
}
