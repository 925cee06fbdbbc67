/** A game's daily challenge: on the site's server if it has one, and else in this browser alone. */
import { SERVER } from './server.js';

const game = document.getElementById('game');
game.focus();
if (SERVER) {
  document.querySelector('arcade-leaderboard').src = `${SERVER}/boards/${game.localName}`;
} else {
  document.getElementById('static').hidden = false;
}
