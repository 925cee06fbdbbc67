/** `npm run pictures`: retakes the pictures in docs/pictures from the built games. */
import path from 'node:path';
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

const browser = await launchBrowser();
const page = await browser.newPage();
await page.setViewport({ width: 800, height: 700 });
await page.addScriptTag({ path: path.join(ROOT, 'dist/cdn/all.js') });
for (const picture of PICTURES) {
  await page.evaluate(catchMoment, picture);
  const file = path.join(ROOT, `docs/pictures/${picture.tag}.webp`);
  await (await page.$(picture.tag)).screenshot({ path: file, quality: 92, omitBackground: true });
}
await browser.close();
