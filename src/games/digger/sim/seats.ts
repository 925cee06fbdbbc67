/** The two diggers of a team, as the rules, the pilots and the picture need to see them. */
import { distance } from './space.js';
import type { Body, Digger, DiggerState, Member, Team } from './state.js';

export function isInPlay({ lives, downTicks }: Member): boolean {
  return lives > 0 && downTicks === 0;
}

/** Whether the state's own digger has just lost a life, or has none left. */
export function isDown({ phase, team }: Readonly<DiggerState>): boolean {
  return phase === 'dying' || (team !== null && !isInPlay(team.own));
}

export function swapSeats(state: DiggerState, team: Team): void {
  const { digger, fireball, streak, streakTicks, own } = team;
  team.digger = state.digger;
  team.fireball = state.fireball;
  team.streak = state.streak;
  team.streakTicks = state.streakTicks;
  team.own = team.other;
  team.other = own;
  state.digger = digger;
  state.fireball = fireball;
  state.streak = streak;
  state.streakTicks = streakTicks;
}

/** The state with this seat's digger as its own. It shares its parts with the real one, so only read it. */
export function viewFrom(state: DiggerState, seat: number): DiggerState {
  if (!state.team || state.team.own.seat === seat) return state;
  const view = { ...state, team: { ...state.team } };
  swapSeats(view, view.team);
  return view;
}

/** The other digger, while it is in play. */
export function partnerOf({ team }: Readonly<DiggerState>): Digger | null {
  return team && isInPlay(team.other) ? team.digger : null;
}

/** Of the diggers in play. Ties go by the body's id, so that neither seat is hunted more. */
export function nearerDigger(state: Readonly<DiggerState>, body: Body): Digger {
  const partner = partnerOf(state);
  if (!partner) return state.digger;
  if (isDown(state)) return partner;
  const lead = distance(body, state.digger) - distance(body, partner);
  return lead > 0 || (lead === 0 && body.id % 2 !== state.team!.own.seat) ? partner : state.digger;
}
