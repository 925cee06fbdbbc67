/**
 * A tape is one run's start options and inputs, with a log of what came of them. Each game has a
 * file of tapes for each rules number. They need no pilot, so they pin the rules alone.
 */
import { isRunEvent, publicEvent } from '../../src/core/sim.js';
import { deepMiner, minerSim } from '../../src/games/deep-miner/game.js';
import { digger, diggerSim } from '../../src/games/digger/game.js';
import { digSim, justDig } from '../../src/games/just-dig/game.js';
import { qbert, qbertSim } from '../../src/games/qbert/game.js';
import { digest } from '../digest.js';
import { stepWithEffects } from '../effects.js';

export const GAMES = [
  { game: digger, sim: diggerSim },
  { game: qbert, sim: qbertSim },
  { game: deepMiner, sim: minerSim },
  { game: justDig, sim: digSim },
];

const TICKS_BETWEEN_VIEWS = 600;

export const fileOf = (sim, rules) => `${sim.name}-rules-${rules}.json`;

/** The first that was released. It is not read from the source, so that raising it there fails. */
const FIRST_RELEASED_RULES = 2;

/** Every rules number that a game must still play. A game added later begins at its own first. */
export function rulesOf(sim) {
  const first = Math.min(sim.firstRules ?? FIRST_RELEASED_RULES, sim.rules);
  return Array.from({ length: sim.rules - first + 1 }, (_, at) => first + at);
}

/** `[0, 0, 0, 4]` is `0x3 4`. */
export function packInputs(inputs) {
  const groups = [];
  for (const input of inputs) {
    if (groups.at(-1)?.input === input) groups.at(-1).ticks++;
    else groups.push({ input, ticks: 1 });
  }
  return groups.map(({ input, ticks }) => (ticks > 1 ? `${input}x${ticks}` : input)).join(' ');
}

export function unpackInputs(text) {
  return text.split(' ').flatMap((group) => {
    const [input, ticks = 1] = group.split('x').map(Number);
    return Array(ticks).fill(input);
  });
}

/**
 * Plays a tape under a rules number, and returns its log. A line is the tick, what happened, and `score/stage/lives`
 * right after it. A `view` line has a digest of `observe()` without `players`, which came later, and `hash()`.
 */
export function play({ game, sim }, { options, inputs }, rules) {
  const run = game.start({ ...options, rules });
  const log = [];
  const write = (words, { score, stage, lives }) =>
    log.push(`${run.tick} ${words.join(' ')} ${score}/${stage}/${lives}`);
  const ticks = unpackInputs(inputs);
  for (const input of ticks) {
    const events = stepWithEffects(sim, run, input);
    for (const event of events.filter(isRunEvent))
      write(Object.values(publicEvent(event)), event.after);
    if (run.tick % TICKS_BETWEEN_VIEWS !== 0 && run.tick !== ticks.length) continue;
    const view = { ...run.observe() };
    delete view.players;
    write(['view', digest(view), run.hash()], run);
  }
  return log;
}
