import { justDig } from '../../../src/games/just-dig/game.js';
import { idleContract } from '../idle-contract.js';

idleContract('justDig', justDig, { lastStartStage: 14, idleGames: 16, pilotStages: 3 });
