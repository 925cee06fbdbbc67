import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES } from '../../demo/scripts/games.js';
import { HOSTILE, openSite } from './site.mjs';

const { page, visit, press, findButton, textOf, attributesOf, propertiesOf, assertFits, shareRun } =
  await openSite('demo-static');
await page.setViewport({ width: 360, height: 700, hasTouch: true, isMobile: true });

const PHONES = [
  [390, 664],
  [390, 720],
  [844, 340],
  [320, 568],
];

const waitForPhase = (phase) => page.waitForSelector(`.screen > :state(${phase})`);
const queryOf = async (link) =>
  Object.fromEntries(new URL((await propertiesOf(link, 'href')).href).searchParams);

async function onEachPhone(check) {
  const before = page.viewport();
  for (const [width, height] of PHONES) {
    await page.setViewport({ ...before, width, height });
    await check(`${width}x${height}`, height);
  }
  await page.setViewport(before);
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
    assert.deepEqual(await attributesOf(tag), {
      share: '',
      'open-links': '',
      ai: '',
      'ai-speed': '16',
      seed: HOSTILE,
    });
    await page.waitForSelector('#log [data-type=score]');
    assert.equal(new URL(await textOf('#share')).searchParams.get('seed'), HOSTILE);
    assert.equal(await page.$('main img'), null);
    assert.ok((await textOf('#how-to-play')).length > 50);
    await assertFits();
  });

  test(`on a phone the page of ${tag} opens with Play in view`, () =>
    onEachPhone(async (phone, screenHeight) => {
      await visit(`${tag}.html`);
      const { y, height } = await (await findButton('Play')).boundingBox();
      assert.ok(y >= 0 && y + height <= screenHeight, `Play ends at ${y + height} on ${phone}.`);
      await assertFits();
    }));

  test(`a run shared from the page of ${tag} can be raced there, whatever its options`, async () => {
    await visit(`${tag}.html?seed=abc&time-limit=30&start-lives=1`);
    await visit(await shareRun(tag));
    await press('Race');
    assert.deepEqual(await queryOf('#share'), {
      seed: 'abc',
      pace: 'standard',
      'start-lives': '1',
      'time-limit': '30',
    });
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

test('on a phone the game is still on screen when its events are scrolled into view', async () => {
  await visit('just-dig.html');
  await onEachPhone(async (phone) => {
    for (const block of ['start', 'center', 'end']) {
      await page.$eval('#log', (log, block) => log.scrollIntoView({ block }), block);
      const { y, height } = await (await page.$('just-dig')).boundingBox();
      assert.ok(
        y + height > 0,
        `The game is off screen on ${phone}, with the log at the ${block}.`,
      );
    }
  });
});

test("a page's links keep its board", async () => {
  const board = {
    seed: HOSTILE,
    pace: 'relaxed',
    'start-stage': '2',
    'start-lives': '1',
    'time-limit': '60',
  };
  await visit(`digger-game.html?${new URLSearchParams(board)}`);
  assert.deepEqual(await queryOf('#watch'), { ...board, ai: '', overlay: '' });
  assert.deepEqual(await queryOf('#daily'), { ...board, seed: 'daily' });
  await Promise.all([page.waitForNavigation(), page.click('#embed')]);
  assert.deepEqual(await attributesOf('digger-game'), {
    ...board,
    ai: '',
    overlay: '',
    share: '',
    'open-links': '',
  });
});

test('the links follow the pace that a player picks and the seed that they draw', async () => {
  await visit('digger-game.html?no-storage');
  assert.deepEqual(await queryOf('#embed'), { game: 'digger-game' });
  await press('Relaxed');
  assert.deepEqual(await queryOf('#embed'), { game: 'digger-game', pace: 'relaxed' });
  await press('Play');
  const { seed } = await queryOf('#share');
  assert.ok(seed);
  assert.deepEqual(await queryOf('#watch'), { seed, pace: 'relaxed', ai: '', overlay: '' });
});

test('an embed of the daily board stays daily once it has been played', async () => {
  await visit('digger-game.html?seed=daily');
  await press('Play');
  assert.equal((await queryOf('#embed')).seed, 'daily');
  assert.match((await queryOf('#share')).seed, /^\d{4}-\d\d-\d\d$/);
});
