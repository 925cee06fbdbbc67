import { DOWN, LEFT, RIGHT, UP, type Direction } from '../../../core/direction.js';
import { Input } from '../../../core/input.js';
import { hintsAround, type Hint } from '../../../graphics/hints.js';
import type { Size } from '../../../graphics/renderer.js';
import { depthOf } from '../sim/readings.js';
import type { MinerState } from '../sim/state.js';
import { cameraGoal, placeOf, SIZE, TILE } from './layout.js';

/** In metres: far enough in to have found an ore, and to wonder how to get out. */
const DEEP_ENOUGH = 3;

function untried({ rig, cargo }: Readonly<MinerState>, used: Input): Direction[] {
  const depth = depthOf(rig);
  if (!(used & Input.Down)) return depth === 0 ? [DOWN, LEFT, RIGHT] : [];
  if (depth <= 0) return [];
  const hasFlown = used & (Input.Up | Input.Action);
  // With ore aboard, the prompt says to fly home.
  if (cargo.length > 0 && !hasFlown) return [UP];
  if (!(used & (Input.Left | Input.Right))) return [LEFT, RIGHT];
  return depth > DEEP_ENOUGH && !hasFlown ? [UP] : [];
}

/** Down into the ground, sideways for ore, and up to fly home. */
export function minerHints(state: Readonly<MinerState>, used: Input, size: Size = SIZE): Hint[] {
  if (state.deathCause) return [];
  const rig = placeOf(state.rig);
  const camera = cameraGoal(rig, size);
  const inView = { x: rig.x - camera.x, y: rig.y - camera.y };
  return hintsAround(inView, 1.3 * TILE, untried(state, used));
}
