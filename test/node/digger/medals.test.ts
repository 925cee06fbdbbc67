import { digger, diggerSim } from '../../../src/games/digger/game.js';
import { LABELS } from '../../../src/games/digger/ui/labels.js';
import fixtures from '../../fixtures/medals/digger-game.json' with { type: 'json' };
import { medalContract } from '../medal-contract.js';

medalContract(digger, diggerSim, LABELS, fixtures);
