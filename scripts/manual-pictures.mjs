/** Retakes the manual's pictures of features, from the built showcase. */
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from './commands.mjs';
import { launchBrowser } from './page.mjs';
import { serve } from './static-server.mjs';

const server = await serve({ '/': path.join(ROOT, 'demo-static') });
const browser = await launchBrowser();
const page = await browser.newPage();

async function visit(file, width, height) {
  await page.setViewport({ width, height });
  await page.goto(server.url + file);
}

/** A bare page on the showcase's origin, which has storage where a blank one has none. */
async function show(markup, width, height) {
  await visit('contest.html', width, height);
  await page.setContent(`<!doctype html><script src="dist/cdn/auto.js"></script>${markup}`);
}

async function press(name) {
  await (await page.waitForSelector(`::-p-aria([name="${name}"][role="button"])`)).click();
}

async function save(name, selector) {
  await page.mouse.move(0, 0);
  await sleep(1500);
  const subject = selector ? await page.$(selector) : page;
  await subject.screenshot({ path: path.join(ROOT, `docs/pictures/${name}.webp`), quality: 85 });
}

/** Plays by real keys, so that the run is a person's. */
async function digAbout(steps) {
  await press('Play');
  for (const [key, milliseconds] of steps) {
    await page.keyboard.down(key);
    await sleep(milliseconds);
    await page.keyboard.up(key);
  }
  await page.evaluate('game.end()');
  await sleep(1500);
}

await show(
  `<digger-game id="game" seed="picture" time-limit="30" style="height: 480px"></digger-game>
  <p id="status"></p>
  <arcade-leaderboard for="game"></arcade-leaderboard>
  <script>
    addEventListener('gameover', ({ detail }) => {
      document.getElementById('status').textContent = 'Final score: ' + detail.score + '.';
    });
  </script>`,
  620,
  720,
);
await digAbout([
  ['ArrowUp', 2400],
  ['ArrowRight', 2000],
]);
await (await page.waitForSelector('#game >>> input')).type('Player 1\n');
await save('tutorial');
await press('More');
await press('Medals');
await save('medals', '#game');
await page.$eval('#game', async (game) => {
  const picture = Object.assign(new Image(600), {
    src: URL.createObjectURL(await game.snapshot()),
  });
  document.body.replaceChildren(picture);
});
await save('snapshot', 'img');

await show(
  `<arcade-race seed="picture">
    <just-dig racer="Rookie" ai ai-skill="rookie"></just-dig>
    <just-dig racer="Basic" ai ai-skill="basic"></just-dig>
    <just-dig racer="Expert" ai></just-dig>
  </arcade-race>`,
  1000,
  600,
);
await page.waitForSelector('arcade-race >>> button');
await page.$eval('arcade-race', (race) => race.start());
await page.waitForFunction(() => document.querySelector('just-dig').tick > 500);
await save('race', 'arcade-race');

await visit('editor.html', 1200, 800);
await save('editor', 'arcade-editor');
await visit('builder.html', 1200, 760);
await save('builder');

await browser.close();
await server.close();
