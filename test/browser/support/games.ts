/** The games that the shared element suites run on. A new game joins them all with one entry. */
import { digger, Input, qbert } from '../../../src/headless.js';

const idler = () => ({ act: () => Input.None });
const movedLeft = (before, now) => now.player.x < before.player.x;
const jumper = () => ({ act: (run) => (run.tick % 2 ? Input.Up : Input.None) });
const hoppedDown = (before, now) => now.player.row > before.player.row;

export const GAMES = [
  { tag: 'digger-game', headless: digger, move: 'left', moved: movedLeft, loser: idler },
  { tag: 'qbert-game', headless: qbert, move: 'down', moved: hoppedDown, loser: jumper },
];
