import { qbert, qbertSim } from '../../../src/games/qbert/game.js';
import { LABELS } from '../../../src/games/qbert/ui/labels.js';
import fixtures from '../../fixtures/medals/qbert-game.json' with { type: 'json' };
import { medalContract } from '../medal-contract.js';

medalContract(qbert, qbertSim, LABELS, fixtures);
