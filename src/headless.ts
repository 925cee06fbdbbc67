/** The games without a browser: for bots, tests and research. */
export { Input, pointerAt } from './core/input.js';
export { ReplayError } from './core/replay/error.js';
export { defineGame } from './kit/define-game.js';

export type { GameDefinition, World } from './kit/definition.js';
export type { OwnGame } from './kit/define-game.js';
export type { Facing } from './core/direction.js';
export type {
  EndReason,
  Game,
  Pace,
  Pilot,
  Point,
  ReplayClaims,
  Rival,
  Run,
  RunEvent,
  Skill,
  StartOptions,
  Thought,
  Verified,
} from './core/game.js';
export type { Cell } from './games/qbert/sim/pyramid.js';

// From src/games/list.json, by `npm run games`.
export { digger } from './games/digger/game.js';
export type { DiggerView } from './games/digger/sim/index.js';
export { qbert } from './games/qbert/game.js';
export type { QbertView } from './games/qbert/sim/index.js';
export { deepMiner } from './games/deep-miner/game.js';
export type { DeepMinerView } from './games/deep-miner/sim/index.js';
export { justDig } from './games/just-dig/game.js';
export type { JustDigView } from './games/just-dig/sim/index.js';
// End of the list.
