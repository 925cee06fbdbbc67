import { seconds } from '../../src/core/time.js';
import { qbert as game, qbertSim } from '../../src/games/qbert/game.js';
import type { QbertState } from '../../src/games/qbert/sim/state.js';
import { TUNING } from '../../src/games/qbert/sim/tuning.js';
import { eventsOf, type Played } from '../play.js';
import { whole } from '../stats.js';
import type { Subject } from '../subject.js';

const LAST_ROUND = { basic: 20, expert: 36 };

function hopsByRound(played: Played): number[] {
  const hops = new Array<number>(played.stage).fill(0);
  for (const { stage } of eventsOf([played], 'hop')) hops[stage - 1]++;
  return hops;
}

export const qbert: Subject<QbertState> = {
  name: 'qbert',
  game,
  sim: qbertSim,
  seeds: { basic: 20, expert: 20 },
  isFinished: ({ stage, tick }, skill) => stage > LAST_ROUND[skill] || tick >= seconds(4 * 3600),
  isLive: (state) => state.phase === 'playing',
  stallTicks: 600 * TUNING.heroHop,
  columns(games, skill) {
    const deaths = eventsOf(games, 'death');
    return {
      finished: `round ${LAST_ROUND[skill]} on ${games.filter(({ stage }) => stage > LAST_ROUND[skill]).length}`,
      'deaths in 1,000 hops': ((deaths.length * 1000) / eventsOf(games, 'hop').length).toFixed(2),
      falls: whole(deaths.filter(({ cause }) => cause === 'fall').length),
      'most hops in a round': whole(Math.max(...games.flatMap(hopsByRound))),
    };
  },
};
