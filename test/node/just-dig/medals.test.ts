import { digSim, justDig } from '../../../src/games/just-dig/game.js';
import { LABELS } from '../../../src/games/just-dig/ui/labels.js';
import fixtures from '../../fixtures/medals/just-dig.json' with { type: 'json' };
import { medalContract } from '../medal-contract.js';

medalContract(justDig, digSim, LABELS, fixtures);
