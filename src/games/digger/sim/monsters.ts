/** How monsters come in and move. */
import { DOWN, LEFT, RIGHT, UP, opposite, type Direction } from '../../../core/direction.js';
import { pointOf } from '../../../core/grid.js';
import { below } from '../../../core/random.js';
import { emitEffect } from '../../../core/sim.js';
import { bagInTheWay } from './bags.js';
import { dig } from './dirt.js';
import type { DiggerEvent } from './effects.js';
import { nearerDigger } from './seats.js';
import {
  BOARD,
  cellBehind,
  distance,
  distanceAhead,
  facesBorder,
  nearestCell,
  pastLine,
  shift,
  xOf,
  yOf,
} from './space.js';
import type { DiggerState, Monster } from './state.js';
import { CELL, TUNING } from './tuning.js';

export function newMonster(id: number, x: number, y: number): Monster {
  return {
    id,
    x,
    y,
    kind: 'nobbin',
    // Away from the wall, in either corner.
    facing: x === 0 ? RIGHT : LEFT,
    arrivalTicks: TUNING.arrival,
    morphTicks: 0,
    hobbinTicks: 0,
    jostles: 0,
    lostTicks: 0,
  };
}

export function spawnMonsters(state: DiggerState, events: DiggerEvent[]): void {
  const { difficulty, lair, monsters } = state;
  if (state.spawnTicks > 0 && --state.spawnTicks > 0) return;
  if (state.monstersWaiting === 0 || monsters.length >= difficulty.monstersAtOnce) return;
  // The exact tick is left to chance, so that no two seeds play alike.
  if (below(state.luck, TUNING.spawnDither) !== 0) return;
  state.spawnTicks = difficulty.spawnTicks - TUNING.spawnDither;
  monsters.push(newMonster(state.nextId++, xOf(lair), yOf(lair)));
  emitEffect(events, { type: 'spawn', at: pointOf(BOARD, lair) });
  if (--state.monstersWaiting > 0 || state.cherryOffered) return;
  state.cherryOffered = true;
  state.cherryTicks = difficulty.cherryTicks;
  emitEffect(events, { type: 'cherry-appear', at: pointOf(BOARD, lair) });
}

function speedOf(state: DiggerState, monster: Monster): number {
  return monster.kind === 'hobbin' ? state.difficulty.hobbinSpeed : state.difficulty.nobbinSpeed;
}

function canGo(state: DiggerState, monster: Monster, direction: Direction): boolean {
  if (monster.kind === 'hobbin') return !facesBorder(monster, direction);
  const isOpen = (state.tunnels[nearestCell(monster)] & direction) !== 0;
  return isOpen && !bagInTheWay(state, monster, direction);
}

/** The best of the allowed ways: along the larger gap to the digger, or away in bonus mode. */
function preferredWay(state: DiggerState, monster: Monster, ways: number): Direction {
  const { x, y } = state.team ? nearerDigger(state, monster) : state.digger;
  const gapX = x - monster.x;
  const gapY = y - monster.y;
  const isFleeing = state.bonusTicks > 0;
  const across = gapX > 0 !== isFleeing ? RIGHT : LEFT;
  const upOrDown = gapY > 0 !== isFleeing ? DOWN : UP;
  const isWide = Math.abs(gapX) > Math.abs(gapY);
  const first = isWide ? across : upOrDown;
  const second = isWide ? upOrDown : across;
  if (ways & first) return first;
  if (ways & second) return second;
  return ways & opposite(second) ? opposite(second) : opposite(first);
}

/** The way to leave a cell by; 0 when shut in. Turning back comes last. */
function chooseWay(state: DiggerState, monster: Monster): Direction | 0 {
  let ways = 0;
  for (let way = UP; way <= RIGHT; way <<= 1) {
    if (canGo(state, monster, way as Direction)) ways |= way;
  }
  const onward = ways & ~opposite(monster.facing);
  if (onward === 0) return ways as Direction | 0;
  const best = preferredWay(state, monster, onward);
  const others = onward & ~best;
  const blunders = others !== 0 && below(state.luck, 100) < state.difficulty.blunderPercent;
  return blunders ? preferredWay(state, monster, others) : best;
}

function walk(state: DiggerState, monster: Monster): void {
  let length = speedOf(state, monster);
  while (length > 0) {
    // It faces along its grid line, so it is on a crossing line only in the middle of a cell.
    let past = pastLine(monster, monster.facing);
    if (past === 0) {
      // Only in the middle of a cell, so that no nobbin is left inside the dirt.
      if (monster.hobbinTicks === 0) monster.kind = 'nobbin';
      const way = chooseWay(state, monster);
      if (way === 0) return;
      monster.facing = way;
    } else if (monster.kind === 'nobbin' && bagInTheWay(state, monster, monster.facing)) {
      if (bagInTheWay(state, monster, opposite(monster.facing))) return;
      monster.facing = opposite(monster.facing);
      past = CELL - past;
    }
    const step = Math.min(length, CELL - past);
    dig(state, cellBehind(monster, monster.facing), monster.facing, past, past + step);
    shift(monster, monster.facing, step);
    length -= step;
  }
}

/** Whether it is on the heels of another, and must hang back so that the two stay two. */
function isTailing(state: DiggerState, monster: Monster): boolean {
  for (const other of state.monsters) {
    if (other.facing !== monster.facing || other === monster) continue;
    if (distance(other, monster) >= TUNING.grab) continue;
    const ahead = distanceAhead(monster, monster.facing, other);
    if (ahead > 0 || (ahead === 0 && other.id < monster.id)) return true;
  }
  return false;
}

export function moveMonsters(state: DiggerState): void {
  const tailersRest = state.tick % TUNING.tailingRest === 0;
  for (let i = 0; i < state.monsters.length; i++) {
    const monster = state.monsters[i];
    if (monster.arrivalTicks > 0) monster.arrivalTicks--;
    else if (!tailersRest || !isTailing(state, monster)) walk(state, monster);
  }
}
