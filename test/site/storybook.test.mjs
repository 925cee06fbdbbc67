import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { openSite } from './site.mjs';

const index = new URL('../../storybook-static/index.json', import.meta.url);
const entries = Object.values(JSON.parse(readFileSync(index, 'utf8')).entries);
const ROOTS = { story: '#storybook-root', docs: '#storybook-docs' };
const GAME_TITLE = /^Games\/(Digger|DinoQbert|Deep Miner|JustDig)$/;

/** Switches without a page load, and gives the name of the event that ends the attempt. */
function show(storyId, viewMode) {
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  const success = viewMode === 'docs' ? 'docsRendered' : 'storyRendered';
  return new Promise((resolve) => {
    for (const ending of [success, 'storyMissing', 'storyErrored', 'storyThrewException'])
      channel.once(ending, () => resolve(ending));
    channel.emit('setCurrentStory', { storyId, viewMode });
  });
}

/** Every story draws, so one without a visible canvas of several colours is empty. */
function hasPicture(selector) {
  const canvases = [...document.querySelectorAll(`${selector} *`)]
    .map(
      (element) =>
        element.shadowRoot?.querySelector('canvas[part~=canvas], [part~=canvas] canvas') ?? element,
    )
    .filter(
      (element) =>
        element.localName === 'canvas' &&
        element.offsetWidth > 0 &&
        element.width * element.height > 0,
    );
  const sample = new OffscreenCanvas(32, 32).getContext('2d');
  return canvases.some((canvas) => {
    sample.drawImage(canvas, 0, 0, 32, 32);
    return new Set(new Uint32Array(sample.getImageData(0, 0, 32, 32).data.buffer)).size > 2;
  });
}

const { page, visit, press, findButton, propertiesOf, shareRun } =
  await openSite('storybook-static');
// The accessibility addon would otherwise audit each story, which takes longer than drawing it.
await visit(`iframe.html?id=${entries.at(-1).id}&globals=a11y.manual:!true`);
await page.waitForFunction(hasPicture, {}, ROOTS.story);

for (const { id, type, title, name } of entries) {
  test(`${title}: ${name} opens`, { timeout: 60_000 }, async () => {
    assert.equal(await page.evaluate(show, id, type), `${type}Rendered`);
    await page.waitForFunction(hasPicture, {}, ROOTS[type]);
    if (type !== 'docs') return;
    const expected = GAME_TITLE.test(title)
      ? ['ai-speed', 'observe()', 'stageclear', '--arcade-accent']
      : title.startsWith('Recipes/')
        ? ['<script src="dist/cdn/']
        : [];
    await page.waitForFunction(
      (selector, words) =>
        words.every((word) => document.querySelector(selector).textContent.includes(word)),
      {},
      ROOTS.docs,
      expected,
    );
  });
}

const open = async (id, type = 'story') =>
  assert.equal(await page.evaluate(show, id, type), `${type}Rendered`);

function setControls(storyId, updatedArgs) {
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  return new Promise((resolve) => {
    channel.once('storyRendered', () => resolve());
    channel.emit('updateStoryArgs', { storyId, updatedArgs });
  });
}

/** For each recipe that names its game, a sign that it has found the game on the reference page. */
const WORKING_RECIPES = {
  'recipes-kiosk': (game) => game.phase === 'demo',
  'recipes-your-own-bot': (game) => game.ai && game.pilot !== null,
  'recipes-daily-challenge': (game) =>
    document.getElementById(game.nextElementSibling.for) === game,
};

for (const [recipe, isWorking] of Object.entries(WORKING_RECIPES)) {
  test(`${recipe} works on its reference page after its story, and back`, async () => {
    for (const type of ['story', 'docs', 'story']) {
      await open(
        entries.find((entry) => entry.id.startsWith(recipe) && entry.type === type).id,
        type,
      );
      const game = await page.waitForSelector(
        `${ROOTS[type]} :is(just-dig, digger-game, qbert-game)`,
      );
      assert.equal(await game.evaluate(isWorking), true, type);
    }
  });
}

test('a control changes its own setting, and leaves those that the player chose', async () => {
  const id = 'games-digger--play';
  await open(id);
  await press('Relaxed');
  await press('Mute');
  await press('Watch the AI');
  await page.evaluate(setControls, id, {
    aiSpeed: 2,
    timeLimit: 30,
    openLinks: true,
    exclusiveKeys: true,
  });
  const expected = {
    pace: 'relaxed',
    muted: true,
    ai: true,
    overlay: true,
    aiSpeed: 2,
    timeLimit: 30,
    openLinks: true,
    exclusiveKeys: true,
  };
  assert.deepEqual(
    await propertiesOf(`${ROOTS.story} digger-game`, ...Object.keys(expected)),
    expected,
  );
  await page.evaluate(() => localStorage.clear());
});

test('the Replay story plays a run, and the Ghost story races one', async () => {
  await open('games-digger--replay');
  await page.waitForSelector('digger-game:state(replay):state(playing)');
  await open('games-digger--ghost');
  const seed = await page.$eval(
    `${ROOTS.story} digger-game`,
    (game) =>
      new Promise((resolve) => {
        game.addEventListener('gamestart', ({ detail }) => resolve(detail.seed));
        game.start();
      }),
  );
  assert.equal(seed, 'sample');
});

test('the Language story speaks the language of its control', async () => {
  const id = 'embedding-language--locales';
  await open(id);
  await findButton('Jouer');
  await page.evaluate(setControls, id, { lang: 'de' });
  await findButton('Spielen');
});

test("the Share story's link opens a story that races it", async () => {
  await open('games-digger--share');
  await visit(await shareRun(`${ROOTS.story} digger-game`));
  await press('Race');
  assert.deepEqual(await propertiesOf('digger-game', 'phase'), { phase: 'playing' });
});
