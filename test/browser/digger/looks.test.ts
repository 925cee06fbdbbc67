import { DOWN, UP } from '../../../src/core/direction.js';
import { gameModule } from '../../../src/games/digger/element.js';
import { TUNING } from '../../../src/games/digger/sim/tuning.js';
import { lookContract } from '../support/look-contract.js';

lookContract(gameModule, {
  driving: ({ digger }) => (digger.moving = true),
  climbing: ({ digger }) => (digger.facing = UP),
  'going down': ({ digger }) => (digger.facing = DOWN),
  cheering: (state) => Object.assign(state, { phase: 'cleared', phaseTicks: TUNING.pause.cleared }),
  wrecked: (state) =>
    Object.assign(state, { phase: 'dying', phaseTicks: TUNING.pause.dying, deathCause: 'nobbin' }),
});
