/** The games that the shared element suites run on. */
import { Input } from '../../../src/headless.js';
import { LISTED } from '../../games.js';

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

/** For the games in which standing still loses no life soon, or the first move is not to the left. */
const QUIRKS = {
  'qbert-game': { moved: hoppedDown, loser: jumper },
  'deep-miner': { loser: strander },
};

/** For behaviour that a game can break. */
export const GAMES = LISTED.map(({ gameModule: { sim, game }, firstMove, causes }) => ({
  ...{ tag: sim.name, headless: game, causes, move: firstMove, moved: movedLeft, loser: idler },
  ...QUIRKS[sim.name],
}));

/** For behaviour that is the shell's alone, so that one game shows it as well as four. */
export const ONE_GAME = GAMES.filter(({ tag }) => tag === 'just-dig');
