import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES } from '../../demo/scripts/games.js';
import { HOSTILE, openSite } from './site.mjs';

const { page, visit, press, textOf, attributesOf, propertiesOf, assertFits, shareRun } =
  await openSite('demo-static');
await page.setViewport({ width: 1280, height: 1100 });

const GAME = '#preview > *';
const USUAL = { ai: '', overlay: '', share: '', 'open-links': '' };

const waitForPhase = (phase) => page.waitForSelector(`#preview > :state(${phase})`);
const toggle = (name) => page.click(`[name=${name}]`);

async function enter(name, text) {
  await page.$eval(`[name=${name}]`, (field) => (field.focus(), field.select()));
  await page.keyboard.sendCharacter(text);
}

/** Compares the preview's live settings with those of a game made from the snippet. */
async function assertAgrees() {
  const [live, pasted] = await page.$eval(GAME, (game) => {
    const host = document.createElement('div');
    host.innerHTML = document.getElementById('snippet').textContent;
    const names = ['localName', 'seed', 'pace', 'ai', 'aiSpeed', 'overlay', 'muted', 'share'];
    return [game, host.children[1]].map((each) => names.map((name) => each[name]));
  });
  assert.deepEqual(live, pasted);
}

test('the snippet is the live game, even with a hostile seed, and a reload keeps it', async (context) => {
  const before = page.viewport();
  await page.setViewport({ width: 360, height: 700 });
  context.after(() => page.setViewport(before));
  await visit('builder.html');
  await page.select('[name=game]', 'just-dig');
  await page.select('[name=pace]', 'relaxed');
  for (const name of ['no-toolbar', 'tinted', 'overlay']) await toggle(name);
  await enter('seed', HOSTILE);
  const expected = {
    seed: HOSTILE,
    pace: 'relaxed',
    ai: '',
    'no-toolbar': '',
    share: '',
    'open-links': '',
    style: '--arcade-accent: #5fe3d0',
  };
  assert.deepEqual(await attributesOf('#preview > just-dig'), expected);
  await assertFits();

  await page.reload();
  assert.deepEqual(await attributesOf('#preview > just-dig'), expected);

  await page.$eval('#snippet', ({ textContent }) => (document.body.innerHTML = textContent));
  const pasted = await page.$$eval('body *', (all) => all.map(({ localName }) => localName));
  assert.deepEqual(pasted, ['script', 'just-dig']);
  assert.deepEqual(await attributesOf('just-dig'), expected);
});

test('the preview follows the form after a person has played it', async () => {
  await visit('builder.html?ai=false');
  await press('Play');
  await page.waitForFunction(() => document.querySelector('digger-game').tick > 0);
  await enter('start-stage', '4');
  assert.deepEqual(await propertiesOf(GAME, 'phase', 'stage'), { phase: 'title', stage: 4 });
});

test('unticking the AI gives the title screen, and ticking it a game', async () => {
  await visit('builder.html');
  await waitForPhase('playing');
  await toggle('ai');
  assert.deepEqual(await propertiesOf(GAME, 'phase'), { phase: 'title' });
  await assertAgrees();
  await toggle('ai');
  await waitForPhase('playing');
});

test('Quit takes the AI out of the snippet and the address', async () => {
  await visit('builder.html');
  await waitForPhase('playing');
  await press('Pause');
  await press('Quit');
  await waitForPhase('title');
  assert.deepEqual(await propertiesOf(GAME, 'ai'), { ai: false });
  await assertAgrees();
  assert.equal(new URL(await page.evaluate(() => location.href)).search, '?ai=false');
});

test('Mute goes into the snippet, keeps the run, and is not remembered behind the form', async () => {
  await visit('builder.html?ai=false');
  await press('Play');
  await press('Mute');
  assert.deepEqual(await propertiesOf(GAME, 'phase', 'muted'), { phase: 'playing', muted: true });
  await assertAgrees();
  await toggle('muted');
  await page.select('[name=game]', 'qbert-game');
  assert.deepEqual(await propertiesOf(GAME, 'muted'), { muted: false });
  await assertAgrees();
});

test('a bad value in a field gets a message until it is mended', async () => {
  await visit('builder.html?ai=false');
  for (const bad of ['0', '100', '1.5', 'e']) {
    await enter('start-stage', bad);
    assert.match(await textOf('#field-faults'), /^Start stage must be a whole number from 1 to 99/);
    assert.doesNotMatch(await textOf('#snippet'), /start-stage/);
  }
  await enter('start-stage', '2');
  assert.equal(await textOf('#field-faults'), '');
});

test('each bad value in the address gets a message, as text', async () => {
  const bad = {
    game: HOSTILE,
    pace: 'fast',
    'start-lives': 'many',
    'time-limit': '5',
    ai: 'maybe',
    'ai-speed': '99',
    accent: 'red',
  };
  await visit(`builder.html?${new URLSearchParams(bad)}&onclick=x`);
  const messages = await page.$$eval('#address-faults p', (all) => all.map((p) => p.textContent));
  assert.deepEqual(
    messages.map((message) => message.match(/^“(.*)”/)[1]),
    Object.values(bad),
  );
  assert.match(messages[1], /Pace must be standard or relaxed\.$/);
  assert.deepEqual(await attributesOf('#preview > digger-game'), USUAL);
});

test("the snippet's listener logs the score", async () => {
  await visit('builder.html?ai-speed=16');
  await toggle('listener');
  const snippet = await textOf('#snippet');
  await visit('digger-game.html');
  await page.evaluate((snippet) => {
    console.log = (score) => (window.logged = score);
    document.body.replaceChildren(document.createRange().createContextualFragment(snippet));
  }, snippet);
  assert.ok((await (await page.waitForFunction(() => window.logged)).jsonValue()) > 0);
});

for (const { tag } of GAMES) {
  test(`a run of ${tag} shared from the preview can be raced there`, async () => {
    await visit(`builder.html?game=${tag}&ai=false&time-limit=30`);
    await visit(await shareRun(tag));
    await press('Race');
    assert.deepEqual(await propertiesOf(tag, 'phase', 'ai'), { phase: 'playing', ai: false });
    await assertAgrees();
  });
}
