// From src/games/list.json, by `npm run games`.
import { DiggerGame } from './games/digger/element.js';
import { register } from './shell/register.js';

register('digger-game', DiggerGame);

export { DiggerGame };

declare global {
  interface HTMLElementTagNameMap {
    'digger-game': DiggerGame;
  }
}
