import { chance, fraction } from '../../../core/random.js';
import type { SimEvent } from '../../../core/sim.js';
import { isDead } from './colours.js';
import { show } from './effects.js';
import { CELLS, DOWN_LEFT, EAST, ROWS, WEST, cubeAt, type Heading } from './pyramid.js';
import { ENEMY_KINDS, type EnemyKind, type QbertState } from './state.js';
import { TUNING } from './tuning.js';

function entrance(state: QbertState, kind: EnemyKind): { cube: number; heading: Heading } {
  const bottom = ROWS - 1;
  if (kind === 'ugg') return { cube: cubeAt(bottom, bottom), heading: WEST };
  if (kind === 'wrongway') return { cube: cubeAt(bottom, 0), heading: EAST };
  return { cube: cubeAt(1, chance(state.luck, 0.5) ? 0 : 1), heading: DOWN_LEFT };
}

function spawn(state: QbertState, events: SimEvent[], kind: EnemyKind): void {
  const { cube, heading } = entrance(state, kind);
  if (kind === 'slick') state.slickVisits++;
  state.enemies.push({
    id: state.nextId++,
    kind,
    cube,
    heading,
    hop: 0,
    arrival: TUNING.arrival,
    rest: 0,
  });
  show(events, 'spawn', CELLS[cube], ENEMY_KINDS.indexOf(kind));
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
  for (const { kind } of enemies) if (kind === 'egg' || kind === 'coily') return true;
  return false;
}

export function sendEnemies(state: QbertState, events: SimEvent[]): void {
  if (!hasCoily(state) && --state.coilyTicks <= 0) spawn(state, events, 'egg');
  if (--state.spawnTicks > 0) return;
  state.spawnTicks = state.course.spawnGap;
  spawn(state, events, nextKind(state));
}

/** Empties the board of enemies. The first to come again waits `delay` more than in a new round. */
export function clearEnemies(state: QbertState, events: SimEvent[], delay = 0): void {
  for (const { cube, kind } of state.enemies)
    show(events, 'vanish', CELLS[cube], ENEMY_KINDS.indexOf(kind));
  state.enemies = [];
  state.frozenTicks = 0;
  state.coilyTicks = Math.round((TUNING.firstCoily + delay) * state.course.stretch);
  state.spawnTicks = Math.round((TUNING.firstSpawn + delay) * state.course.stretch);
}
