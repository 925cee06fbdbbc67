/** A campaign is made with the builder's form alone, and then used as its maker would use it. */
import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, afterEach, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/commands.mjs';
import { serveLiveDemo } from '../../scripts/live-demo.mjs';
import { serve } from '../../scripts/static-server.mjs';
import { digger } from '../../dist/headless.js';
import { HOSTILE, openSite } from './site.mjs';

const { page, visit, press, textOf, attributesOf, assertFits } = await openSite('demo-static');
await page.setViewport({ width: 1280, height: 900 });

const [disk, blogFolder] = ['campaign-', 'blog-'].map((name) =>
  mkdtempSync(path.join(tmpdir(), name)),
);
const [host, blog] = [await serve({ '/': disk }), await serve({ '/': blogFolder })];
const session = await page.browser().target().createCDPSession();
await session.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath: disk });
after(async () => {
  await Promise.all([host.close(), blog.close()]);
  for (const folder of [disk, blogFolder]) rmSync(folder, { recursive: true });
});
afterEach(async () => {
  await visit('icon.svg');
  await page.evaluate(() => sessionStorage.clear());
});

const GAME = '#preview > *';
const TEXT = `${HOSTILE}<!-- {{x}} [y] é😀`;
const TITLE = 'Bean </title>"Rush"';
/** The hero starts in the middle of the bottom row, so holding Left takes emeralds. */
const LEVEL = [
  '.............##',
  '.*.............',
  ...Array(7).fill('.'.repeat(15)),
  '...****........',
].join('\n');
const SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="#0f0"/></svg>';
const FONT = readFileSync(
  path.join(ROOT, 'node_modules/storybook/assets/browser/nunito-sans-bold.woff2'),
);

/** Silence, at 8,000 samples a second. */
function wav(samples) {
  const file = Buffer.alloc(44 + samples, 128);
  file.write('RIFF....WAVEfmt ');
  file.write('data', 36);
  const numbers = {
    4: 36 + samples,
    16: 16,
    20: 0x1_0001,
    24: 8000,
    28: 8000,
    32: 0x8_0001,
    40: samples,
  };
  for (const [at, number] of Object.entries(numbers)) file.writeUInt32LE(number, Number(at));
  return file;
}

async function openBuilder(query = '') {
  await visit(`builder.html${query}`);
  await page.waitForSelector(GAME);
}

/** Opens the groups that the element is folded into. */
async function reach(selector) {
  const element = await page.$(selector);
  for (;;) {
    const summary = await element.evaluateHandle(
      (element) => element.closest('details:not([open])')?.firstElementChild,
    );
    if (!summary.asElement()) return element;
    await summary.evaluate((summary) => summary.click());
  }
}

async function enter(values) {
  for (const [name, text] of Object.entries(values)) {
    await (await reach(`[name=${name}]`)).evaluate((field) => (field.focus(), field.select()));
    await page.keyboard.sendCharacter(text);
  }
}

async function offerFile(input, name, content) {
  writeFileSync(path.join(disk, name), content);
  await (await reach(input)).uploadFile(path.join(disk, name));
}

async function chooseFile(role, name, content) {
  await offerFile(`[data-role=${role}] input`, name, content);
  await page.waitForSelector(`[data-role=${role}].filled`);
}

const waitForText = (selector, text) =>
  page.waitForFunction(
    (selector, text) => document.querySelector(selector).textContent.includes(text),
    {},
    selector,
    text,
  );

async function download(name) {
  const file = path.join(disk, name);
  rmSync(file, { force: true });
  await press('Download as one HTML file');
  await waitForText('#downloaded', name);
  while (!existsSync(file)) await setTimeout(20);
  return file;
}

async function readBlock() {
  await reach('#snippet');
  await page.waitForSelector('#snippet .folded');
  return textOf('#snippet');
}

const pickStart = (start) => page.click(`[data-start=${start}]`);
const designOnScreen = async () => ({
  values: await page.$$eval('#options [name]', (all) =>
    all.map(({ name, value, checked }) => [name, value, checked]),
  ),
  attributes: await attributesOf(GAME),
  content: await page.$$eval(`${GAME} > *`, (all) => all.map(({ outerHTML }) => outerHTML).sort()),
});

