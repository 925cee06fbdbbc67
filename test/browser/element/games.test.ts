import '../../../src/index.js';
import { GAMES } from '../support/games.js';
import { elementContract } from './contract.js';

for (const { tag, headless, ...ways } of GAMES) elementContract(tag, headless, ways);
