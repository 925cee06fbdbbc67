import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { GAMES } from '../../demo/scripts/games.js';
import { digger } from '../../dist/headless.js';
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
    await check(`${width}x${height}`);
  }
  await page.setViewport(before);
}

const PAGES = readdirSync(new URL('../../demo-static', import.meta.url)).filter((file) =>
  file.endsWith('.html'),
);

async function assertInView(element, phone) {
  const { x, y, width, height } = await element.boundingBox();
  const screen = page.viewport();
  assert.ok(
    x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height,
    `${page.url()} has it at ${x}, ${y} on ${phone}.`,
  );
}

const waitForText = (selector, text) =>
  page.waitForFunction(
    (selector, text) => document.querySelector(selector).shadowRoot?.textContent.includes(text),
    {},
    selector,
    text,
  );

async function follow(text) {
  const link = await page.waitForSelector(`main a ::-p-text(${JSON.stringify(text)})`);
  await Promise.all([page.waitForNavigation(), link.click()]);
}

/** The second click: a button that needs no scrolling, and that sets the game going. */
async function startWith(name, tag, phone) {
  const button = await findButton(name);
  await assertInView(button, phone);
  await button.click();
  await page.waitForFunction((tag) => document.querySelector(tag).tick > 0, {}, tag);
  await page.waitForSelector(`${tag}:state(playing)`);
}

/** By the words that a visitor presses on the home page. */
const TOUR = {
  Digger: (phone) => startWith('Play', 'digger-game', phone),
  async 'Challenge a friend'(phone, promised) {
    const run = digger.verify(page.url());
    assert.ok(promised.includes(`Beat ${run.score.toLocaleString('en')} points`));
    await page.$eval('digger-game', (game) =>
      game.addEventListener('gamestart', ({ detail }) => (window.racedSeed = detail.seed)),
    );
    await startWith('Race', 'digger-game', phone);
    assert.equal(await page.evaluate(() => window.racedSeed), run.seed);
  },
  async "Today's leaderboard"(phone) {
    await startWith('Play', 'digger-game', phone);
    await waitForText('arcade-leaderboard', 'Hall of fame');
    assert.deepEqual(await propertiesOf('digger-game', 'seed'), { seed: 'daily' });
  },
  async 'Make it yours'(phone) {
    await startWith('Play', '#rush', phone);
    await waitForText('#rush', 'Cup');
    await follow('Make your own');
    await page.waitForSelector('#preview digger-game');
  },
  async 'Build a level'() {
    const before = await propertiesOf('arcade-editor', 'value');
    const board = await page.$('arcade-editor >>> [part=canvas]');
    const { width, height } = await board.boundingBox();
    await board.click({ offset: { x: width / 6, y: height / 5 } });
    assert.notDeepEqual(await propertiesOf('arcade-editor', 'value'), before);
  },
  'See how Snake is made': (phone) => startWith('Play', 'snake-game', phone),
};

for (const [words, check] of Object.entries(TOUR)) {
  test(`on a phone "${words}" works within two clicks of the home page`, () =>
    onEachPhone(async (phone) => {
      await visit('index.html');
      await page.evaluate(() => localStorage.clear());
      const promised = await textOf('main');
      await follow(words);
      await check(phone, promised);
    }));
}

test('the home page has a card for each of the other features', async () => {
  const pages = {
    'Share a keyboard': 'Play together',
    'Open a live room': 'Digger, live',
    'Ship it without code': 'Game builder',
    'Run a contest': 'Run a contest',
  };
  for (const [words, heading] of Object.entries(pages)) {
    await visit('index.html');
    await follow(words);
    assert.equal(await textOf('h1'), heading);
  }
});

test("the home page has a game's Play button on a phone's first screen", async (context) => {
  const before = page.viewport();
  context.after(() => page.setViewport(before));
  await page.setViewport({ ...before, width: 390, height: 664 });
  await visit('index.html');
  await assertInView(await page.$('.cabinet .primary'), '390x664');
});

test('every page fits 320 px, with all of its navigation in sight', async (context) => {
  const before = page.viewport();
  context.after(() => page.setViewport(before));
  await page.setViewport({ ...before, width: 320, height: 568 });
  assert.ok(PAGES.includes('index.html'));
  for (const file of PAGES) {
    await visit(file);
    await assertFits();
    const links = await page.$$('.masthead nav a');
    assert.equal(links.length, 5);
    for (const link of links) await assertInView(link, '320x568');
  }
});

