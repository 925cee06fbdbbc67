/** `npm run pictures`: retakes the pictures in docs/pictures and leaderboard/pictures from the built games. */
import path from 'node:path';
import { GAMES } from '../demo/scripts/games.js';
import { ROOT } from './commands.mjs';
import { launchBrowser } from './page.mjs';

/** Each game is caught with its AI at play, at the first award at or after `tick`. */
const PICTURES = [
  { tag: 'digger-game', stage: 1, tick: 700 },
  { tag: 'qbert-game', stage: 4, tick: 700 },
  { tag: 'deep-miner', stage: 1, tick: 9000, settle: 7000 },
  { tag: 'just-dig', stage: 5, tick: 200 },
];

async function catchMoment({ tag, stage, tick, settle = 1500 }) {
  const game = document.createElement(tag);
  Object.assign(game, { seed: 'picture', startStage: stage, ai: true, aiSpeed: 16, overlay: true });
  game.style.cssText = 'width: 720px; height: 600px; margin: 0';
  document.body.replaceChildren(game);
  await new Promise((resolve) =>
    game.addEventListener('score', ({ detail }) => detail.tick >= tick && resolve()),
  );
  game.aiSpeed = 1;
  // Long enough for the pile of effects from fast play to clear, and for a rig to get underground.
  await new Promise((resolve) => setTimeout(resolve, settle));
}

/** For a link's preview: the board as it is now, beside the game's own logo, and no words to translate. */
async function layOutPreview({ tag, accent }) {
  const playing = document.querySelector(tag);
  const source = playing.shadowRoot.querySelector('canvas');
  const board = Object.assign(new Image(), { src: source.toDataURL() });
  const titled = Object.assign(document.createElement(tag), { noDemo: true });
  playing.replaceWith(titled);
  await Promise.all([titled.updateComplete, board.decode()]);
  while (!titled.shadowRoot.querySelector('slot[name=logo] svg'))
    await new Promise(requestAnimationFrame);
  const logo = titled.shadowRoot.querySelector('slot[name=logo] svg').cloneNode(true);
  logo.style.cssText = 'flex: 1; min-width: 0; max-width: 560px; height: 340px; overflow: visible';
  board.style.cssText = `height: ${Math.min(550, (660 * board.height) / board.width)}px;
    image-rendering: pixelated; border-radius: 14px;
    box-shadow: 0 0 0 4px ${accent}, 0 0 90px -10px ${accent}`;
  const preview = Object.assign(document.createElement('div'), { id: 'preview' });
  preview.style.cssText = `display: flex; align-items: center; justify-content: space-evenly; gap: 40px;
    box-sizing: border-box; width: 1200px; height: 630px; padding: 40px;
    background: radial-gradient(700px 500px at 20% 50%, ${accent}40, transparent) #0d0a17`;
  preview.append(logo, board);
  document.body.replaceChildren(preview);
}

const browser = await launchBrowser();
const page = await browser.newPage();
await page.setViewport({ width: 1240, height: 700 });
await page.addScriptTag({ path: path.join(ROOT, 'dist/cdn/all.js') });
for (const picture of PICTURES) {
  await page.evaluate(catchMoment, picture);
  const file = path.join(ROOT, `docs/pictures/${picture.tag}.webp`);
  await (await page.$(picture.tag)).screenshot({ path: file, quality: 92, omitBackground: true });
  await page.$eval(picture.tag, async (game) => {
    game.overlay = false;
    await new Promise((resolve) => setTimeout(resolve, 200));
  });
  await page.evaluate(
    layOutPreview,
    GAMES.find(({ tag }) => tag === picture.tag),
  );
  const preview = path.join(ROOT, `leaderboard/pictures/${picture.tag}.jpg`);
  await (await page.$('#preview')).screenshot({ path: preview, quality: 80 });
}
await browser.close();
