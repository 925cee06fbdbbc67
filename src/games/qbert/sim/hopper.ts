import { neighbour } from './pyramid.js';
import type { Hopper } from './state.js';

/** The cube that it is hopping to, which is `NO_CUBE` past the edge; its own while it stands. */
export function destinationOf({ cube, heading, hop }: Hopper): number {
  return hop > 0 ? neighbour(cube, heading) : cube;
}
