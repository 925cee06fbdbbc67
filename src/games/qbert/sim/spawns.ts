import { chance, fraction } from '../../../core/random.js';
import { emitEffect } from '../../../core/sim.js';
import { isDead } from './colours.js';
import { pointAt, type QbertEvent } from './effects.js';
import { isCoilyOrEgg, isCrawler } from './enemy.js';
import { isPractising } from './practice.js';
import { CELLS, DOWN_LEFT, EAST, ROWS, WEST, cubeAt } from './pyramid.js';
import type { Enemy, EnemyKind, QbertState } from './state.js';
import { TUNING } from './tuning.js';

/** An enemy as it begins to arrive. The coin picks the side for one that comes from above. */
export function arrivingEnemy(id: number, kind: EnemyKind, coin: boolean): Enemy {
  const bottom = ROWS - 1;
  const cube = isCrawler(kind)
    ? cubeAt(bottom, kind === 'ugg' ? bottom : 0)
    : cubeAt(1, coin ? 0 : 1);
  const heading = kind === 'ugg' ? WEST : kind === 'wrongway' ? EAST : DOWN_LEFT;
  return { id, kind, cube, heading, hop: 0, arrival: TUNING.arrival, rest: 0 };
}

function spawn(state: QbertState, events: QbertEvent[], kind: EnemyKind): void {
  const enemy = arrivingEnemy(state.nextId++, kind, !isCrawler(kind) && chance(state.luck, 0.5));
  if (kind === 'slick') state.slickVisits++;
  state.enemies.push(enemy);
  emitEffect(events, { type: 'spawn', at: pointAt(CELLS[enemy.cube]), kind });
}

function nextKind(state: QbertState): EnemyKind {
  const hasSlick = state.enemies.some(({ kind }) => kind === 'slick');
  // Slick is what can revive a dead board, so he keeps coming for as long as it is dead.
  if (!hasSlick && isDead(state)) return 'slick';
  const slickMayCome = !hasSlick && state.slickVisits < TUNING.slickVisits;
  const choices = TUNING.spawns.filter(
    ({ kind, from }) => state.course.stage >= from && (slickMayCome || kind !== 'slick'),
  );
  let draw = fraction(state.luck) * choices.reduce((sum, { weight }) => sum + weight, 0);
  return (choices.find(({ weight }) => (draw -= weight) < 0) ?? choices[0]).kind;
}

function hasCoily({ enemies }: QbertState): boolean {
  for (const { kind } of enemies) if (isCoilyOrEgg(kind)) return true;
  return false;
}

export function sendEnemies(state: QbertState, events: QbertEvent[]): void {
  if (isPractising(state)) {
    state.practiceTicks--;
    return;
  }
  if (!hasCoily(state) && --state.coilyTicks <= 0) spawn(state, events, 'egg');
  if (--state.spawnTicks > 0) return;
  state.spawnTicks = state.course.spawnGap;
  spawn(state, events, nextKind(state));
}

/** Empties the board of enemies. The first to come again waits `delay` more than in a new round. */
export function clearEnemies(state: QbertState, events: QbertEvent[], delay = 0): void {
  for (const { cube, kind } of state.enemies)
    emitEffect(events, { type: 'vanish', at: pointAt(CELLS[cube]), kind });
  state.enemies = [];
  state.frozenTicks = 0;
  state.coilyTicks = Math.round((TUNING.firstCoily + delay) * state.course.stretch);
  state.spawnTicks = Math.round((TUNING.firstSpawn + delay) * state.course.stretch);
}
