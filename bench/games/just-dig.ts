import { seconds } from '../../src/core/time.js';
import { digSim, justDig as game } from '../../src/games/just-dig/game.js';
import type { DigState } from '../../src/games/just-dig/sim/state.js';
import { eventsOf, play } from '../play.js';
import { percentile, sum, whole } from '../stats.js';
import type { BenchedGame } from '../benched-game.js';

const LAST_WAVE = 30;
const SINGLE_WAVES = { seeds: 40, waves: 10 };

export const justDig: BenchedGame<DigState> = {
  name: 'just-dig',
  game,
  sim: digSim,
  seeds: { basic: 20, expert: 20 },
  isFinished: ({ stage, tick }) => stage > LAST_WAVE || tick >= seconds(3600),
  isLive: (state) => state.phase === 'playing',
  stallTicks: seconds(30),
  effects: ['rescue'],
  columns: (games) => ({
    'all hits': whole(eventsOf(games, 'death').length),
    'points a wave': whole(
      sum(games.map(({ score }) => score)) / eventsOf(games, 'stageclear').length,
    ),
  }),

  /** Single waves, each started afresh. A time includes the opening pause. */
  details(_, skill) {
    const { seeds, waves } = SINGLE_WAVES;
    const games = Array.from({ length: seeds * waves }, (_, index) => {
      const wave = 1 + (index % waves);
      const seed = `bench-${1 + Math.floor(index / waves)}`;
      return play(
        justDig,
        skill,
        seed,
        wave,
        ({ stage, tick }) => stage > wave || tick >= seconds(300),
      );
    });
    const times = eventsOf(games, 'stageclear').map(({ tick }) => tick / seconds(1));
    return [
      {
        pilot: skill,
        'single waves cleared': `${times.length} of ${games.length}`,
        'rescue tunnels': whole(
          games.filter((played) => eventsOf([played], 'rescue').length > 0).length,
        ),
        hits: whole(eventsOf(games, 'death').length),
        'median s': percentile(times, 0.5).toFixed(1),
        'p90 s': percentile(times, 0.9).toFixed(1),
      },
    ];
  },
};
