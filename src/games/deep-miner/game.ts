import { pilotOf, publicGame } from '../../core/public-game.js';
import { BasicPlanner } from './ai/basic-planner.js';
import { ExpertPlanner } from './ai/expert/planner.js';
import { MinerPilot } from './ai/pilot.js';
import { minerSim } from './sim/index.js';
import { Buy } from './sim/surface.js';

export { CAPTIONS } from './ai/thought.js';
export { minerSim };

/** Deep Miner's rules and pilots, with no browser. */
export const deepMiner = /* @__PURE__ */ Object.assign(
  /* @__PURE__ */ publicGame(minerSim, (skill) =>
    pilotOf(
      minerSim,
      new MinerPilot(skill === 'expert' ? new ExpertPlanner() : new BasicPlanner()),
    ),
  ),
  { Buy },
);
