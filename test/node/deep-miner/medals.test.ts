import { deepMiner, minerSim } from '../../../src/games/deep-miner/game.js';
import { LABELS } from '../../../src/games/deep-miner/ui/labels.js';
import fixtures from '../../fixtures/medals/deep-miner.json' with { type: 'json' };
import { medalContract } from '../medal-contract.js';

medalContract(deepMiner, minerSim, LABELS, fixtures);
