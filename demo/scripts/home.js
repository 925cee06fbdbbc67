/** The cabinets are links, so one button outside them stops and starts their games. */
import { enableCopyButtons } from './copy.js';

const games = document.querySelectorAll('.screen > *');
const button = document.getElementById('motion');
// Under reduced motion a game waits to be asked.
let isMoving = !matchMedia('(prefers-reduced-motion: reduce)').matches;

function labelButton() {
  button.textContent = isMoving ? 'Pause all' : 'Run all';
}

button.addEventListener('click', () => {
  isMoving = !isMoving;
  for (const game of games) {
    if (!isMoving) game.pause();
    else if (game.phase === 'paused') game.resume();
    else game.start();
  }
  labelButton();
});

labelButton();
enableCopyButtons();
