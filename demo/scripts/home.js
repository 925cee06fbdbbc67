/** The cabinets are links, so one button outside them stops and starts their games. */
import { enableCopyButtons } from './copy.js';
import { loadExample } from './examples.js';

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

/** An example brings the kit's script, so it waits until the visitor comes near. */
function loadWhenNear(game) {
  const watcher = new IntersectionObserver(
    async (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      await loadExample(game);
      follow(game);
    },
    { rootMargin: '200px' },
  );
  watcher.observe(game);
}

button.addEventListener('click', () => {
  isMoving = !isMoving;
  document.querySelectorAll('.screen > :defined').forEach(follow);
  labelButton();
});

document.querySelectorAll('.kit-cabinets .screen > *').forEach(loadWhenNear);
labelButton();
enableCopyButtons();
