// Imports one tag only, which must be enough to type the page's listeners.
import 'arcade-elements/digger-game';
import { defineGame, digger, Input } from 'arcade-elements/headless';
import { defineArcade } from 'arcade-elements/kit';
import { checkGame } from 'arcade-elements/kit/testing';

const game = document.querySelector('digger-game')!;
game.aiSpeed = 2;
game.keys = { action: ['KeyZ'] };
game.skin = { sprites: { emerald: '/bean.png' }, colours: { ground: 'tan' } };
game.skin = { sprites: { backdrop: '/shop.png' }, sounds: { score: '/ding.mp3' }, music: '/a.mp3' };
game.labels = { play: 'Go', lives: ({ lives }) => `${lives}` };
game.labels = { play: 'Go' } as Record<string, string>;
game.pilot = () => ({ act: (run) => (run.observe().canFire ? Input.Action : Input.None) });
game.addEventListener('score', (event) => event.detail.points.toFixed());
game.addEventListener('keydown', (event) => event.code);
document.addEventListener('gameover', (event) => event.detail.won);
document.addEventListener('click', (event) => event.clientX);
document.addEventListener('anything', (event) => event.type);
window.addEventListener('score', (event) => event.detail.reason.trim());
digger.start({ seed: 'abc' }).step(Input.Left);

const walk = defineGame({
  name: 'walk-game',
  rules: 1,
  start: (world) => ({ x: world.random(9) }),
  step: (state, input) => (state.x += input & Input.Right),
  pilot: () => ({ act: (run) => (run.observe().x > 9 ? Input.None : Input.Right) }),
});
const size = { width: 64, height: 64 };
const Walk = defineArcade(walk, {
  title: 'Walk',
  size,
  draw: (context, { x }) => context.fillRect(x, 0, 1, 1),
});
new Walk().observe().x.toFixed();
new Walk().addEventListener('death', (event) => event.detail.cause.trim());
checkGame(walk);

// A host's own event of the same name neither clashes nor loses its type.
declare global {
  interface DocumentEventMap {
    death: CustomEvent<{ mine: true }>;
  }
}
document.addEventListener('death', (event) => event.detail.mine);

defineArcade(walk, { title: 'Walk', size, draw: (_, state) => state.y }); // wrong
game.speed = 2; // wrong
game.score = 1; // wrong
game.aiSpeed = [2]; // wrong
game.keys = { jump: ['KeyZ'] }; // wrong
game.skin = { sprites: { nib: '/bean.png' } }; // wrong
game.skin = { sounds: { jump: '/boing.mp3' } }; // wrong
game.labels = { plya: 'Go' }; // wrong
game.save(); // wrong
game.addEventListener('score', (event) => event.detail.cause); // wrong
document.addEventListener('score', (event) => event.detail.cause); // wrong
window.addEventListener('score', (event) => event.detail.cause); // wrong
digger.start({ seed: 'abc', pace: 'fast' }); // wrong
