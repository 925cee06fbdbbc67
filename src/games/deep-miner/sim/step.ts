/** One tick: the rig moves or drills, burns fuel, wears, and docks. */
import { DOWN, LEFT, RIGHT } from '../../../core/direction.js';
import { Input } from '../../../core/input.js';
import { clearStage, emitEffect } from '../../../core/sim.js';
import { drill } from './drill.js';
import { inTiles, type MinerEvent } from './effects.js';
import { afterLooking, layerAt, tileOf } from './ground.js';
import { replaceRig, wreck } from './lifecycle.js';
import { accelerate, glideToMiddle, moveAcross, moveUpOrDown } from './motion.js';
import { depthOf, scaledByPace, fullHull, heatOf, isStranded } from './readings.js';
import type { DeathCause, MinerState } from './state.js';
import { dock } from './surface.js';
import { HULL, TUNING } from './tuning.js';

/** A landing slower than this, such as rolling over a hole, makes no sound. */
const LIGHTEST_LANDING = 150;

/** Returns the speed of any landing. */
function drive(state: MinerState, events: MinerEvent[], input: Input): number {
  const { rig } = state;
  const hasFuel = state.fuel > 0;
  const canMove = !isStranded(state);
  const side = canMove ? Number((input & RIGHT) !== 0) - Number((input & LEFT) !== 0) : 0;
  const canThrust = hasFuel || (canMove && rig.y > -TUNING.crawlHeight && rig.vy > -TUNING.crawl);
  rig.thrusting = canThrust && (input & (Input.Up | Input.Action)) !== 0;
  rig.drilling = 0;
  state.isLockedOut = false;

  const isPlanted = rig.onGround && !rig.thrusting;
  const wantsDown = canMove && !rig.thrusting && side === 0 && (input & DOWN) !== 0;
  accelerate(rig, side, hasFuel ? TUNING.topSide : TUNING.crawl);
  if (wantsDown) glideToMiddle(rig);
  const hitWall = moveAcross(state.ground, rig);
  const direction = wantsDown ? DOWN : hitWall && side !== 0 ? rig.facing : 0;
  if (hasFuel && isPlanted && direction && drill(state, events, direction))
    rig.drilling = direction;

  const { fuelUse } = TUNING;
  const driving = side !== 0 && !hitWall ? fuelUse.driving : 0;
  const use = rig.drilling ? fuelUse.drilling : rig.thrusting ? fuelUse.flying : driving;
  state.fuel = Math.max(state.fuel - scaledByPace(state, use), 0);
  if (hasFuel && state.fuel === 0) emitEffect(events, { type: 'dry', at: inTiles(rig) });
  return moveUpOrDown(state.ground, rig);
}

function land(state: MinerState, events: MinerEvent[], speed: number): number {
  const { safeLanding, topFall, worstDent } = TUNING;
  const dent = scaledByPace(
    state,
    (Math.max(speed - safeLanding, 0) * worstDent * HULL) / (topFall - safeLanding),
  );
  if (dent > 0)
    emitEffect(events, { type: 'dent', at: inTiles(state.rig), hullLost: Math.ceil(dent / HULL) });
  else if (speed > LIGHTEST_LANDING) emitEffect(events, { type: 'land', at: inTiles(state.rig) });
  return dent;
}

/** A share of the whole hull, so that a better one does not make the helpless wait longer. */
function strandedWear(state: MinerState): number {
  return Math.ceil(fullHull(state) / TUNING.strandedTicks);
}

function wear(state: MinerState, events: MinerEvent[], amount: number, cause: DeathCause): void {
  if (amount > 0 && state.hull > 0 && (state.hull -= amount) <= 0) wreck(state, events, cause);
}

export function step(state: MinerState, input: Input, events: MinerEvent[]): void {
  const pressed = input & ~state.held;
  state.held = input;
  if (state.wreckTicks > 0) {
    if (--state.wreckTicks === 0) replaceRig(state, events);
    return;
  }
  const { rig } = state;
  const column = tileOf(rig.x);
  const row = tileOf(rig.y);
  const landing = drive(state, events, input);
  if (tileOf(rig.x) !== column || tileOf(rig.y) !== row) {
    state.ground = afterLooking(state.ground, rig);
    state.deepest = Math.max(state.deepest, depthOf(rig));
    if (layerAt(tileOf(rig.y)) >= state.stage) {
      clearStage(state, events);
      state.news = { about: 'layer', tick: state.tick };
    }
  }
  if (landing > 0) wear(state, events, land(state, events, landing), 'fall');
  wear(state, events, heatOf(state), 'heat');
  if (isStranded(state)) wear(state, events, strandedWear(state), 'fuel');
  if (state.hull > 0) dock(state, events, pressed);
}
