// From src/games/list.json, by `npm run games`.
import { JustDig } from './games/just-dig/element.js';
import { register } from './shell/register.js';

register('just-dig', JustDig);

export { JustDig };

declare global {
  interface HTMLElementTagNameMap {
    'just-dig': JustDig;
  }
}
