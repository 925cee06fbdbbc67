import { qbert } from '../../../src/games/qbert/game.js';
import { idleContract } from '../idle-contract.js';

idleContract('qbert', qbert, { lastStartStage: 40, pilotGames: 3, pilotStages: 1 });
