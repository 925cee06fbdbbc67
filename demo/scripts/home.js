/** The cabinets are links, so one button outside them stops and starts their games. */
import { enableCopyButtons } from './copy.js';

const button = document.getElementById('motion');
// Under reduced motion a game waits to be asked.
let isMoving = !matchMedia('(prefers-reduced-motion: reduce)').matches;

function labelButton() {
  button.textContent = isMoving ? 'Pause all' : 'Run all';
}

function follow(game) {
  if (!isMoving) game.pause();
  else if (game.phase === 'paused') game.resume();
  else game.start();
}

/** Snake brings the kit's script, so it waits until the visitor comes near. */
function loadSnakeWhenNear() {
  const snake = document.querySelector('snake-game');
  const watcher = new IntersectionObserver(
    async (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      await import('../snake/snake.js');
      follow(snake);
    },
    { rootMargin: '200px' },
  );
  watcher.observe(snake);
}

button.addEventListener('click', () => {
  isMoving = !isMoving;
  document.querySelectorAll('.screen > :defined').forEach(follow);
  labelButton();
});

loadSnakeWhenNear();
labelButton();
enableCopyButtons();
