import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { openSite } from './site.mjs';

const index = new URL('../../storybook-static/index.json', import.meta.url);
const entries = Object.values(JSON.parse(readFileSync(index, 'utf8')).entries);
const ROOTS = { story: '#storybook-root', docs: '#storybook-docs' };
const manifest = new URL('../../custom-elements.json', import.meta.url);
const ELEMENTS = JSON.parse(readFileSync(manifest, 'utf8'))
  .modules.flatMap(({ declarations }) => declarations)
  .filter(({ tagName }) => tagName);
/** The options that every game declares, but that mean nothing to these. */
const WITHOUT_CONTROL = {
  'qbert-game': ['players', 'levels'],
  'deep-miner': ['players', 'levels', 'startStage'],
  'just-dig': ['players'],
};

/** Switches without a page load, and gives the name of the event that ends the attempt. */
async function show(storyId, viewMode) {
  const { __STORYBOOK_PREVIEW__: preview, __STORYBOOK_ADDONS_CHANNEL__: channel } = window;
  async function until(check) {
    while (!check()) await new Promise((resolve) => setTimeout(resolve, 20));
  }
  // Storybook reloads the page if it has to leave a story that is still being rendered or audited.
  await until(() => !preview.storyRenders.some((render) => render.isPending()));
  const success = viewMode === 'docs' ? 'docsRendered' : 'storyRendered';
  const ending = await new Promise((resolve) => {
    for (const name of [success, 'storyMissing', 'storyErrored', 'storyThrewException'])
      channel.once(name, () => resolve(name));
    channel.emit('setCurrentStory', { storyId, viewMode });
  });
  // The event may have come from a story inside the reference page that is being left.
  if (ending === 'storyRendered')
    await until(
      () => preview.currentRender.id === storyId && preview.currentRender.phase === 'finished',
    );
  return ending;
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
    if (type !== 'docs' || !title.startsWith('Recipes/')) return;
    await page.waitForFunction(
      (selector) => document.querySelector(selector).textContent.includes('<script src="dist/cdn/'),
      {},
      ROOTS.docs,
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

function resetControls(storyId) {
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  return new Promise((resolve) => {
    channel.once('storyRendered', () => resolve());
    channel.emit('resetStoryArgs', { storyId });
  });
}

/** The first story of an element, with its controls and its reference page. */
async function storyOf(tag) {
  const story = await page.evaluate(async (tag) => {
    const stories = Object.values(await window.__STORYBOOK_PREVIEW__.extract());
    const { id, componentId, argTypes, initialArgs } =
      stories.find(({ parameters }) => parameters.tag === tag) ?? {};
    return id && { id, docsId: `${componentId}--reference`, argTypes, initialArgs };
  }, tag);
  assert.ok(story, `<${tag}> has no story`);
  return story;
}

/** Each row of the reference table as "category: name", and whether it has a control. */
function readTable(table) {
  let category;
  return [...table.tBodies[0].rows].flatMap(({ cells, title }) => {
    if (title) category = cells[0].querySelector('span').textContent;
    if (title) return [];
    const hasControl = !!cells[3].querySelector('input, textarea, button');
    return [[`${category}: ${cells[0].textContent}`, hasControl]];
  });
}

/** A value that a control can give, other than the one that it begins with. */
function otherValue({ control, options }, initial) {
  if (options) return options.findLast((option) => option !== initial);
  const text = initial ? '' : 'sample';
  const values = { boolean: !initial, text, object: { sample: 'sample' } };
  return values[control.type] ?? control.max ?? 7;
}

for (const element of ELEMENTS) {
  const {
    tagName: tag,
    attributes,
    members,
    events,
    slots = [],
    cssParts = [],
    cssProperties = [],
  } = element;
  const options = members.filter(({ kind, readonly }) => kind === 'field' && !readonly);
  const isControlled = (name) => !WITHOUT_CONTROL[tag]?.includes(name);

  test(`<${tag}>'s table lists what the manifest does, with a control for each option`, async () => {
    await open((await storyOf(tag)).docsId, 'docs');
    const table = await page.waitForSelector(`${ROOTS.docs} .docblock-argstable:has(tr[title])`);
    const rows = await table.evaluate(readTable);
    const expected = [
      ...attributes.map(({ name, fieldName }) => [`attributes: ${name}`, isControlled(fieldName)]),
      ...options
        .filter(({ attribute }) => !attribute)
        .map(({ name }) => [`properties: ${name}`, true]),
      ...cssProperties.map(({ name }) => [`custom properties: ${name}`, true]),
      ...members
        .filter(({ readonly }) => readonly)
        .map(({ name }) => [`read-only: ${name}`, false]),
      ...members
        .filter(({ kind }) => kind === 'method')
        .map(({ name }) => [`methods: ${name}()`, false]),
      ...events.map(({ name }) => [`events: ${name}`, false]),
      ...slots.map(({ name }) => [`slots: ${name || '(default)'}`, false]),
      ...cssParts.map(({ name }) => [`parts: ${name}`, false]),
    ];
    assert.deepEqual(
      Object.fromEntries(rows.filter(([name]) => !name.startsWith('this story'))),
      Object.fromEntries(expected),
    );
  });

  test(`<${tag}> gets the value of each control, and its events reach Actions`, async () => {
    const { id, argTypes, initialArgs } = await storyOf(tag);
    const selector = `${ROOTS.story} ${tag}`;
    await open(id);
    const types = events.map(({ name }) => name);
    const logged = await page.$eval(
      selector,
      (element, types) => {
        const names = [];
        const log = ({ data }) => names.push(data.name);
        window.__STORYBOOK_ADDONS_CHANNEL__.on('storybook/actions/action-event', log);
        for (const type of types)
          element.dispatchEvent(new CustomEvent(type, { bubbles: true, detail: {} }));
        window.__STORYBOOK_ADDONS_CHANNEL__.off('storybook/actions/action-event', log);
        return names;
      },
      types,
    );
    assert.deepEqual(logged, types);

    const names = options.map(({ name }) => name).filter(isControlled);
    const given = Object.fromEntries(
      names.map((name) => [name, otherValue(argTypes[name], initialArgs[name])]),
    );
    // Plain properties take the values, since the real ones would refuse or override one another.
    await page.$eval(
      selector,
      (element, names) => {
        for (const name of names)
          Object.defineProperty(element, name, { writable: true, value: 'not set' });
      },
      names,
    );
    await page.evaluate(setControls, id, given);
    const received = await page.$eval(
      selector,
      (element, names) =>
        names.map((name) => [
          name,
          typeof element[name] === 'function' ? 'sample' : (element[name] ?? ''),
        ]),
      names,
    );
    await page.evaluate(resetControls, id);
    assert.deepEqual(Object.fromEntries(received), given);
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

for (const [game, tag] of [
  ['digger', 'digger-game'],
  ['justdig', 'just-dig'],
]) {
  test(`the Own Levels story of <${tag}> has levels with no fault`, async () => {
    await open(`games-${game}--own-levels`);
    assert.match((await propertiesOf(`${ROOTS.story} ${tag}`, 'levels')).levels, /^[.#]/);
  });
}

/** Not `waitForSelector`, which sees no change inside a shadow root. */
const inside = (tag, selector) =>
  page.waitForFunction(
    (host, selector) => document.querySelector(host).shadowRoot?.querySelector(selector),
    {},
    `${ROOTS.story} ${tag}`,
    selector,
  );

test('the mock server says what it is, ranks a run, and gives a replay to watch', async () => {
  await open('together-leaderboard--mock-server');
  assert.match(await page.$eval(`${ROOTS.story} p`, (note) => note.textContent), /is a mock/);
  await inside('arcade-leaderboard', 'tbody tr:nth-child(2)');
  const game = await page.$(`${ROOTS.story} digger-game`);
  await game.evaluate((game) => (game.start(), game.focus()));
  await page.keyboard.down('ArrowUp');
  await page.waitForFunction((game) => game.score > 0, {}, game);
  await page.keyboard.up('ArrowUp');
  const score = await game.evaluate((game) => (game.end(), game.score));
  await (await inside('digger-game', '.name-field input')).type('Visitor\n');
  const own = await inside('arcade-leaderboard', '[part~=own]');
  assert.match(
    await own.evaluate((row) => row.innerText),
    new RegExp(`^3\\s+Visitor\\D+${score}\\b`),
  );
  await (await inside('arcade-leaderboard', 'tbody button')).click();
  await findButton('Back to the game');
});

test("the editor's link opens its levels, in the game that the control chose", async () => {
  const id = 'embedding-level-editor--digger';
  const value = ['.....#.....', ...Array(11).fill('...........'), '..*.#n#.*..'].join('\n');
  await open(id);
  await page.evaluate(setControls, id, { game: 'just-dig', value });
  await press('Share');
  const link = await inside('arcade-editor', '.sharing textarea');
  await visit(await link.evaluate((field) => field.value));
  await page.waitForFunction(hasPicture, {}, ROOTS.story);
  assert.deepEqual(await propertiesOf('arcade-editor', 'game', 'value'), {
    game: 'just-dig',
    value,
  });
});

test("the Share story's link opens a story that races it", async () => {
  await open('games-digger--share');
  await visit(await shareRun(`${ROOTS.story} digger-game`));
  await press('Race');
  assert.deepEqual(await propertiesOf('digger-game', 'phase'), { phase: 'playing' });
});
