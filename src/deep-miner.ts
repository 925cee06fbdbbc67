// From src/games/list.json, by `npm run games`.
import { DeepMiner } from './games/deep-miner/element.js';
import { register } from './shell/register.js';

register('deep-miner', DeepMiner);

export { DeepMiner };

declare global {
  interface HTMLElementTagNameMap {
    'deep-miner': DeepMiner;
  }
}
