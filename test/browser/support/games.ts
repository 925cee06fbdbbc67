/** The games that the shared element suites run on. A new game joins them all with one entry. */
import { deepMiner, digger, Input, justDig, qbert } from '../../../src/headless.js';

const idler = () => ({ act: () => Input.None });
const movedLeft = (before, now) => now.player.x < before.player.x;
const jumper = () => ({ act: (run) => (run.tick % 2 ? Input.Up : Input.None) });
const hoppedDown = (before, now) => now.player.row > before.player.row;
/** Sinks a new shaft with each rig, and stays down there until the tank is dry. */
export const strander = () => ({
  act(run) {
    const { player, depth } = run.observe();
    if (depth === 0 && player.x > 10 + 2 * run.lives) return Input.Left;
    return depth < 33 ? Input.Down : Input.Up;
  },
});

export const ALL_GAMES = [
  {
    tag: 'digger-game',
    headless: digger,
    causes: ['nobbin', 'hobbin', 'bag'],
    move: 'left',
    moved: movedLeft,
    loser: idler,
  },
  {
    tag: 'qbert-game',
    headless: qbert,
    causes: ['fall', 'egg', 'coily', 'dark-ball', 'ugg', 'wrongway'],
    move: 'down',
    moved: hoppedDown,
    loser: jumper,
  },
  {
    tag: 'deep-miner',
    headless: deepMiner,
    causes: ['fall', 'heat', 'fuel'],
    move: 'left',
    moved: movedLeft,
    loser: strander,
  },
  {
    tag: 'just-dig',
    headless: justDig,
    causes: ['rock', 'nib', 'puffin', 'mottle'],
    move: 'left',
    moved: movedLeft,
    loser: idler,
  },
];

/** For behaviour that is the shell's alone, so that one game shows it as well as four. */
export const ONE_GAME = ALL_GAMES.slice(-1);

/**
 * For behaviour that a game can break. Firefox is there to find differences between browsers, so
 * it takes one game here, and meets the others in their own suites and in the hashes.
 */
export const GAMES = globalThis.navigator?.userAgent.includes('Firefox') ? ONE_GAME : ALL_GAMES;