async function buildCampaign() {
  await openBuilder();
  await pickStart('round');
  await page.select('[name=lang]', 'fr');
  await enter({
    'word-title': TITLE,
    'word-goal': TEXT,
    'word-play': 'Go',
    'word-emeraldsLeft': 'Beans: {count}',
    seed: 'campaign',
    'time-limit': '10',
    levels: LEVEL,
    message: `${TEXT}\nBye`,
    'link-words': '<b>Shop</b>',
    link: ' shop.example/?a=1&b="2" ',
    coupon: HOSTILE,
    'coupon-words': TEXT,
    'coupon-score': '25',
    hosted: `${host.url}bean-title-rush.html`,
  });
  await chooseFile('font', 'brand.woff2', FONT);
  await chooseFile('backdrop', 'sky.svg', SVG);
  await chooseFile('music', 'tune.wav', wav(8000));
  await chooseFile('sound-score', 'ding.wav', wav(800));
  assert.equal(await textOf('#left-out'), '');
}

async function assertIsCampaign(frame) {
  await frame.waitForSelector('::-p-aria([name="Go"][role="button"])');
  const seen = await frame.$eval('digger-game', async (game) => {
    const [font] = await document.fonts.load(`1em ${game.style.getPropertyValue('--arcade-font')}`);
    const { href, textContent } = game.querySelector('a');
    const wordsOf = (element) => element.textContent.replaceAll('\n', ' ');
    return {
      title: wordsOf(game.querySelector('[slot=logo]')),
      goal: game.shadowRoot.querySelector('.goal').textContent.trim(),
      ending: [...game.querySelectorAll('[slot=gameover] > div')].map(wordsOf),
      elements: [...game.querySelectorAll('*')].map(({ localName }) => localName).join(' '),
      button: [textContent, href],
      font: font.status,
      isFrench: game.shadowRoot.textContent.includes('Niveau'),
      skin: [game.skin.sprites.backdrop, game.skin.music, game.skin.sounds.score].map(
        (address) => address.split(',')[1],
      ),
      levels: game.levels,
    };
  });
  assert.deepEqual(seen, {
    title: TITLE,
    goal: TEXT,
    ending: [`${TEXT}Bye`, TEXT + HOSTILE],
    elements: 'style div div div br div b a',
    button: ['<b>Shop</b>', 'https://shop.example/?a=1&b=%222%22'],
    font: 'loaded',
    isFrench: true,
    skin: [Buffer.from(SVG), wav(8000), wav(800)].map((file) => file.toString('base64')),
    levels: LEVEL,
  });
}

const isCouponShown = (frame) =>
  frame.$eval('[data-coupon-from]', (coupon) => coupon.offsetHeight > 0);

function noteRequests(context) {
  const requests = [];
  const note = (request) => request.url().startsWith('data:') || requests.push(request.url());
  page.on('request', note);
  context.after(() => page.off('request', note));
  return requests;
}

async function visitBlog(markup) {
  writeFileSync(
    path.join(blogFolder, 'post.html'),
    `<!doctype html><link rel="icon" href="data:,"><body>${markup}`,
  );
  await visit(`${blog.url}post.html`);
}

test('a campaign in a frame on another origin is played to its coupon, and the parent hears it', async (context) => {
  await buildCampaign();
  await download('bean-title-rush.html');
  const iframe = await textOf('#frame-snippet');
  const requests = noteRequests(context);
  await visitBlog(
    `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>${iframe}`,
  );
  const frame = await (await page.$('iframe')).contentFrame();
  assert.equal((await attributesOf('iframe')).title, TITLE);
  assert.equal(await frame.title(), TITLE);
  await assertIsCampaign(frame);
  const spare = await frame.$eval('digger-game', ({ offsetWidth, offsetHeight }) => [
    innerWidth - offsetWidth,
    innerHeight - offsetHeight,
    document.documentElement.scrollHeight - innerHeight,
  ]);
  assert.deepEqual(spare, [0, 0, 0]);

  await frame.click('::-p-aria([name="Go"][role="button"])');
  await page.keyboard.down('ArrowLeft');
  await page.waitForFunction(() => window.heard.some(({ type }) => type === 'gameover'), {
    timeout: 120_000,
  });
  await page.keyboard.up('ArrowLeft');
  await frame.waitForSelector('[data-coupon-from]', { visible: true });
  const heard = await page.evaluate(() => window.heard);
  assert.deepEqual([...new Set(heard.map(({ source }) => source))], ['arcade-elements']);
  for (const type of ['gamestart', 'score', 'phasechange'])
    assert.ok(
      heard.some((message) => message.type === type),
      type,
    );
  const { detail } = heard.find(({ type }) => type === 'gameover');
  assert.ok(detail.score >= 25);
  assert.equal(digger.verify(detail.replay).score, detail.score);

  await frame.$eval('digger-game', (game) => (game.restart(), game.end()));
  await frame.waitForSelector('[slot=gameover] a', { visible: true });
  assert.equal(await isCouponShown(frame), false);
  assert.deepEqual(requests, [`${blog.url}post.html`, `${host.url}bean-title-rush.html`]);
});

