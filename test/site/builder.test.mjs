import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, afterEach, test } from 'node:test';
import { GAMES } from '../../demo/scripts/games.js';
import { HOSTILE, openSite } from './site.mjs';

const site = await openSite('demo-static');
const { page, press, findButton, textOf, attributesOf, propertiesOf, assertFits, shareRun } = site;
await page.setViewport({ width: 1280, height: 1100 });

const GAME = '#preview > *';

// The tab keeps a design from one visit to the next.
afterEach(() => page.evaluate(() => sessionStorage.clear()));

const waitForBlock = () => page.waitForSelector('#copy-block:enabled');

async function unfold() {
  await page.waitForSelector(GAME);
  await page.$$eval('.group', (groups) => groups.forEach((group) => (group.open = true)));
  await page.waitForSelector('#snippet .folded');
}

async function visit(address) {
  await site.visit(address);
  if (address.includes('builder.html')) await unfold();
}

const reload = () => page.reload().then(unfold);
const readBlock = () => waitForBlock().then(() => textOf('#snippet'));

const waitForPhase = (phase) => page.waitForSelector(`#preview > :state(${phase})`);
const toggle = (name) => page.focus(`[name=${name}]`).then(() => page.keyboard.press('Space'));

async function enter(name, text) {
  await page.$eval(`[name=${name}]`, (field) => (field.focus(), field.select()));
  await page.keyboard.sendCharacter(text);
}

/** Compares the preview's live settings with those of a game made from the snippet. */
async function assertAgrees() {
  await waitForBlock();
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
  for (const name of ['no-toolbar', 'tinted', 'ai', 'share', 'open-links']) await toggle(name);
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

  await reload();
  assert.deepEqual(await attributesOf('#preview > just-dig'), expected);

  await page.$eval('#snippet', ({ textContent }) => (document.body.innerHTML = textContent));
  const pasted = await page.$$eval('body *', (all) => all.map(({ localName }) => localName));
  assert.deepEqual(pasted, ['script', 'just-dig']);
  assert.deepEqual(await attributesOf('just-dig'), expected);
});

test('the preview follows the form after a person has played it', async () => {
  await visit('builder.html');
  await press('Play');
  await page.waitForFunction(() => document.querySelector('digger-game').tick > 0);
  await enter('start-stage', '4');
  assert.deepEqual(await propertiesOf(GAME, 'phase', 'stage'), { phase: 'title', stage: 4 });
});

test('unticking the AI gives the title screen, and ticking it a game', async () => {
  await visit('builder.html?ai');
  await waitForPhase('playing');
  await toggle('ai');
  assert.deepEqual(await propertiesOf(GAME, 'phase'), { phase: 'title' });
  await assertAgrees();
  await toggle('ai');
  await waitForPhase('playing');
});

test('Quit takes the AI out of the snippet and the address', async () => {
  await visit('builder.html?ai');
  await waitForPhase('playing');
  await press('Pause');
  await press('Quit');
  await waitForPhase('title');
  assert.deepEqual(await propertiesOf(GAME, 'ai'), { ai: false });
  await assertAgrees();
  assert.equal(new URL(await page.evaluate(() => location.href)).search, '');
});

test('Mute goes into the snippet, keeps the run, and is not remembered behind the form', async () => {
  await visit('builder.html');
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
  await visit('builder.html');
  for (const bad of ['0', '100', '1.5', 'e']) {
    await enter('start-stage', bad);
    assert.match(await textOf('#field-faults'), /^Start stage must be a whole number from 1 to 99/);
    assert.doesNotMatch(await readBlock(), /start-stage/);
  }
  await enter('start-stage', '2');
  assert.equal(await textOf('#field-faults'), '');
});

test('each bad value in the address gets a message, as text', async () => {
  const bad = {
    game: HOSTILE,
    accent: 'red',
    pace: 'fast',
    'start-lives': 'many',
    'time-limit': '5',
    ai: 'maybe',
    'ai-speed': '99',
  };
  await visit(`builder.html?${new URLSearchParams(bad)}&onclick=x`);
  const messages = await page.$$eval('#address-faults p', (all) => all.map((p) => p.textContent));
  assert.deepEqual(
    messages.map((message) => message.match(/^“(.*)”/)[1]),
    Object.values(bad),
  );
  assert.match(messages[2], /Pace must be standard or relaxed\.$/);
  assert.deepEqual(await attributesOf('#preview > digger-game'), {});
});

