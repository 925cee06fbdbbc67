import { pilotOf, publicGame } from '../../core/public-game.js';
import { BasicPlanner } from './ai/basic-planner.js';
import { ExpertPlanner } from './ai/expert/planner.js';
import { DiggerPilot } from './ai/pilot.js';
import { diggerSim } from './sim/index.js';

export { CAPTIONS } from './ai/thought.js';
export { diggerSim };

/** Digger's rules and pilots, with no browser. */
export const digger = /* @__PURE__ */ publicGame(diggerSim, (skill, seat) =>
  pilotOf(
    diggerSim,
    new DiggerPilot(skill === 'expert' ? new ExpertPlanner() : new BasicPlanner(), seat),
  ),
);