test('the home page fetches Snake only when it comes near, and then it plays', async () => {
  await visit('index.html');
  await page.$eval('#motion', (button) => button.scrollIntoView());
  await waitForPhase('playing');
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name.split('/dist/cdn/')[1]),
  );
  assert.deepEqual(fetched.filter(Boolean), ['all.js']);
  await page.$eval('snake-game', (snake) => snake.scrollIntoView());
  await page.waitForFunction(() => document.querySelector('snake-game').tick > 0);
});

test('Breakout stands beside Snake, and leads to a page where it can be played', async () => {
  await visit('index.html');
  await page.$eval('breakout-game', (breakout) => breakout.scrollIntoView());
  await page.waitForFunction(() => document.querySelector('breakout-game').score > 0);
  await Promise.all([page.waitForNavigation(), page.click('a[href="kit-breakout.html"]')]);
  await waitForText('breakout-game', 'Break every brick');
  await assertFits();
});

test('a Snake that comes after "Pause all" waits with the others', async () => {
  await visit('index.html');
  await page.click('#motion');
  await page.$eval('snake-game', (snake) => snake.scrollIntoView());
  await waitForText('snake-game', 'Eat apples');
  assert.equal(await page.$('.screen > :state(playing)'), null);
  await page.click('#motion');
  await page.waitForSelector('snake-game:state(playing)');
});

test('the cabinets play, pause together, and lead to their pages', async () => {
  await visit('index.html');
  await assertFits();
  const links = await page.$$eval('#play .cabinet', (all) =>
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
    onEachPhone(async (phone) => {
      await visit(`${tag}.html`);
      await assertInView(await findButton('Play'), phone);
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
      await page.$eval('.events', (events) => (events.open = true));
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
  await page.waitForSelector('digger-game');
  assert.deepEqual(await attributesOf('digger-game'), board);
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

test('the links keep a custom level, even from a link that a mail program has encoded', async () => {
  const map = ['.............##', '.*.............', ...Array(8).fill('.'.repeat(15))].join('\n');
  const levels = `${map}\n\n${map}`;
  const replay = digger.start({ seed: 1, levels }).exportReplay();
  await visit(`digger-game.html#arcade%3D${replay}`);
  await page.waitForSelector('#share[href*=levels]');
  const links = await page.$$eval('#share, #watch, #embed', (all) => all.map(({ href }) => href));
  for (const link of links) assert.doesNotMatch(link, /\*|\.$/);
  for (const link of [...links, `builder.html?game=just-dig#arcade%3D${replay}`]) {
    await visit(link);
    await page.waitForSelector('digger-game');
    assert.deepEqual(await propertiesOf('digger-game', 'levels'), { levels }, link);
  }
  await page.select('[name=pace]', 'relaxed');
  await page.reload();
  await page.waitForSelector('digger-game[levels]');
  assert.match((await attributesOf('digger-game')).levels, /^[.*# ]+$/);
  await page.$eval('#drop-levels', (button) => button.click());
  assert.equal((await attributesOf('digger-game')).levels, undefined);
});

test("today's board leaves the choice of pace after a run", async () => {
  await visit('digger-game.html?no-storage');
  await press('Play');
  assert.deepEqual(await queryOf('#daily'), { seed: 'daily' });
});

test('a game has the focus on arrival at its page', async () => {
  for (const name of [...GAMES.map(({ tag }) => tag), 'digger-game-daily', 'race']) {
    await visit(`${name}.html`);
    assert.ok(await page.$('.stage > :focus-within'), name);
    assert.equal(await page.evaluate(() => scrollY), 0);
  }
});

test('every page with a game to play loads the clips, and all have Open Graph tags with a picture', () => {
  const inSite = (file) => new URL(`../../demo-static/${file}`, import.meta.url);
  for (const file of PAGES) {
    const text = readFileSync(inSite(file), 'utf8');
    const hasClips = text.includes('<script src="dist/cdn/clips.js" type="module">');
    assert.equal(hasClips, !['index.html', 'contest.html'].includes(file), file);
    assert.match(text, /property="og:title" content="[^"{]+"/);
    const [, picture] = /property="og:image" content="[^"]*(pictures\/[^"]+)"/.exec(text);
    assert.ok(existsSync(inSite(picture)), `${file} lacks ${picture}.`);
  }
});
