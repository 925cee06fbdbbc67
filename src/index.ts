export { ArcadeLeaderboard } from './arcade-leaderboard.js';
export { ArcadeRace } from './arcade-race.js';
export type { Pace, Pilot, Thought } from './core/game.js';
export type { SkinOptions } from './shell/contract/skin.js';
export type { ArcadeEventMap, Phase } from './shell/contract/events.js';

// From src/games/list.json, by `npm run games`.
export { DiggerGame } from './digger-game.js';
export { QbertGame } from './qbert-game.js';
export { DeepMiner } from './deep-miner.js';
export { JustDig } from './just-dig.js';
// End of the list.
