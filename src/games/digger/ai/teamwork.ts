/** How a pilot keeps out of its partner's way. */
import { partnerOf, viewFrom } from '../sim/seats.js';
import { CELLS, distanceToCell } from '../sim/space.js';
import type { DiggerState } from '../sim/state.js';
import { CELL, COLUMNS } from '../sim/tuning.js';

/** Longer than any plan. */
const FOR_GOOD = 100_000;

/** Those nearer to this digger. Once it has none, all but the one that its partner is nearest to. */
function ownEmeralds(state: DiggerState, seat: number): number[] {
  const { digger, emeralds } = state;
  const partner = partnerOf(state);
  if (!partner) return emeralds;
  const own = emeralds.slice();
  let [count, nearest] = [0, -1];
  for (let cell = 0; cell < CELLS; cell++) {
    if (!emeralds[cell]) continue;
    const away = distanceToCell(partner, cell);
    if (nearest < 0 || away < distanceToCell(partner, nearest)) nearest = cell;
    const lead = away - distanceToCell(digger, cell);
    if (lead > 0 || (lead === 0 && cell % 2 === seat)) count++;
    else own[cell] = 0;
  }
  return count > 0 ? own : emeralds.map((isThere, cell) => (cell === nearest ? 0 : isThere));
}

/**
 * The state that a planner gets: its own digger first, and only its share of the emeralds. In its
 * copies the partner stands still, and so is protected, as it would not really be caught there.
 */
export function viewFor(state: DiggerState, seat: number): DiggerState {
  if (!state.team) return state;
  const view = viewFrom(state, seat);
  const team = { ...view.team!, other: { ...view.team!.other, shieldTicks: FOR_GOOD } };
  return { ...view, team, emeralds: ownEmeralds(view, seat) };
}

/** Whether a bag that is let loose in this cell could come down on the partner. */
export function isOverPartner(state: DiggerState, cell: number): boolean {
  const partner = partnerOf(state);
  if (!partner) return false;
  const [x, y] = [(cell % COLUMNS) * CELL, Math.floor(cell / COLUMNS) * CELL];
  return partner.y > y && Math.abs(partner.x - x) <= 2 * CELL;
}
