import { ANY_DIRECTION, DOWN, LEFT, RIGHT } from '../../../core/direction.js';
import type { Point } from '../../../core/game.js';
import { Input } from '../../../core/input.js';
import { hintsAround, type Hint } from '../../../graphics/hints.js';
import { critterCell, diggerCell, diggerPosition, distance, positionOf } from '../sim/board.js';
import { critterInRange } from '../sim/pump.js';
import type { DigState } from '../sim/state.js';
import { SIZE, TILE, toPixels } from './layout.js';

/** In cells: early enough for a person to find the button before a Nib bites. */
const CRITTER_NEAR = 5;

/** Half of the pump's key cap, in pixels, on a small board. */
const CAP = { x: 1.2 * TILE, y: 0.5 * TILE };
/** In cells from the digger, best first. */
const CAP_PLACES = [
  [0, -1],
  [1.8, 0],
  [-1.8, 0],
  [0, 1],
  [1.8, -1],
  [-1.8, -1],
  [1.8, 1],
  [-1.8, 1],
  [0, -2],
  [0, 2],
];

/** The first place near the digger where the cap is on the board and hides no critter. */
function placeOfCap({ critters }: Readonly<DigState>, digger: Point): Point | undefined {
  const taken = critters.map((critter) => toPixels(positionOf(critter)));
  return CAP_PLACES.map(([x, y]) => ({ x: digger.x + x * TILE, y: digger.y + y * TILE })).find(
    ({ x, y }) =>
      Math.min(x, SIZE.width - x, y, SIZE.height - y) >= TILE &&
      taken.every(
        (at) => Math.abs(at.x - x) >= CAP.x + TILE / 2 || Math.abs(at.y - y) >= CAP.y + TILE / 2,
      ),
  );
}

/** The ways out of the start, and then the pump once a critter comes near or it needs a new press. */
export function digHints(state: Readonly<DigState>, used: Input): Hint[] {
  const { digger, critters, phase } = state;
  const { x, y } = toPixels(diggerPosition(digger));
  if (phase === 'hurt' || phase === 'cleared') return [];
  const isNear = critters.some(
    (critter) => distance(critterCell(critter), diggerCell(digger)) <= CRITTER_NEAR,
  );
  const isDue = used & Input.Action ? digger.spent && critterInRange(state) : isNear;
  if (isDue) {
    const place = placeOfCap(state, { x, y });
    return place ? [{ input: Input.Action, ...place }] : [];
  }
  return used & ANY_DIRECTION ? [] : hintsAround({ x, y }, TILE, [DOWN, LEFT, RIGHT]);
}
