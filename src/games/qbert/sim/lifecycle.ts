/** How runs, rounds and lives begin and end. */
import { Input } from '../../../core/input.js';
import { below, randomFrom } from '../../../core/random.js';
import {
  clearStage,
  endRun,
  createRunState,
  loseLife,
  emitEffect,
  type RunOptions,
} from '../../../core/sim.js';
import { pointAt, type QbertEvent } from './effects.js';
import { copyOf } from './enemy.js';
import { cellOfDisc, copyOfHero, discAhead, heroOn } from './hero.js';
import { practiceTicksOn } from './practice.js';
import { CELLS, ROWS, TOP } from './pyramid.js';
import { reward } from './score.js';
import { clearEnemies } from './spawns.js';
import type { QbertPhase, QbertState } from './state.js';
import { courseOf, TUNING } from './tuning.js';

type Round = Pick<
  QbertState,
  'course' | 'cubes' | 'paidMiddle' | 'paidGoal' | 'discs' | 'catches' | 'slickVisits'
>;

function freshRound({ seed, pace }: RunOptions, stage: number): Round {
  const random = randomFrom(seed, 'discs', stage);
  return {
    course: courseOf(stage, pace),
    cubes: CELLS.map(() => 0),
    paidMiddle: 0,
    paidGoal: 0,
    discs: (['left', 'right'] as const).map((side) => ({ side, row: 1 + below(random, ROWS - 1) })),
    catches: 0,
    slickVisits: 0,
  };
}

function pauseFor(state: QbertState, phase: Exclude<QbertPhase, 'playing'>): void {
  state.phase = phase;
  state.phaseTicks = TUNING.pause[phase];
  state.queued = null;
}

function beginLife(state: QbertState, events: QbertEvent[]): void {
  clearEnemies(state, events);
  state.practiceTicks = practiceTicksOn(state.course);
  pauseFor(state, 'ready');
}

export function start(options: RunOptions): QbertState {
  const state: QbertState = {
    phase: 'ready',
    phaseTicks: TUNING.pause.ready,
    deathCause: null,
    hero: heroOn(TOP),
    held: Input.None,
    queued: null,
    enemies: [],
    frozenTicks: 0,
    coilyTicks: 0,
    spawnTicks: 0,
    practiceTicks: 0,
    nextLifeAt: TUNING.firstExtraLife,
    nextId: 1,
    ...freshRound(options, options.startStage),
    ...createRunState(options, TUNING),
  };
  beginLife(state, []);
  return state;
}

export function clone(state: QbertState): QbertState {
  return {
    ...state,
    luck: { ...state.luck },
    cubes: state.cubes.slice(),
    hero: copyOfHero(state.hero),
    enemies: state.enemies.map(copyOf),
  };
}

export function die(
  state: QbertState,
  events: QbertEvent[],
  cause: NonNullable<QbertState['deathCause']>,
): void {
  state.deathCause = cause;
  loseLife(state, events, cause);
  pauseFor(state, 'dying');
}

export function finishRound(state: QbertState, events: QbertEvent[]): void {
  const { base, perStage, most } = TUNING.roundBonus;
  for (const disc of state.discs)
    reward(state, events, 'disc', TUNING.points.disc, cellOfDisc(disc));
  reward(state, events, 'round', Math.min(base + perStage * state.stage, most), CELLS[TOP]);
  clearEnemies(state, events);
  clearStage(state, events);
  pauseFor(state, 'cleared');
}

/** What comes after a pause has run out. A disc that the hero died leaping for stays. */
export function endPause(state: QbertState, events: QbertEvent[]): void {
  if (state.phase === 'ready') {
    state.phase = 'playing';
    return;
  }
  if (state.lives === 0) return endRun(state, events, 'lives');
  const fromTheTop = state.phase === 'cleared' || state.deathCause === 'fall';
  if (state.phase === 'cleared') Object.assign(state, freshRound(state, state.stage));
  else if (state.hero.onDisc) state.discs = [...state.discs, discAhead(state.hero)];
  state.hero = heroOn(fromTheTop ? TOP : state.hero.cube);
  state.deathCause = null;
  beginLife(state, events);
  emitEffect(events, { type: 'ready', at: pointAt(CELLS[state.hero.cube]) });
}
