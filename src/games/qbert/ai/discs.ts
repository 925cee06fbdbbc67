/** When a disc is worth going out of the way for. */
import { isDead, isDeadAfter } from '../sim/colours.js';
import { cubeBeside, discToward } from '../sim/hero.js';
import { hopsBetween } from '../sim/pyramid.js';
import type { Disc, QbertState } from '../sim/state.js';
import { NEVER, type Forecast } from './forecast.js';
import type { Move } from './moves.js';
import { coilyOf } from './lines.js';
import { unfinishedCorners } from './corners.js';
import { usableDiscs } from './safety.js';
import type { Label } from './thought.js';

export interface DiscDetour {
  readonly disc: Disc;
  readonly label: Label;
  /** In hops, like a `MoveOption`'s. */
  costOf(move: Move): number;
}

const NEARBY_COILY = 3;
const NEARBY_DISC = 2;
/** With a tour shorter than this, finishing beats luring. */
const NEARLY_DONE = 8;
const WRONG_RIDE = 20;

export function findDiscDetour(
  state: QbertState,
  forecast: Forecast,
  hopsLeft: number,
): DiscDetour | null {
  const { cube } = state.hero;
  const distance = (disc: Disc): number => hopsBetween(cube, cubeBeside(disc));
  const nearest = (discs: Disc[]): Disc | undefined =>
    discs.sort((a, b) => distance(a) - distance(b))[0];
  const detour = (disc: Disc, label: Label, isRipe: (ride: Move) => boolean): DiscDetour => ({
    disc,
    label,
    costOf(move) {
      if (!move.isRide) return 1 + hopsBetween(move.end.cube, cubeBeside(disc));
      return discToward([disc], cube, move.heading!) && isRipe(move) ? 0 : WRONG_RIDE;
    },
  });

  if (isDead(state)) {
    const reviver = nearest(state.discs.filter((disc) => !isDeadAfter(state, disc)));
    return reviver ? detour(reviver, 'thoughtParity', () => true) : null;
  }
  const coily = coilyOf(state, forecast);
  const disc = nearest(usableDiscs(state));
  if (
    !coily ||
    !disc ||
    state.frozenTicks > 0 ||
    hopsBetween(cube, coily.enemy.cube) > NEARBY_COILY
  )
    return null;
  // A corner is far easier without Coily, and worth any detour.
  const isHandy = distance(disc) <= NEARBY_DISC && hopsLeft >= NEARLY_DONE;
  if (!isHandy && unfinishedCorners(state).length === 0) return null;
  return detour(disc, 'thoughtLure', (ride) => forecast.outcomesOf(coily, ride)[0].saves !== NEVER);
}
