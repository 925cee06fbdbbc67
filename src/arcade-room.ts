import { ArcadeRoom } from './room/element.js';
import { register } from './shell/register.js';

register('arcade-room', ArcadeRoom);

export { ArcadeRoom };

declare global {
  interface HTMLElementTagNameMap {
    'arcade-room': ArcadeRoom;
  }
}
