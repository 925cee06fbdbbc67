export { ArcadeLeaderboard } from './arcade-leaderboard.js';
export { DeepMiner } from './deep-miner.js';
export { DiggerGame } from './digger-game.js';
export { JustDig } from './just-dig.js';
export { QbertGame } from './qbert-game.js';
export type { Pace, Pilot, Thought } from './core/game.js';
export type { SkinOptions } from './shell/contract/skin.js';
export type { ArcadeEventMap, Phase } from './shell/contract/events.js';
