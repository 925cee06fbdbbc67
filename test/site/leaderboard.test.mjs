/** The element, in a real browser, against the real server. */
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { after, afterEach, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { newFile, startServer } from '../../leaderboard/test/programs.mjs';
import { clientOf, play } from '../../leaderboard/test/support.mjs';
import { ROOT } from '../../scripts/commands.mjs';
import { serveLiveDemo } from '../../scripts/live-demo.mjs';
import { launchBrowser } from '../../scripts/page.mjs';
import { freePort, serve } from '../../scripts/static-server.mjs';
import { seedRandom } from '../seed-random.mjs';

// A board that never closes, so that midnight fails no test.
const BOARD = {
  game: 'digger-game',
  period: 'all',
  seed: 'site',
  timeLimit: 60,
  openReplays: true,
};
const NAMES = ['play', 'down', 'crowd', 'name', 'unranked'];
const setup = {
  config: {
    requestsPerMinute: 1e6,
    boards: Object.fromEntries(NAMES.map((name) => [name, BOARD])),
  },
  database: `file:${newFile('db')}`,
  port: await freePort(),
};
let server = await startServer(setup);
const api = clientOf(fetch, server.url);
const pages = path.dirname(newFile('html'));
const site = await serve({ '/': pages, '/dist/': path.join(ROOT, 'dist') });
const browser = await launchBrowser();
const errors = [];
let context;
afterEach(async () => {
  await context.close();
  assert.deepEqual(errors.splice(0), []);
});
after(() => Promise.all([browser.close(), site.close(), server.kill()]));

async function open(address) {
  context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.evaluateOnNewDocument(seedRandom);
  page.on('pageerror', (error) => errors.push(String(error)));
  await page.goto(address);
  // Not `waitForSelector`, which sees no change inside a shadow root.
  const inside = (host, selector) =>
    page.waitForFunction(
      (host, selector) => document.querySelector(host).shadowRoot?.querySelector(selector),
      {},
      host,
      selector,
    );
  const inBoard = (selector) => inside('arcade-leaderboard', selector);
  const says = (text, host = 'arcade-leaderboard') =>
    page.waitForFunction(
      (text, host) => document.querySelector(host).shadowRoot?.textContent.includes(text),
      {},
      text,
      host,
    );
  return {
    page,
    says,
    inside,
    inBoard,
    press: async (selector) => (await inBoard(selector)).click(),
    rows: () =>
      page.$$eval('arcade-leaderboard >>> tbody tr', (rows) =>
        rows.map((row) => `${row.cells[0].innerText} ${row.cells[1].innerText}`),
      ),
    /** Plays by real keys until it has scored, and ends the run. */
    async playRun() {
      await page.$eval('#game', (game) => game.focus());
      await page.keyboard.press('Enter');
      await page.keyboard.down('ArrowUp');
      await page.waitForFunction('game.score > 0');
      await page.keyboard.up('ArrowUp');
      return page.$eval('#game', (game) => (game.end(), game.score));
    },
    async giveName(name) {
      await (await inside('#game', '.name-field input')).click({ count: 3 });
      await page.keyboard.type(name);
      await page.keyboard.press('Enter');
    },
  };
}

function visit(board) {
  writeFileSync(
    path.join(pages, `${board}.html`),
    `<!doctype html><meta charset="utf-8"><script src="dist/cdn/auto.js"></script>
    <digger-game id="game" no-demo style="height: 300px"></digger-game>
    <arcade-leaderboard for="game" src="${server.url}/boards/${board}"></arcade-leaderboard>
    <script>submitted = []; addEventListener('scoresubmit', ({ detail }) => submitted.push(detail))</script>`,
  );
  return open(`${site.url}${board}.html`);
}

test('a player gives a name, is in the table after a reload, and races and watches the leader', async () => {
  const { page, says, rows, playRun, giveName, press, inside, inBoard } = await visit('play');
  await says('No scores yet');
  const score = await playRun();
  await giveName('<i>Ada</i>');
  await says('You are number 1');
  const [{ id }] = (await api.table('', 'play')).entries;
  assert.deepEqual(await page.evaluate('submitted'), [{ id, rank: 1, score }]);

  await page.reload();
  await inBoard('[aria-label^=Race]');
  await inBoard('[aria-current]');
  assert.deepEqual(await rows(), ['1 <i>Ada</i> you']);
  await press('[aria-label^=Race]');
  await inside('#game', '.lead');
  await says('This run counts');
  await inBoard('[aria-label^=Race]:disabled');
  await page.$eval('#game', (game) => game.end());
  await says('Score some points', '#game');

  await press('[aria-label^=Watch]');
  await inside('#game', '.player');
  await page.waitForFunction(
    (score) => window.game.shadowRoot.querySelector('.score b').textContent === String(score),
    {},
    score,
  );
  await (await inside('#game', '.tool.close')).click();
  await inside('#game', '.over');
  assert.deepEqual(await page.evaluate('[game.replay, game.ghost]'), ['', '']);
});

test('a score outlasts a server that is down at game over, and a reload', async () => {
  const { page, says, playRun, giveName } = await visit('down');
  await says('No scores yet');
  await server.kill();
  const score = await playRun();
  await giveName('Bo');
  await says('It is kept', '#game');
  await page.reload();
  await says('cannot be reached');
  await says('Send again');
  await page.$eval('#game', (game) => game.start());
  await says('it began with no connection');
  await page.$eval('#game', (game) => game.pause());

  server = await startServer(setup);
  await says('You are number 1');
  const [entry] = (await api.table('', 'down')).entries;
  assert.deepEqual([entry.name, entry.score], ['Bo', score]);
});

test('a player below the top ten sees their neighbours', async () => {
  const tickets = await Promise.all(Array.from({ length: 12 }, () => api.ticket('crowd')));
  const { replay, ticks } = play(tickets[0].options, 4);
  await setTimeout((1000 * ticks) / 60);
  for (const [at, { ticket }] of tickets.entries())
    await api.post('/boards/crowd/scores', {
      ticket,
      replay,
      name: `P${at + 1}`,
      playerKey: `${at}`,
    });
  const { says, rows, playRun, giveName, inBoard } = await visit('crowd');
  await says('Players: 12');
  await playRun();
  await giveName('Cy');
  await inBoard('[aria-current]');
  assert.deepEqual((await rows()).slice(9), ['10 P10', '11 P11', '12 P12', '13 Cy you']);
});

test('a refused name can be mended', async () => {
  const { says, playRun, giveName } = await visit('name');
  await says('No scores yet');
  await playRun();
  await giveName('x'.repeat(25));
  await says('Use 1 to 24', '#game');
  await giveName('Di');
  await says('You are number 1');
});

test('a run with other options, or with the AI, is unranked from its start', async () => {
  const { page, says } = await visit('unranked');
  await says('No scores yet');
  await page.waitForFunction('game.phase && game.timeLimit === 60');
  await page.evaluate('game.startLives = 9; game.start()');
  await says('not the board’s game');
  await page.evaluate('game.end(); game.startLives = 3; game.start()');
  await says('This run counts');
  await page.evaluate('game.ai = true');
  await page.waitForFunction('game.player === "ai"');
  await page.evaluate('game.end(); game.pause()');
  await says('the AI has played');
  assert.equal(await page.$('>>> .name-form'), null);
});

test('the demo has a live challenge with its server, and a hall of fame without', async (context) => {
  const live = await serveLiveDemo({ database: `file:${newFile('db')}` });
  const bare = await serve({ '/': path.join(ROOT, 'demo-static') });
  context.after(() => Promise.all([live.close(), bare.close()]));
  const { page, says } = await open(bare.url + 'digger-game-daily.html');
  await says('Hall of fame');
  for (const tag of ['digger-game', 'qbert-game', 'deep-miner', 'just-dig']) {
    await page.goto(`${live.url}${tag}-daily.html`);
    await says('Today’s best');
    await page.waitForFunction('/^[0-9a-f]{12}$/.test(game.seed) && game.timeLimit === 120');
  }
});
