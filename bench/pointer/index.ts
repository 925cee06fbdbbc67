/** How often a simulated newcomer succeeds who has only a mouse, or only one thumb. */
import { printTable } from '../table.js';
import { measure as deepMiner } from './deep-miner.js';
import { measure as digger } from './digger.js';
import { measure as justDig } from './just-dig.js';
import { measure as qbert } from './qbert.js';

export function benchPointer(seeds = 40): void {
  printTable(
    Object.entries({ digger, qbert, deepMiner, justDig }).map(([game, measure]) => ({
      game,
      mouse: `${measure(seeds, false)} of ${seeds}`,
      touch: `${measure(seeds, true)} of ${seeds}`,
    })),
  );
}
