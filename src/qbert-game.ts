// From src/games/list.json, by `npm run games`.
import { QbertGame } from './games/qbert/element.js';
import { register } from './shell/register.js';

register('qbert-game', QbertGame);

export { QbertGame };

declare global {
  interface HTMLElementTagNameMap {
    'qbert-game': QbertGame;
  }
}
