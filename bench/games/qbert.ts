import type { Skill } from '../../src/core/game.js';
import { stateOf } from '../../src/core/run.js';
import { advance } from '../../src/core/sim.js';
import { seconds } from '../../src/core/time.js';
import { qbert as game, qbertSim } from '../../src/games/qbert/game.js';
import type { QbertEvent } from '../../src/games/qbert/sim/effects.js';
import type { QbertState } from '../../src/games/qbert/sim/state.js';
import { TUNING } from '../../src/games/qbert/sim/tuning.js';
import { eventsOf } from '../play.js';
import { mean, whole } from '../stats.js';
import type { PlayedRun, BenchedGame } from '../benched-game.js';

const MIDDLE_ROUND = 20;
const LAST_ROUND = 36;
const LONGEST = seconds(4 * 3600);
/** The proved fewest hops on an empty board, on levels 1 to 5. */
const FEWEST = [32, 64, 36, 64, 65];

/** The last is the round that the run stopped in. */
function hopsByRound(played: PlayedRun): number[] {
  const hops = new Array<number>(played.stage).fill(0);
  for (const { stage } of eventsOf([played], 'hop')) hops[stage - 1]++;
  return hops;
}

/** Over the finished rounds from `first` to `last`. */
function meanHops(games: readonly PlayedRun[], first: number, last: number): string {
  const rounds = games.flatMap((played) =>
    hopsByRound(played)
      .slice(0, -1)
      .slice(first - 1, last),
  );
  return rounds.length > 0 ? whole(mean(rounds)) : 'none';
}

/** With no enemies and no discs. */
function hopsOnEmptyBoard(skill: Skill, level: number): number {
  const startStage = level * TUNING.roundsPerLevel;
  const run = game.start({ seed: 'empty', startStage });
  const state = stateOf(qbertSim, run);
  Object.assign(state, { discs: [], coilyTicks: LONGEST, spawnTicks: LONGEST });
  const pilot = game.pilot({ skill });
  const events: QbertEvent[] = [];
  while (run.stage === startStage && !run.over) advance(qbertSim, state, pilot.act(run), events);
  return events.filter(({ type }) => type === 'hop').length;
}

export const qbert: BenchedGame<QbertState> = {
  name: 'qbert',
  game,
  sim: qbertSim,
  seeds: { basic: 20, expert: 20 },
  isFinished: ({ stage, tick }) => stage > LAST_ROUND || tick >= LONGEST,
  isLive: (state) => state.phase === 'playing',
  stallTicks: 600 * TUNING.heroHop,
  effects: ['hop'],
  columns(games) {
    const deaths = eventsOf(games, 'death');
    const finishing = (round: number): number => games.filter(({ stage }) => stage > round).length;
    return {
      [`finished round ${MIDDLE_ROUND}`]: whole(finishing(MIDDLE_ROUND)),
      [`finished round ${LAST_ROUND}`]: whole(finishing(LAST_ROUND)),
      'deaths in 1,000 hops': ((deaths.length * 1000) / eventsOf(games, 'hop').length).toFixed(2),
      falls: whole(deaths.filter(({ cause }) => cause === 'fall').length),
      'mean hops a round': meanHops(games, 1, LAST_ROUND),
      'most hops in a round': whole(Math.max(...games.flatMap(hopsByRound))),
    };
  },

  details(games, skill) {
    const { roundsPerLevel } = TUNING;
    const byLevel = Array.from({ length: LAST_ROUND / roundsPerLevel }, (_, index) =>
      meanHops(games, index * roundsPerLevel + 1, (index + 1) * roundsPerLevel),
    );
    const empty = FEWEST.map((_, index) => hopsOnEmptyBoard(skill, index + 1));
    return [
      {
        pilot: skill,
        [`empty board, levels 1 to 5 (fewest: ${FEWEST.join(', ')})`]: empty.join(', '),
        'mean hops a round, by level': byLevel.join(', '),
      },
    ];
  },
};
