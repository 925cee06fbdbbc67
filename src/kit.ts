/** Makes a custom game into an element like the built-in ones. `defineGame`, `Input` and `pointerAt` are here too, so that one script has it all. */
export { Input, pointerAt } from './core/input.js';
export { defineArcade } from './kit/define-arcade.js';
export { defineGame } from './kit/define-game.js';
export { sprite } from './kit/sprite.js';

export type { ArcadeOptions, Frame, Sound } from './kit/options.js';
