/** A tick for two diggers. One who dies comes back while the other plays on, so play never stops for it. */
import { LEFT, RIGHT, UP, directionOf } from '../../../core/direction.js';
import { buttonsOf, Input } from '../../../core/input.js';
import { emitEffect, loseLife } from '../../../core/sim.js';
import { moveBags } from './bags.js';
import {
  collectEmerald,
  collectGold,
  countDownCherry,
  resolveFights,
  takeCherry,
} from './contacts.js';
import { moveDigger, newDigger } from './digger.js';
import { isHollow } from './dirt.js';
import type { DiggerEvent } from './effects.js';
import { updateCannon } from './fireball.js';
import { updateMorphing } from './hobbins.js';
import { moveMonsters, spawnMonsters } from './monsters.js';
import { isInPlay, swapSeats } from './seats.js';
import { HOME_CELL, distanceToCell, inCells, xOf } from './space.js';
import type { DeathCause, DiggerState, Member, Team } from './state.js';
import { CELL, TUNING } from './tuning.js';

function newMember(seat: number, lives: number): Member {
  return { seat, score: 0, lives, downTicks: 0, deathCause: null, shieldTicks: 0 };
}

export function newTeam(lives: number): Team {
  const [own, other] = [newMember(0, lives), newMember(1, lives)];
  return { digger: newDigger(0), fireball: null, streak: 0, streakTicks: 0, own, other };
}

/** The seats take turns to go first, so that neither wins every tie for an emerald. */
function forEachSeat(state: DiggerState, team: Team, act: (member: Member) => void): void {
  const isOwnFirst = (state.tick + team.own.seat) % 2 === 0;
  if (isOwnFirst) act(team.own);
  swapSeats(state, team);
  act(team.own);
  swapSeats(state, team);
  if (!isOwnFirst) act(team.own);
}

/** Back to back, a cell to each side of the usual start. They share it unless both are open. */
function sendHome(state: DiggerState, member: Member): void {
  const isWide = isHollow(state, HOME_CELL - 1) && isHollow(state, HOME_CELL + 1);
  const home = HOME_CELL + (isWide ? 2 * member.seat - 1 : 0);
  state.digger = newDigger(state.nextId++);
  state.digger.x = xOf(home);
  state.digger.facing = member.seat === 0 ? LEFT : RIGHT;
  state.fireball = null;
  state.streak = state.streakTicks = member.downTicks = member.shieldTicks = 0;
  member.deathCause = null;
  state.bags = state.bags.filter((bag) => distanceToCell(bag, home) >= CELL);
}

/** Opens a level. */
export function placeTeam(state: DiggerState, team: Team): void {
  forEachSeat(state, team, (member) => sendHome(state, member));
}

function die(state: DiggerState, member: Member, cause: DeathCause, events: DiggerEvent[]): void {
  member.lives--;
  member.downTicks = TUNING.team.down;
  member.deathCause = cause;
  state.digger.moving = false;
  state.fireball = null;
  state.streak = state.streakTicks = 0;
  state.patienceTicks = TUNING.patience;
  loseLife(state, events, cause);
  Object.assign(events[events.length - 1], { seat: member.seat });
  emitEffect(events, { type: 'killed', at: inCells(state.digger) });
}

function recover(state: DiggerState, member: Member, events: DiggerEvent[]): void {
  if (member.shieldTicks > 0) member.shieldTicks--;
  if (member.downTicks === 0 || --member.downTicks > 0 || member.lives === 0) return;
  sendHome(state, member);
  member.shieldTicks = TUNING.team.shield;
  emitEffect(events, { type: 'return', at: inCells(state.digger) });
}

/** Whoever is nearer to where it happened gets the points of a falling bag. */
function nearerTo({ digger }: DiggerState, team: Team, { x, y }: { x: number; y: number }): Member {
  const gap = (body: typeof digger): number =>
    Math.abs(body.x - x * CELL) + Math.abs(body.y - y * CELL);
  return team.other.lives > 0 && (team.own.lives === 0 || gap(team.digger) < gap(digger))
    ? team.other
    : team.own;
}

/** Gives the points that have no seat yet to the state's own digger. */
function credit(state: DiggerState, team: Team, events: DiggerEvent[], from: number): void {
  for (let at = from; at < events.length; at++) {
    const [event, effect] = [events[at], events[at + 1]];
    if (event.type !== 'score') continue;
    const member = effect.type === 'crush' ? nearerTo(state, team, effect.at) : team.own;
    member.score += event.points;
    event.seat = member.seat;
  }
}

/** The team's points earn lives. Each goes to whoever has fewer, and brings back one who is out. */
function shareNewLives(state: DiggerState, { own, other }: Team): void {
  while (own.lives + other.lives < state.lives) {
    const lead = own.lives - other.lives || own.score - other.score || own.seat - other.seat;
    const member = lead < 0 ? own : other;
    if (member.lives++ === 0) member.downTicks ||= 1;
  }
}

export function playTogether(
  state: DiggerState,
  team: Team,
  input: Input,
  events: DiggerEvent[],
): void {
  let hasCherry = countDownCherry(state, events);
  forEachSeat(state, team, (member) => {
    recover(state, member, events);
    if (!isInPlay(member)) return;
    const [held, from] = [buttonsOf(input, member.seat), events.length];
    moveDigger(state, directionOf(held), events);
    collectEmerald(state, events);
    collectGold(state, events);
    if (hasCherry && takeCherry(state, events)) hasCherry = false;
    updateCannon(state, (held & Input.Action) !== 0, events);
    credit(state, team, events, from);
  });

  const props = (member: Member): boolean =>
    isInPlay(member) && directionOf(buttonsOf(input, member.seat)) === UP;
  moveBags(
    state,
    events,
    props(team.own) ? state.digger : null,
    props(team.other) ? team.digger : null,
  );
  moveMonsters(state);
  updateMorphing(state, events);
  spawnMonsters(state, events);

  forEachSeat(state, team, (member) => {
    const from = events.length;
    const killer = resolveFights(state, events, isInPlay(member));
    credit(state, team, events, from);
    if (killer && member.shieldTicks === 0) die(state, member, killer, events);
  });
  shareNewLives(state, team);
}

/** Both are out, and the last wreck has been seen. */
export function isTeamOut({ lives }: DiggerState, { own, other }: Team): boolean {
  return lives === 0 && own.downTicks + other.downTicks === 0;
}
