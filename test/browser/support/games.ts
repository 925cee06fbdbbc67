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

export const GAMES = [
  { tag: 'digger-game', headless: digger, move: 'left', moved: movedLeft, loser: idler },
  { tag: 'qbert-game', headless: qbert, move: 'down', moved: hoppedDown, loser: jumper },
  { tag: 'deep-miner', headless: deepMiner, move: 'left', moved: movedLeft, loser: strander },
  { tag: 'just-dig', headless: justDig, move: 'left', moved: movedLeft, loser: idler },
];
