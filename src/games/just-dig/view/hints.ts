import { ANY_DIRECTION, DOWN, LEFT, RIGHT } from '../../../core/direction.js';
import { Input } from '../../../core/input.js';
import { hintsAround, type Hint } from '../../../graphics/hints.js';
import { critterCell, diggerCell, diggerPosition, distance } from '../sim/board.js';
import { critterInRange } from '../sim/pump.js';
import type { DigState } from '../sim/state.js';
import { TILE, toPixels } from './layout.js';

/** In cells: early enough for a person to find the button before a Nib bites. */
const CRITTER_NEAR = 5;

/** The ways out of the start, and then the pump once a critter comes near or it needs a new press. */
export function digHints(state: Readonly<DigState>, used: Input): Hint[] {
  const { digger, critters, phase } = state;
  const { x, y } = toPixels(diggerPosition(digger));
  if (phase === 'hurt' || phase === 'cleared') return [];
  const isNear = critters.some(
    (critter) => distance(critterCell(critter), diggerCell(digger)) <= CRITTER_NEAR,
  );
  const place = y < 2 * TILE ? { x: x + 1.8 * TILE, y } : { x, y: y - TILE };
  const isDue = used & Input.Action ? digger.spent && critterInRange(state) : isNear;
  if (isDue) return [{ input: Input.Action, ...place }];
  return used & ANY_DIRECTION ? [] : hintsAround({ x, y }, TILE, [DOWN, LEFT, RIGHT]);
}
