import { ArcadeLeaderboard } from './leaderboard/element.js';
import { register } from './shell/register.js';

register('arcade-leaderboard', ArcadeLeaderboard);

export { ArcadeLeaderboard };

declare global {
  interface HTMLElementTagNameMap {
    'arcade-leaderboard': ArcadeLeaderboard;
  }
}
