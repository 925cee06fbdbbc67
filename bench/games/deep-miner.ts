import { seconds } from '../../src/core/time.js';
import { deepMiner as game, minerSim } from '../../src/games/deep-miner/game.js';
import { UPGRADE_NAMES } from '../../src/games/deep-miner/sim/prices.js';
import type { MinerState } from '../../src/games/deep-miner/sim/state.js';
import { UPGRADES } from '../../src/games/deep-miner/sim/tuning.js';
import { eventsOf } from '../play.js';
import { percentile } from '../stats.js';
import type { PlayedRun, BenchedGame } from '../benched-game.js';

const MINUTE = seconds(60);
const minutes = (ticks: number): string => (ticks / MINUTE).toFixed(1);
const median = (values: number[]): number => percentile(values, 0.5);

/** Each purchase of a game: which step of which upgrade, when, and after how many loads sold. */
function purchasesOf({ log }: PlayedRun): { step: string; tick: number; trip: number }[] {
  const bought = UPGRADE_NAMES.map(() => 0);
  let trip = 0;
  return log.flatMap(({ type, tick, upgrade }) => {
    if (type === 'sell') trip++;
    if (!upgrade) return [];
    return {
      step: `${upgrade} ${UPGRADES[upgrade].first + ++bought[UPGRADE_NAMES.indexOf(upgrade)]}`,
      tick,
      trip,
    };
  });
}

export const deepMiner: BenchedGame<MinerState> = {
  name: 'deep-miner',
  game,
  sim: minerSim,
  seeds: { basic: 20, expert: 20 },
  isFinished: ({ tick }) => tick >= 120 * MINUTE,
  isLive: (state) => state.wreckTicks === 0,
  stallTicks: 5 * MINUTE,
  effects: ['sell', 'buy'],
  columns(games) {
    const firsts = games.map((played) => purchasesOf(played)[0]?.tick ?? Infinity);
    return {
      wins: String(games.filter(({ won }) => won).length),
      'median minutes': minutes(
        median(games.map(({ won, inputs }) => (won ? inputs.length : Infinity))),
      ),
      'latest first purchase, minutes': minutes(Math.max(...firsts)),
      'all rigs lost': String(eventsOf(games, 'death').length),
    };
  },
  details(games, skill) {
    const purchases = games.flatMap(purchasesOf);
    return [...new Set(purchases.map(({ step }) => step))]
      .map((step) => purchases.filter((purchase) => purchase.step === step))
      .map((same) => ({ same, tick: median(same.map(({ tick }) => tick)) }))
      .sort((a, b) => a.tick - b.tick)
      .map(({ same, tick }) => ({
        pilot: skill,
        purchase: same[0].step,
        'median minute': minutes(tick),
        'median trip': String(median(same.map(({ trip }) => trip))),
        seeds: String(same.length),
      }));
  },
};
