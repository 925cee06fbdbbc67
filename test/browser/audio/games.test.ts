import { LISTED } from '../../games.js';
import { soundContract } from './sound-contract.js';

for (const {
  gameModule: { ui, sounds, game, sim },
} of LISTED)
  soundContract(ui.labels.title, sounds, game, sim);
