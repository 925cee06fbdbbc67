import { ArcadeRace } from './race/element.js';
import { register } from './shell/register.js';

register('arcade-race', ArcadeRace);

export { ArcadeRace };

declare global {
  interface HTMLElementTagNameMap {
    'arcade-race': ArcadeRace;
  }
}
