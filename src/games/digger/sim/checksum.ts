import { checksumOf, type Checked } from '../../../core/hash.js';
import type { DiggerState, Team } from './state.js';

function partsOf({ digger, fireball, streak, streakTicks, own, other }: Team): Checked {
  return [
    [digger.x, digger.y, digger.facing, digger.rechargeTicks, streak, streakTicks],
    fireball && [fireball.x, fireball.y, fireball.facing],
    [own, other].map((each) => [each.score, each.lives, each.downTicks, each.shieldTicks]),
  ];
}

/** The level stands for its difficulty, and the order of the monsters for their ids. */
export function checksum(state: DiggerState): number {
  const { digger, fireball } = state;
  return checksumOf([
    [state.phase, state.phaseTicks, state.level, state.lair],
    [state.dug, state.tunnels, state.emeralds],
    [digger.x, digger.y, digger.facing, digger.rechargeTicks],
    state.monsters.map((monster) => [
      [monster.x, monster.y, monster.kind, monster.facing],
      [monster.arrivalTicks, monster.morphTicks, monster.hobbinTicks],
      [monster.jostles, monster.lostTicks],
    ]),
    state.bags.map((bag) => [bag.x, bag.y, bag.state, bag.ticks, bag.sliding, bag.rowsFallen]),
    fireball && [fireball.x, fireball.y, fireball.facing],
    [state.monstersWaiting, state.spawnTicks, state.patienceTicks],
    [state.cherryTicks, state.cherryOffered, state.bonusTicks, state.eatPoints],
    [state.streak, state.streakTicks, state.nextLifeAt],
    // A monster's id settles which of two equally near diggers it hunts.
    ...(state.team ? [partsOf(state.team), state.nextId, state.monsters.map(({ id }) => id)] : []),
  ]);
}
