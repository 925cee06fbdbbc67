import { pilotOf, publicGame } from '../../core/public-game.js';
import { planBasic } from './ai/basic-planner.js';
import { expertPlanner } from './ai/expert/planner.js';
import { DigPilot } from './ai/pilot.js';
import { digSim } from './sim/index.js';

export { CAPTIONS } from './ai/thought.js';
export { digSim };

/** JustDig's rules and pilots, with no browser. */
export const justDig = /* @__PURE__ */ publicGame(digSim, (skill) =>
  pilotOf(digSim, new DigPilot(skill === 'expert' ? expertPlanner() : planBasic)),
);
