import { defineGame } from '../../core/define-game.js';
import { BasicPlanner } from './ai/basic-planner.js';
import { QbertMind } from './ai/mind.js';
import { qbertSim } from './sim/index.js';

export { CAPTIONS } from './ai/thought.js';
export { qbertSim };

/** DinoQbert's rules and pilots, with no browser. */
export const qbert = /* @__PURE__ */ defineGame(qbertSim, () => new QbertMind(new BasicPlanner()));
