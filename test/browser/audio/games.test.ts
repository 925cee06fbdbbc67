import { deepMiner, minerSim } from '../../../src/games/deep-miner/game.js';
import { minerSounds } from '../../../src/games/deep-miner/sounds.js';
import { digger } from '../../../src/games/digger/game.js';
import { diggerSim } from '../../../src/games/digger/sim/index.js';
import { diggerSounds } from '../../../src/games/digger/sounds.js';
import { digSim, justDig } from '../../../src/games/just-dig/game.js';
import { digSounds } from '../../../src/games/just-dig/sounds.js';
import { qbert, qbertSim } from '../../../src/games/qbert/game.js';
import { qbertSounds } from '../../../src/games/qbert/sounds.js';
import { soundContract } from './sound-contract.js';

soundContract('Digger', diggerSounds, digger, diggerSim);
soundContract('DinoQbert', qbertSounds, qbert, qbertSim);
soundContract('Deep Miner', minerSounds, deepMiner, minerSim);
soundContract('JustDig', digSounds, justDig, digSim);
