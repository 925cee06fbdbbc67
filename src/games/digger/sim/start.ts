import { times } from '../../../core/math.js';
import { createRunState, type RunOptions } from '../../../core/sim.js';
import { layLevel } from './board.js';
import { clone, type DiggerState } from './state.js';
import { CELLS } from './space.js';
import { newDigger } from './digger.js';
import { newTeam, placeTeam } from './team.js';
import { TUNING, difficultyOf } from './tuning.js';

/** A plain array, which is several times quicker to copy than a typed one. */
const UNDUG = times(CELLS * 4, () => 0);

export function start(options: RunOptions): DiggerState {
  const run = createRunState(options, TUNING);
  // Copied at once, so that the rules never meet a state of another layout.
  const state = clone({
    phase: 'ready',
    phaseTicks: TUNING.pause.ready,
    deathCause: null,
    level: options.startStage,
    map: 0,
    lair: 0,
    difficulty: difficultyOf(options.startStage, options.pace),
    dug: UNDUG,
    tunnels: new Uint8Array(CELLS),
    emeralds: UNDUG.slice(0, CELLS),
    emeraldsLeft: 0,
    digger: newDigger(0),
    monsters: [],
    bags: [],
    fireball: null,
    team: run.players > 1 ? newTeam(run.startLives) : null,
    monstersWaiting: 0,
    spawnTicks: TUNING.firstSpawn,
    patienceTicks: TUNING.patience,
    cherryTicks: 0,
    cherryOffered: false,
    bonusTicks: 0,
    eatPoints: TUNING.points.firstEaten,
    streak: 0,
    streakTicks: 0,
    nextLifeAt: TUNING.extraLifeEvery,
    nextId: 1,
    ...run,
  });
  layLevel(state);
  if (state.team) placeTeam(state, state.team);
  return state;
}
