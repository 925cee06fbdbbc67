/** A simulated Deep Miner newcomer, who does what the prompts say: dig, take ore, fly home, sell. */
import type { Point } from '../../src/core/game.js';
import { Input } from '../../src/core/input.js';
import { clamp, times } from '../../src/core/math.js';
import { fraction, randomFrom, type Random } from '../../src/core/random.js';
import { advance } from '../../src/core/sim.js';
import { seconds } from '../../src/core/time.js';
import {
  cameraGoal,
  centreOf,
  createCamera,
  placeOf,
  SIZE,
  TILE,
  uprightSize,
} from '../../src/games/deep-miner/render/layout.js';
import { firstStepOf, nearestOre } from '../../src/games/deep-miner/sim/first-trip.js';
import { minerSim } from '../../src/games/deep-miner/sim/index.js';
import type { MinerState } from '../../src/games/deep-miner/sim/state.js';
import { isAtStation } from '../../src/games/deep-miner/sim/surface.js';
import { TUNING } from '../../src/games/deep-miner/sim/tuning.js';
import { isFuelLow } from '../../src/games/deep-miner/sim/way-home.js';
import { MinerSteering } from '../../src/games/deep-miner/steering/index.js';
import { PointerControl, type PointerReport } from '../../src/input/pointer.js';

const REACTION = seconds(0.25);
/** Before it acts on a new prompt, it reads it, and keeps doing what it did. */
const READING = seconds(1.5);
const TAP = 6;
/** In CSS pixels: the standard deviation of the aim along each axis. */
const ERROR = 7;
const MOUSE = { size: SIZE, width: 560 };
const FINGER = { size: uprightSize(1.5), width: 370 };

/** A place in the world, in art pixels, to tap or to hold. */
interface Gesture extends Point {
  hold?: 'below' | 'above' | 'pad';
}

function gestureFor(state: MinerState, prompt: string | undefined): Gesture {
  const rig = placeOf(state.rig);
  if (prompt === 'sell') return { ...centreOf({ x: TUNING.pad[0] + 1, y: -1 }), hold: 'pad' };
  if (prompt === 'fly') return { x: rig.x, y: rig.y - 2.5 * TILE, hold: 'above' };
  const ore = prompt === 'ore' && nearestOre(state);
  if (ore) return centreOf(ore);
  // A new rig stands on the pad, which cannot be drilled.
  if (state.isDocked) return centreOf({ x: TUNING.startColumn - 1, y: 0 });
  return { x: rig.x, y: rig.y + 2 * TILE, hold: 'below' };
}

function normal(random: Random): number {
  const radius = Math.sqrt(-2 * Math.log(1 - fraction(random)));
  return radius * Math.cos(2 * Math.PI * fraction(random));
}

/** A player for one run: it gives the input for each tick. */
export function newcomer(seed: string, isTouch: boolean): (state: MinerState) => Input {
  const { size, width } = isTouch ? FINGER : MOUSE;
  const pixel = size.width / width;
  const control = new PointerControl(new MinerSteering());
  const [camera, random] = [createCamera(), randomFrom(seed, 'hand')];
  const aim = (place: number, most: number): number =>
    clamp(place + normal(random) * ERROR * pixel, 0, most);
  const planned: { tick: number; report: PointerReport }[] = [];
  let prompt: string | undefined;
  let readAt = 0;
  let held: { at: Point; hold: Gesture['hold'] } | undefined;

  return (state) => {
    const plan = (type: PointerReport['type'], at: Point, delay: number): void =>
      void planned.push({ tick: state.tick + delay, report: { type, at, isTouch, pixel } });
    const goal = cameraGoal(placeOf(state.rig), size, isAtStation(state));
    const view = camera.follow(goal, state.tick);
    const shown = state.rig.y > 0 && isFuelLow(state) ? 'fly' : firstStepOf(state);
    if (shown !== prompt) [prompt, readAt] = [shown, state.tick + READING];
    if (prompt && planned.length === 0 && state.tick >= readAt) {
      const { x, y, hold } = gestureFor(state, prompt);
      const at = { x: aim(x - view.x, size.width), y: aim(y - view.y, size.height) };
      // Letting go over the shaft would drop the rig, so the prompt says to drag.
      if (held && hold === 'pad') {
        plan('move', at, REACTION);
        held = { at, hold };
      } else if (held && held.hold !== hold) {
        plan('up', held.at, REACTION);
        held = undefined;
      } else if (!held && (hold || !control.target)) {
        plan('down', at, REACTION);
        if (hold) held = { at, hold };
        else plan('up', at, REACTION + TAP);
      }
    }
    if (planned[0]?.tick === state.tick) control.report(planned.shift()!.report);
    return control.next({ state, size }, Input.None);
  };
}

function sellsInAMinute(seed: string, isTouch: boolean): boolean {
  const state = minerSim.start({ seed, pace: 'standard', startStage: 1 });
  const act = newcomer(seed, isTouch);
  while (state.score === 0 && !state.over && state.tick < seconds(60))
    advance(minerSim, state, act(state), []);
  return state.score > 0;
}

/** On how many seeds it makes a sale within a minute. */
export function measure(seeds: number, isTouch: boolean): number {
  return times(seeds, (index) => sellsInAMinute(`pointer-${index}`, isTouch)).filter(Boolean)
    .length;
}
