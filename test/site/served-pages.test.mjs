/** The play page and the admin page, in a real browser, behind a proxy that strips a prefix. */
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import path from 'node:path';
import { after, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { getRequestListener } from '@hono/node-server';
import { digger } from 'arcade-elements/headless';
import { storeEntries } from '../../leaderboard/test/admin-lists.mjs';
import { newFile } from '../../leaderboard/test/programs.mjs';
import { CONFIG, MINUTE, namesIn, open } from '../../leaderboard/test/support.mjs';
import { launchBrowser } from '../../scripts/page.mjs';
import { serve } from '../../scripts/static-server.mjs';

const TOKEN = 'open-sesame';
const PHONE = { width: 390, height: 664, isMobile: true, hasTouch: true };
const MARKUP = '<img src=x onerror=a()>';
const daily = { ...CONFIG.boards.daily, title: 'Spring cup', contact: { consent: 'Write to me.' } };

const browser = await launchBrowser();
after(() => browser.close());

/** The proxy also changes `Host`, as nginx does by default. `site` is the one listed origin. */
async function start(context, entries = []) {
  let framed;
  const framing = () =>
    serve({
      '/': (_, response) =>
        response
          .setHeader('Content-Type', 'text/html')
          .end(
            `<link rel="icon" href="data:,"><iframe src="${framed}" width="700" height="600"></iframe>`,
          ),
    });
  const [site, stranger] = [await framing(), await framing()];
  const database = `file:${newFile('db')}`;
  await storeEntries(database, entries);
  const config = { origins: [site.url], boards: { weekly: CONFIG.boards.weekly, daily } };
  const api = await open(context, database, { config, adminToken: TOKEN });
  const server = await serve({
    '/': getRequestListener(api.app.fetch, { overrideGlobalObjects: false }),
  });
  const addresses = [];
  const proxy = await serve({
    '/games': (asked, response) => {
      addresses.push(asked.url);
      const headers = { ...asked.headers, host: new URL(server.url).host };
      const sending = request(
        server.url + asked.url.replace(/^\/+/, ''),
        { method: asked.method, headers },
        (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
      );
      asked.pipe(sending.on('error', () => response.destroy()));
    },
  });
  const downloadPath = path.dirname(newFile('csv'));
  const profile = await browser.createBrowserContext({
    downloadBehavior: { policy: 'allow', downloadPath },
  });
  context.after(() =>
    profile
      .close()
      .then(() => Promise.all([site, stranger, proxy, server].map(({ close }) => close()))),
  );
  const page = await profile.newPage();
  await page.setViewport(PHONE);
  const faults = [];
  page.on('pageerror', (error) => faults.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  const url = `${proxy.url}games`;
  return {
    ...{ api, page, url, site, stranger, faults, addresses },
    async frame(parent, route) {
      framed = url + route;
      await page.goto(parent.url);
      return page.mainFrame().childFrames()[0];
    },
    async downloaded(name) {
      const file = path.join(downloadPath, name);
      while (!existsSync(file) || !readFileSync(file).length) await setTimeout(20);
      return readFileSync(file, 'utf8');
    },
  };
}

const says = (frame, selector, text) =>
  frame.waitForFunction(
    (selector, text) => document.querySelector(selector)?.shadowRoot?.textContent.includes(text),
    { polling: 50 },
    selector,
    text,
  );
const fitsWidth = async (page) =>
  assert.equal(await page.evaluate('document.documentElement.scrollWidth'), PHONE.width);

test('a visitor goes from the list to a place on the board, in their language', async (context) => {
  const { api, page, url, faults } = await start(context);
  await page.goto(`${url}?lang=fr`);
  await page.$eval('img', (picture) => picture.decode());
  await fitsWidth(page);
  await Promise.all([page.waitForNavigation(), page.tap('a[href*=daily]')]);
  assert.equal(await page.title(), 'Spring cup');
  await says(page, 'arcade-leaderboard', 'Meilleurs du jour');
  await page.waitForFunction('game.timeLimit === 120');
  await fitsWidth(page);
  assert.ok(
    await page.$eval('#game', (game) => game.getBoundingClientRect().bottom <= innerHeight),
  );

  await page.keyboard.press('Enter');
  await page.waitForSelector('digger-game:state(playing)');
  for (let turn = 0; !(await page.evaluate('game.score')); turn++)
    await page.keyboard.press(['ArrowUp', 'ArrowLeft', 'ArrowUp', 'ArrowRight'][turn % 4], {
      delay: 700,
    });
  api.wait(3 * MINUTE);
  await page.evaluate('game.end()');
  const field = await page.waitForFunction("game.shadowRoot.querySelector('.name-field input')");
  await field.type('Ada\n');
  await says(page, 'arcade-leaderboard', 'Ada');
  while (namesIn(await api.table()) !== '1Ada') await setTimeout(20);
  assert.deepEqual(faults, []);
});

test('a listed site can frame the play page, and no site can frame the admin page', async (context) => {
  const { frame, site, stranger } = await start(context);
  await says(await frame(site, '/boards/daily/play'), 'digger-game', 'A new run counts');
  assert.equal(await (await frame(stranger, '/boards/daily/play')).$('digger-game'), null);
  assert.equal(await (await frame(site, '/admin')).$('admin-page'), null);
});

function adminOn(page) {
  const idle = () => page.waitForSelector('main[aria-busy=false]');
  const texts = (selector) => page.$$eval(selector, (all) => all.map(({ innerText }) => innerText));
  async function press(label, within = 'main') {
    const button = await page.waitForFunction(
      (label, within) =>
        [...document.querySelectorAll(`${within} :is(button, summary)`)].find(({ innerText }) =>
          innerText.startsWith(label),
        ),
      {},
      label,
      within,
    );
    await button.evaluate((shown) => shown.scrollIntoView({ block: 'center' }));
    await button.click();
    await idle();
  }
  async function fill(name, text) {
    await page.$eval(`[name=${name}]`, (field) => field.select());
    await page.type(`[name=${name}]`, text);
    await idle();
  }
  return { idle, texts, press, fill, names: async () => (await texts('.entry .name')).join() };
}

test('an operator reviews a held run, moderates, exports and draws, on a phone', async (context) => {
  const contact = "=a'b&lt@example.com";
  const { api, page, url, faults, addresses, downloaded } = await start(context, [
    { name: MARKUP, id: 'markup', score: 20, contact },
    { name: 'Bo', score: 10 },
  ]);
  const { ticket, options } = await api.ticket();
  const [run, pilot] = [digger.start(options), digger.pilot({ skill: 'basic' })];
  while (!run.over) run.step(pilot.act(run));
  const replay = run.exportReplay({ player: 'human' });
  api.wait(3 * MINUTE);
  const { id } = (await api.send({ ticket, name: 'Cy', replay, playerKey: 'c' })).body;
  const headers = { Authorization: `Bearer ${TOKEN}` };
  while (!(await api.get('/admin/boards/daily/entries', headers)).body.counts.held)
    await setTimeout(20);
  const ranked = async () => namesIn(await api.table()).replace(MARKUP, 'Markup');
  const { texts, press, fill, names } = adminOn(page);

  await page.emulateTimezone('Asia/Tokyo');
  await page.goto(`${url}/admin`);
  await fill('token', 'wrong\n');
  assert.match((await texts('.message'))[0], /not this server’s ADMIN_TOKEN/);
  assert.match(faults.splice(0).join(), /401/);
  await fill('token', ` ${TOKEN} \n`);
  assert.equal(await names(), 'Cy');
  assert.match((await texts('.entry .reason'))[0], /pilot/);
  await fitsWidth(page);

  await press('Save replay');
  assert.equal(await downloaded(`replay-${id}.txt`), replay);
  await press('Watch');
  await page.waitForFunction(
    "document.querySelector('dialog digger-game:state(replay)')?.score > 0",
  );
  await press('Approve', 'dialog');
  assert.deepEqual([await ranked(), await names()], ['1Cy 2Markup 3Bo', '']);

  await press('Ranked');
  assert.deepEqual([await names(), await texts('.contact')], [`Cy,${MARKUP},Bo`, [contact]]);
  await press('Hide', '.entry');
  assert.equal(await ranked(), '1Markup 2Bo');
  await press('Hidden');
  await press('Show', '.entry');
  assert.equal(await ranked(), '1Cy 2Markup 3Bo');

  await press('Draw');
  assert.deepEqual(await texts('.drawn :is(strong, .contact)'), [MARKUP, contact]);
  const edge = (selector, side) =>
    page.$eval(selector, (shown, side) => shown.getBoundingClientRect()[side], side);
  assert.ok((await edge('.drawn', 'bottom')) <= (await edge('.message p', 'top')));
  assert.match((await texts('.drawn .facts'))[0], /GMT\+9/);
  await press('Export');
  assert.match(await downloaded('daily-2031-03-05.csv'), /^1,Cy,.*approved/m);

  await fill('text', `${contact}\n`);
  assert.equal(await names(), MARKUP);
  await press('Ban', '.entry');
  assert.equal(await ranked(), '1Cy 2Bo');
  await press('Unban', '.entry');
  await press('Erase', '.entry');
  await press('Cancel', 'dialog');
  assert.equal(await ranked(), '1Cy 2Markup 3Bo');
  await press('Ban', '.entry');
  await press('Erase', '.entry');
  await press('Erase for good', 'dialog');
  assert.deepEqual([await names(), await texts('.contact')], ['', []]);
  await press('Banned players (1)');
  await press('Unban', '.bans');
  assert.deepEqual(await texts('.bans summary'), ['Banned players (0)']);

  assert.deepEqual(faults, []);
  assert.doesNotMatch([...addresses, page.url()].join(), /sesame|example/);
  assert.equal(await page.evaluate('localStorage.length + sessionStorage.length'), 0);
});

test('the admin page turns pages and periods, acts once on a double click, and outlasts a lost connection', async (context) => {
  const { api, page, url } = await start(context, [
    ...Array.from({ length: 52 }, (_, at) => ({ name: `p${at + 1}` })),
    { name: 'Past', period: '2031-03-01' },
  ]);
  const { idle, texts, press, fill, names } = adminOn(page);
  await page.goto(`${url}/admin/`);
  await fill('token', `${TOKEN}\n`);
  await page.select('[name=board]', 'daily');
  await idle();
  await press('Next');
  assert.equal(await names(), 'p51,p52');
  await (await page.$('.entry ::-p-text(Hide)')).click({ count: 2, delay: 100 });
  await idle();
  assert.deepEqual([await names(), (await api.table()).total], ['p52', 51]);

  await page.setOfflineMode(true);
  await page.select('[name=period]', '2031-03-01');
  await idle();
  assert.match((await texts('.message'))[0], /cannot be reached/);
  assert.equal(await page.$eval('[name=period]', ({ value }) => value), '2031-03-05');
  await page.setOfflineMode(false);
  await page.select('[name=period]', '2031-03-01');
  await idle();
  assert.equal(await names(), 'Past');
  await press('Sign out');
  assert.ok(await page.$('[name=token]'));
});
