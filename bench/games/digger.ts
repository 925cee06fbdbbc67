import { seconds } from '../../src/core/time.js';
import { digger as game, diggerSim } from '../../src/games/digger/game.js';
import type { DiggerState } from '../../src/games/digger/sim/state.js';
import { eventsOf } from '../play.js';
import type { BenchedGame } from '../benched-game.js';

export const digger: BenchedGame<DiggerState> = {
  name: 'digger',
  game,
  sim: diggerSim,
  seeds: { basic: 40, expert: 20 },
  isFinished: ({ tick }) => tick >= seconds(3600),
  isLive: (state) => state.phase === 'playing',
  stallTicks: seconds(30),
  effects: ['shot', 'crush', 'eat', 'streak', 'cherry'],
  columns(games) {
    const perGame = (...types: string[]): string =>
      (types.flatMap((type) => eventsOf(games, type)).length / games.length).toFixed(1);
    return {
      kills: perGame('shot', 'crush', 'eat'),
      crushes: perGame('crush'),
      streaks: perGame('streak'),
      'bonus modes': perGame('cherry'),
    };
  },
};