test("the snippet's listener logs the score", async () => {
  await visit('builder.html?ai&ai-speed=16');
  await toggle('listener');
  const snippet = await readBlock();
  await visit('digger-game.html');
  await page.evaluate((snippet) => {
    console.log = (score) => (window.logged = score);
    document.body.replaceChildren(document.createRange().createContextualFragment(snippet));
  }, snippet);
  assert.ok((await (await page.waitForFunction(() => window.logged)).jsonValue()) > 0);
});

for (const { tag } of GAMES) {
  test(`a run of ${tag} shared from the preview can be raced there`, async () => {
    await visit(`builder.html?game=${tag}&share&open-links&time-limit=30`);
    await visit(await shareRun(tag));
    await press('Race');
    assert.deepEqual(await propertiesOf(tag, 'phase', 'ai'), { phase: 'playing', ai: false });
    await assertAgrees();
  });
}

const disk = mkdtempSync(path.join(tmpdir(), 'builder-'));
after(() => rmSync(disk, { recursive: true }));

const svgOf = (fill, more = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d='M0 0h9v9H0z' fill="${fill}"/>${more}</svg>`;
const addressOf = (svg) => `data:image/svg+xml;base64,${btoa(svg)}`;
const MAGENTA = svgOf('#f0f', `<desc><![CDATA[${HOSTILE}]]></desc>`);
const LIME = svgOf('#0f0');
const HOSTILE_NAME = `"><img src=x onerror=alert(1)>&amp;'`;

const skinOf = async (selector) => (await propertiesOf(selector, 'skin')).skin;
const tileOf = (role) => `.tile[data-role=${role}]`;

async function offerFile(role, name, content) {
  writeFileSync(path.join(disk, name), content);
  await (await page.$(`${tileOf(role)} input`)).uploadFile(path.join(disk, name));
}

async function choosePicture(role, content, name = `${role}.svg`) {
  const before = await readBlock();
  await offerFile(role, name, content);
  await page.waitForFunction(
    (before) => document.getElementById('snippet').textContent !== before,
    {},
    before,
  );
}

async function openBuilder(query = '') {
  await visit(`builder.html?${query}`);
  const { origin } = new URL(page.url());
  await page
    .browserContext()
    .overridePermissions(origin, ['clipboard-read', 'clipboard-sanitized-write']);
}

const readClipboard = () => page.evaluate(() => navigator.clipboard.readText());

/** A PNG of noise, which no format can make small. */
async function noise(width, height) {
  const address = await page.evaluate(
    (width, height) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const pixels = new ImageData(width, height);
      let state = 1;
      pixels.data.set(pixels.data.map(() => (state = (state * 48271) % 0x7fffffff) % 256));
      canvas.getContext('2d').putImageData(pixels, 0, 0);
      return canvas.toDataURL();
    },
    width,
    height,
  );
  return Buffer.from(address.split(',')[1], 'base64');
}

/** Waits until the game draws the magenta hero, and gives the rest of what a visitor sees. */
async function lookOf(selector) {
  await page.waitForFunction(
    (selector) => {
      const canvas = document.querySelector(selector).shadowRoot.querySelector('[part~=canvas]');
      const sample = new OffscreenCanvas(200, 200).getContext('2d');
      sample.drawImage(canvas, 0, 0, 200, 200);
      return new Uint32Array(sample.getImageData(0, 0, 200, 200).data.buffer).includes(0xffff00ff);
    },
    {},
    selector,
  );
  return page.$eval(selector, async (game) => {
    const [logo] = game.shadowRoot.querySelector('slot[name=logo]').assignedElements();
    await logo.decode();
    return {
      skin: game.skin,
      logo: { src: logo.src, alt: logo.alt, isShown: logo.offsetHeight > 0 },
      play: game.shadowRoot.querySelector('[part~=primary]').textContent.trim(),
    };
  });
}

