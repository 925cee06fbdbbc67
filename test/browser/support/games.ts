/** The games that the shared element suites run on. A new game joins them all with one entry. */
import { digger, Input } from '../../../src/headless.js';

const idler = () => ({ act: () => Input.None });
const movedLeft = (before, now) => now.player.x < before.player.x;

export const GAMES = [
  { tag: 'digger-game', headless: digger, move: 'left', moved: movedLeft, loser: idler },
];