test('the file works from the disk and the block in any page, and neither makes a request', async (context) => {
  await buildCampaign();
  const file = pathToFileURL(await download('bean-title-rush.html')).href;
  const block = await readBlock();
  const requests = noteRequests(context);
  await visit(file);
  await assertIsCampaign(page);
  // Twice, and with its lines broken as an editor might.
  await visitBlog((block + block).replace(/\s+/g, '\n'));
  await assertIsCampaign(page);
  assert.deepEqual(requests, [file, `${blog.url}post.html`]);
});

test("a lower score sees the offer, and a small frame shows all of a winner's ending", async (context) => {
  await openBuilder();
  const ending = { message: 'Thanks', link: 'shop.example', coupon: 'FREE' };
  await enter({ ...ending, 'coupon-score': '25', 'coupon-offer': 'Score 25', levels: LEVEL });
  const file = pathToFileURL(await download('digger.html')).href;
  context.after(() => page.setViewport({ width: 1280, height: 900 }));
  await page.setViewport({ width: 664, height: 340 });
  await visit(file);
  await page.$eval('digger-game', (game) => (game.start(), game.end()));
  await page.waitForSelector('[data-coupon-offer]', { visible: true });
  assert.equal(await isCouponShown(page), false);

  await page.$eval('digger-game', (game) => (game.focus(), game.restart()));
  await page.keyboard.down('ArrowLeft');
  await page.waitForFunction(() => document.querySelector('digger-game').score >= 25);
  await page.keyboard.up('ArrowLeft');
  await page.$eval('digger-game', (game) => game.end());
  await page.waitForSelector('[data-coupon-offer]', { hidden: true });
  await page.waitForFunction(() =>
    [...document.querySelectorAll('[data-ending] :is(b, a)')].every((part) => {
      const { x, width, bottom } = part.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, bottom - 2) === part;
    }),
  );
});

test('the coupon is for a person, and not for the AI', async () => {
  await openBuilder();
  await enter({ coupon: 'FREE' });
  await visitBlog(await readBlock());
  await page.$eval('digger-game', (game) => (game.start(), game.end()));
  await page.waitForSelector('[data-coupon-from]', { visible: true });
  await page.$eval('digger-game', (game) => ((game.ai = true), game.restart()));
  await page.waitForFunction(() => document.querySelector('digger-game').tick > 1);
  await page.$eval('digger-game', (game) => game.end());
  assert.equal(await page.$eval('[data-coupon-from]', ({ hidden }) => hidden), true);
});

test('a design comes back after a reload, a visit elsewhere, Undo, and from its file', async () => {
  await buildCampaign();
  await chooseFile('logo', 'logo.svg', SVG);
  const design = await designOnScreen();
  assert.doesNotMatch(page.url(), /coupon|message|word-/);
  const saved = readFileSync(await download('bean-title-rush.html'), 'utf8');
  await page.reload();
  await page.waitForSelector(GAME);
  assert.deepEqual(await designOnScreen(), design);
  await openBuilder();
  assert.deepEqual(await designOnScreen(), design);
  await openBuilder('?game=just-dig');
  await press('Undo');
  assert.deepEqual(await designOnScreen(), design);

  const asNotepadSaves = Buffer.from(`\ufeff${saved.replaceAll('\n', '\r\n')}`, 'utf16le');
  for (const [name, content] of [
    ['same.html', saved],
    ['notepad.html', asNotepadSaves],
  ]) {
    await page.click('#clear', { count: 2 });
    assert.deepEqual(await attributesOf(GAME), {});
    await offerFile('#open', name, content);
    await waitForText('#news', name);
    assert.deepEqual(await designOnScreen(), design);
  }
});

