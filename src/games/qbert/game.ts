import { pilotOf, publicGame } from '../../core/public-game.js';
import { BasicMind } from './ai/basic.js';
import { expertMind } from './ai/expert/index.js';
import { qbertSim } from './sim/index.js';

export { CAPTIONS } from './ai/thought.js';
export { qbertSim };

/** DinoQbert's rules and pilots, with no browser. */
export const qbert = /* @__PURE__ */ publicGame(qbertSim, (skill) =>
  pilotOf(qbertSim, skill === 'expert' ? expertMind() : new BasicMind()),
);
