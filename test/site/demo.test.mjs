import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES } from '../../demo/scripts/games.js';
import { openSite } from './site.mjs';

const HOSTILE = `"><img src=x onerror=alert(1)>&amp;'</script>`;
const { page, visit } = await openSite('demo-static');
await page.setViewport({ width: 360, height: 700 });

const textOf = (selector) => page.$eval(selector, (element) => element.textContent);
const attributesOf = (selector) =>
  page.$eval(selector, ({ attributes }) =>
    Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
  );
const waitForPhase = (phase) => page.waitForSelector(`.screen > :state(${phase})`);

async function assertFits() {
  assert.equal(
    await page.evaluate(
      () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
    ),
    0,
  );
}

test('the cabinets play, pause together, and lead to their pages', async () => {
  await visit('index.html');
  await assertFits();
  const links = await page.$$eval('.cabinet', (all) =>
    all.map((link) => link.getAttribute('href')),
  );
  assert.deepEqual(
    links,
    GAMES.map(({ tag }) => `${tag}.html`),
  );
  await page.$eval('#motion', (button) => button.scrollIntoView());
  await waitForPhase('playing');
  await page.click('#motion');
  assert.equal(await page.$('.screen > :state(playing)'), null);
  await Promise.all([page.waitForNavigation(), page.click('.cabinet')]);
  assert.equal(await textOf('h1'), GAMES[0].title);
});

test('under reduced motion the cabinets wait for the keyboard', async (context) => {
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  context.after(() => page.emulateMediaFeatures([]));
  await visit('index.html');
  await page.focus('#motion');
  assert.equal(await textOf('#motion'), 'Run all');
  assert.equal(await page.$('.screen > :state(playing)'), null);
  await page.keyboard.press('Enter');
  await waitForPhase('playing');
});

for (const { tag } of GAMES) {
  test(`the page of ${tag} takes only documented options, and logs events`, async () => {
    await visit(`${tag}.html?ai&ai-speed=16&seed=${encodeURIComponent(HOSTILE)}&onclick=x&style=y`);
    assert.deepEqual(await attributesOf(tag), { ai: '', 'ai-speed': '16', seed: HOSTILE });
    await page.waitForSelector('#log [data-type=score]');
    assert.equal(new URL(await textOf('#share')).searchParams.get('seed'), HOSTILE);
    assert.equal(await page.$('main img'), null);
    assert.ok((await textOf('#how-to-play')).length > 50);
    await assertFits();
  });
}

test('the shared link opens the board of a run with a random seed', async () => {
  const startBoard = () =>
    page.$eval(
      'digger-game',
      (game) =>
        new Promise((resolve) => {
          game.addEventListener('gamestart', ({ detail: { seed, pace, startStage } }) =>
            resolve({ seed, pace, startStage }),
          );
          game.start();
        }),
    );
  await visit('digger-game.html?pace=relaxed&start-stage=3');
  const board = await startBoard();
  await visit(await textOf('#share'));
  assert.deepEqual(await startBoard(), { seed: board.seed, pace: 'relaxed', startStage: 3 });
});

test("the builder's snippet is the live game, even with a hostile seed", async () => {
  await visit('builder.html');
  await page.select('[name=game]', 'just-dig');
  await page.select('[name=pace]', 'relaxed');
  await page.click('[name=no-toolbar]');
  await page.click('[name=tinted]');
  await page.focus('[name=seed]');
  await page.keyboard.sendCharacter(HOSTILE);
  const expected = {
    seed: HOSTILE,
    pace: 'relaxed',
    ai: '',
    overlay: '',
    'no-toolbar': '',
    style: '--arcade-accent: #5fe3d0',
  };
  assert.deepEqual(await attributesOf('#preview > just-dig'), expected);
  await assertFits();

  await page.$eval('#snippet', ({ textContent }) => (document.body.innerHTML = textContent));
  const pasted = await page.$$eval('body *', (all) => all.map(({ localName }) => localName));
  assert.deepEqual(pasted, ['script', 'just-dig']);
  assert.deepEqual(await attributesOf('just-dig'), expected);
});