test('a starting point sets the rules, and keeps what the visitor chose', async () => {
  await openBuilder();
  assert.deepEqual(await attributesOf(GAME), {});
  await pickStart('watch');
  assert.deepEqual(await attributesOf(GAME), { ai: '', overlay: '' });
  await pickStart('daily');
  assert.deepEqual(await attributesOf(GAME), {
    seed: 'daily',
    'time-limit': '120',
    share: '',
    'no-ai': '',
  });
  await enter({ 'time-limit': '60', 'word-goal': 'Mine' });
  for (const start of ['round', 'daily', 'plain']) await pickStart(start);
  assert.deepEqual(await attributesOf(GAME), { 'time-limit': '60', labels: '{"goal":"Mine"}' });
  assert.match(await textOf('#news'), /Seconds to play/);
});

test('a file that is too large or of the wrong kind gets its cause, and nothing is lost', async () => {
  await openBuilder();
  await chooseFile('music', 'tune.wav', wav(800));
  const saved = readFileSync(await download('digger.html'), 'utf8');
  const design = await designOnScreen();
  const [music, font] = ['[data-role=music] input', '[data-role=font] input'];
  const cases = [
    [music, '#sound-faults', wav(2_500_000), /too large: 2.6 MB, and the limit is 2 MB/],
    [music, '#sound-faults', SVG, /is not a sound/],
    [font, '#font-faults', wav(800), /is not a font/],
    [font, '#font-faults', Buffer.alloc(600_000), /too large: 600 kB, and the limit is 500 kB/],
    ['#open', '#address-faults', '', /is empty/],
    ['#open', '#address-faults', FONT, /was not made by this builder/],
    ['#open', '#address-faults', Buffer.alloc(21e6), /too large: 21 MB/],
    ['#open', '#address-faults', saved.slice(0, saved.indexOf('base64')), /is damaged/],
    ['#open', '#address-faults', saved.replace('"version":1', '"version":2'), /newer version/],
  ];
  for (const [index, [input, alert, content, cause]] of cases.entries()) {
    await offerFile(input, `file-${index}`, content);
    await waitForText(alert, `“file-${index}”`);
    assert.match(await textOf(alert), cause);
    assert.deepEqual(await designOnScreen(), design);
  }
  await offerFile(
    '#open',
    'edited.html',
    saved.replace(/data:application[^"]*/, `${host.url}tune.wav`),
  );
  await waitForText('#address-faults', 'Music was left out');
  assert.deepEqual(await attributesOf(GAME), {});
});

test('text that cannot be used is named beside Download, and stays out of the game', async () => {
  await openBuilder();
  await enter({
    'word-title': 'x'.repeat(61),
    link: 'javascript:alert(1)',
    coupon: 'FREE',
    'coupon-score': 'lots',
    levels: '...',
    board: 'https://scores.example/',
  });
  const faults = await page.$$eval('#left-out p', (all) => all.map((p) => p.textContent));
  const causes = [
    /limit is 60/,
    /starts with https/,
    /whole number.*coupon is left out/,
    /^Your own level: /,
    /end in \/boards\//,
  ];
  assert.equal(faults.length, causes.length);
  causes.forEach((cause, index) => assert.match(faults[index], cause));
  assert.match(await readBlock(), /<\/script>\n<digger-game><\/digger-game>$/);

  const replay = digger.start({ seed: 1, levels: LEVEL }).exportReplay();
  await enter({ 'coupon-score': '1.000', levels: `${host.url}digger-game.html#arcade=${replay}` });
  await page.waitForSelector(`${GAME}[levels] [data-coupon-from="1000"]`);
  await press('Preview the ending');
  await page.waitForSelector('[data-coupon-from]', { visible: true });
  await page.setViewport({ width: 320, height: 568 });
  await assertFits();
  await page.setViewport({ width: 1280, height: 900 });
});

test("with a leaderboard's address, the file plays by that board's rules", async (context) => {
  const server = await serveLiveDemo({ database: `file:${path.join(disk, 'scores.db')}` });
  await openBuilder();
  await enter({ board: `${server.url}leaderboard/boards/digger-game/play?lang=fr` });
  await download('digger.html');
  context.after(() => server.close());
  await visit(`${host.url}digger.html`);
  await page.waitForFunction(() => document.querySelector('digger-game').timeLimit === 120);
});