test('a copied snippet shows the same skin, logo and language in an empty page', async (context) => {
  await openBuilder('ai&no-demo');
  await page.select('[name=lang]', 'fr');
  await enter('colour-ground', '#336699');
  await choosePicture('hero', MAGENTA, `${HOSTILE_NAME}.svg`);
  await choosePicture('logo', LIME);
  await enter('logo-alt', HOSTILE);
  await press('Turn that off');
  await findButton('Jouer');
  const expected = {
    skin: { colours: { ground: '#336699' }, sprites: { hero: addressOf(MAGENTA) } },
    logo: { src: addressOf(LIME), alt: HOSTILE, isShown: true },
    play: 'Jouer',
  };
  assert.deepEqual(await lookOf(GAME), expected);

  await waitForBlock();
  await press('Copy the block');
  await findButton('Copied');
  const snippet = await readClipboard();
  const emptyPage = new URL('../../demo-static/pasted.html', import.meta.url);
  writeFileSync(emptyPage, `<!doctype html><meta charset="utf-8"><body>${snippet}`);
  context.after(() => rmSync(emptyPage));
  await visit('pasted.html');
  assert.deepEqual(await lookOf('digger-game'), expected);
  const pasted = await page.$$eval('body *', (all) => all.map(({ localName }) => localName));
  assert.deepEqual(pasted, ['script', 'script', 'digger-game', 'img']);
});

test('the snippet shows a picture shortened, and gives it whole when copied by hand', async () => {
  await openBuilder();
  await choosePicture('hero', MAGENTA);
  const { innerText } = await propertiesOf('#snippet', 'innerText');
  assert.match(innerText, /"hero":"data:image\/svg\+xml"/);
  await page.$eval('#snippet', (snippet) => getSelection().selectAllChildren(snippet));
  await page.keyboard.press('c', { commands: ['Copy'] });
  assert.equal(await readClipboard(), await readBlock());
  assert.ok((await readClipboard()).includes(addressOf(MAGENTA)));
});

test('choosing a file makes no request, even for what an SVG refers to', async (context) => {
  await openBuilder();
  await page.waitForNetworkIdle();
  const requests = [];
  const note = (request) => requests.push(request.url());
  page.on('request', note);
  context.after(() => page.off('request', note));
  const outside = new URL('icon.svg?from-svg', page.url());
  const svg = svgOf('red', `<image href="${outside}"/><script>fetch('${outside}')</script>`);
  await choosePicture('logo', svg);
  await choosePicture('hero', await noise(300, 300), 'hero.png');
  await page.waitForNetworkIdle();
  assert.deepEqual(
    requests.filter((url) => !/^(data|blob):/.test(url)),
    [],
  );
});

test('a reload keeps everything, the address all but pictures, and each comes off again', async () => {
  await openBuilder();
  const plain = await readBlock();
  await page.select('[name=lang]', 'de');
  await page.$eval('.colour:has([name=colour-sky]) [type=color]', (picker) => {
    picker.value = '#102030';
    for (const type of ['input', 'change'])
      picker.dispatchEvent(new Event(type, { bubbles: true }));
  });
  await choosePicture('hero', MAGENTA);
  await choosePicture('logo', LIME);
  const dressed = await readBlock();
  assert.equal(new URL(page.url()).search, '?lang=de&colour-sky=%23102030');

  await reload();
  await findButton('Spielen');
  assert.equal(await readBlock(), dressed);

  for (const what of ['Hero picture', 'Logo picture', 'Sky colour'])
    await press(`Remove the ${what}`);
  await page.select('[name=lang]', '');
  await findButton('Play');
  assert.deepEqual(await propertiesOf(GAME, 'skin', 'innerHTML'), { skin: null, innerHTML: '' });
  await reload();
  assert.equal(await readBlock(), plain);
});

test("the form offers each game's own roles, fits a small phone, and keeps the others' choices", async (context) => {
  const before = page.viewport();
  await page.setViewport({ width: 320, height: 568 });
  context.after(() => page.setViewport(before));
  await openBuilder('colour-sparkle=%23ffffff');
  await choosePicture('cherry', LIME);
  const diggerSkin = { colours: { sparkle: '#ffffff' }, sprites: { cherry: addressOf(LIME) } };
  for (const { tag } of GAMES.toReversed()) {
    await page.select('[name=game]', tag);
    const roles = await page.$eval(GAME, (game) => game.constructor.skinRoles);
    assert.deepEqual(await page.$$eval('.tile', (all) => all.map(({ dataset }) => dataset.role)), [
      'logo',
      ...roles.sprites,
    ]);
    assert.deepEqual(
      await page.$$eval('.colour:not([hidden]) [name]', (all) => all.map(({ name }) => name)),
      roles.colours.map((role) => `colour-${role}`),
    );
    assert.deepEqual(await skinOf(GAME), tag === 'digger-game' ? diggerSkin : null);
    await assertFits();
  }
});

