import { defineGame } from '../../core/define-game.js';
import { BasicPlanner } from './ai/basic-planner.js';
import { expertMind } from './ai/expert/index.js';
import { QbertMind } from './ai/mind.js';
import { BASIC_CAUTION } from './ai/safety.js';
import { qbertSim } from './sim/index.js';

export { CAPTIONS } from './ai/thought.js';
export { qbertSim };

/** DinoQbert's rules and pilots, with no browser. */
export const qbert = /* @__PURE__ */ defineGame(qbertSim, (skill) =>
  skill === 'expert' ? expertMind() : new QbertMind(new BasicPlanner(), BASIC_CAUTION),
);
