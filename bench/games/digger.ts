import { seconds } from '../../src/core/time.js';
import { digger, diggerSim } from '../../src/games/digger/game.js';
import type { DiggerState } from '../../src/games/digger/sim/state.js';
import type { Subject } from '../subject.js';

export const subject: Subject<DiggerState> = {
  name: 'digger',
  game: digger,
  sim: diggerSim,
  isLive: (state) => state.phase === 'playing',
  stallTicks: seconds(30),
  columns: { kills: ['shot', 'crush', 'eat'], 'bonus modes': ['cherry'] },
};