test('a file that cannot be used gets its cause, as text, and nothing is lost', async () => {
  await openBuilder('seed=kept');
  await choosePicture('hero', LIME);
  const before = await readBlock();
  const files = [
    [`${HOSTILE_NAME}.txt`, 'words', /is not a picture/],
    ['broken.png', 'words', /is damaged/],
    ['empty.png', '', /is empty/],
    ['huge.svg', LIME.padEnd(150_000), /too large: 150 kB, and the limit is 100 kB/],
  ];
  for (const [name, content, cause] of files) {
    await offerFile('hero', name, content);
    await page.waitForFunction(
      (start) => document.getElementById('picture-faults').textContent.startsWith(start),
      {},
      `Hero: “${name}”`,
    );
    assert.match(await textOf('#picture-faults'), cause);
    assert.equal(await readBlock(), before);
  }
  await choosePicture('hero', MAGENTA);
  assert.equal(await textOf('#picture-faults'), '');
});

test('a large bitmap is scaled down in proportion, and a small one is left as it is', async () => {
  await openBuilder();
  const small = await noise(16, 16);
  await choosePicture('hero', small, 'small.png');
  assert.equal(
    (await skinOf(GAME)).sprites.hero,
    `data:image/png;base64,${small.toString('base64')}`,
  );

  await choosePicture('logo', await noise(1200, 600), 'large.png');
  const { bytes, shape } = await page.$eval('#preview img', async (logo) => {
    await logo.decode();
    return {
      bytes: atob(logo.src.split(',')[1]).length,
      shape: logo.naturalWidth / logo.naturalHeight,
    };
  });
  assert.ok(bytes <= 100_000, `${bytes} bytes`);
  assert.equal(shape.toFixed(1), '2.0');
});

test('a picture that the tab has no room to keep is used, with a warning', async () => {
  await openBuilder();
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        sessionStorage.setItem(size, 'x'.repeat(size));
      } catch {
        // A smaller one may still fit.
      }
    }
  });
  await choosePicture('hero', LIME);
  assert.deepEqual(await skinOf(GAME), { sprites: { hero: addressOf(LIME) } });
  assert.match(await textOf('#unkept:not([hidden])'), /a reload will lose/);
  await enter('seed', 'later');
  assert.ok(await page.$('#unkept:not([hidden])'));
});

test('a bad language or colour gets a message, and stays out of the snippet', async () => {
  await visit('builder.html?lang=../all&colour-sky=nope');
  assert.match(
    await textOf('#address-faults'),
    /Language of the other words must be de or .*Sky must be a colour/,
  );
  await enter('colour-ground', '#12');
  assert.match(await textOf('#colour-faults'), /^Ground must be a colour such as #5a3a22/);
  assert.doesNotMatch(await readBlock(), / (skin|lang)=/);
});

test('the snippet is ASCII, and reads the same with its lines joined or split', async () => {
  const seed = 'Köln  am Rhein 🎲';
  await visit(`builder.html?${new URLSearchParams({ seed, listener: '' })}`);
  await enter('colour-ground', '#336699');
  const snippet = await readBlock();
  assert.match(snippet, /^[\n -~]+$/);
  for (const gap of [' ', '\n    ']) {
    const read = await page.evaluate(
      (markup) => {
        const { body } = new DOMParser().parseFromString(`<body>${markup}`, 'text/html');
        const [, game, listener] = body.children;
        return [
          game.getAttribute('seed'),
          JSON.parse(game.getAttribute('skin')),
          typeof Function(listener.text),
        ];
      },
      snippet.replace(/\s+/g, gap),
    );
    assert.deepEqual(read, [seed, { colours: { ground: '#336699' } }, 'function']);
  }
});
