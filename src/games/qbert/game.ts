import { pilotOf, publicGame } from '../../core/public-game.js';
import { BasicPilot } from './ai/basic-pilot.js';
import { expertPilot } from './ai/expert/pilot.js';
import { qbertSim } from './sim/index.js';

export { CAPTIONS } from './ai/thought.js';
export { qbertSim };

/** DinoQbert's rules and pilots, with no browser. */
export const qbert = /* @__PURE__ */ publicGame(qbertSim, (skill) =>
  pilotOf(qbertSim, skill === 'expert' ? expertPilot() : new BasicPilot()),
);
