/** Retakes the link previews in demo/pictures, for the showcase's games that leaderboard/pictures lacks. */
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from './commands.mjs';
import { launchBrowser } from './page.mjs';
import { serve } from './static-server.mjs';

const PICTURES = [
  { name: 'brand', file: 'brand.html', tag: 'digger-game', tick: 600 },
  { name: 'snake-game', file: 'kit.html', tag: 'snake-game', tick: 1500 },
  { name: 'breakout-game', file: 'kit-breakout.html', tag: 'breakout-game', tick: 1200 },
];

async function takeSnapshot(game, tick) {
  game.scrollIntoView();
  await customElements.whenDefined(game.localName);
  Object.assign(game, { seed: 'picture', ai: true, aiSpeed: 8 }).restart();
  while (game.tick < tick) await new Promise(requestAnimationFrame);
  const image = await createImageBitmap(await game.snapshot());
  const canvas = Object.assign(document.createElement('canvas'), { width: 1200, height: 630 });
  canvas.getContext('2d').drawImage(image, 0, 0);
  return canvas.toDataURL('image/jpeg', 0.8).split(',')[1];
}

const server = await serve({ '/': path.join(ROOT, 'demo-static') });
const browser = await launchBrowser();
const page = await browser.newPage();
for (const { name, file, tag, tick } of PICTURES) {
  await page.goto(server.url + file);
  const picture = await page.$eval(tag, takeSnapshot, tick);
  writeFileSync(path.join(ROOT, `demo/pictures/${name}.jpg`), picture, 'base64');
}
await browser.close();
await server.close();
