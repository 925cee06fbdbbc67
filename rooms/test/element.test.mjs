/** The element's CDN script against the real server. Each visitor has a browser profile of their own. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { after, afterEach, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { digger, Input, justDig } from 'arcade-elements/headless';
import { breakout } from '../../demo/examples/breakout/rules.js';
import { inputsIn } from '../../dist/room/own-run.js';
import { ROOT } from '../../scripts/commands.mjs';
import { launchBrowser } from '../../scripts/page.mjs';
import { serve } from '../../scripts/static-server.mjs';
import { badNetworkTo, create, join, PATIENCE, startServer, until } from './support.mjs';

const HOSTILE = '<img src=x>&amp;';
const EXAMPLE = path.join(ROOT, 'demo/examples/breakout');
const SCRIPTS = {
  'digger-game': '<script src="/cdn/auto.js"></script>',
  'breakout-game':
    '<script src="/cdn/arcade-room.js"></script><script type="module" src="/kit/breakout.js"></script>',
};

const server = await startServer({ games: [path.join(EXAMPLE, 'rules.js')] });
const site = await serve({
  '/cdn/': path.join(ROOT, 'dist/cdn'),
  '/kit/': ({ url }, response, notFound) => {
    if (!/^\/\w+\.js$/.test(url)) return notFound();
    const code = readFileSync(path.join(EXAMPLE, url), 'utf8');
    response.writeHead(200, { 'Content-Type': 'text/javascript' });
    response.end(code.replace(/arcade-elements\/\w+/g, '/cdn/kit.js'));
  },
  '/page/': ({ url }, response) => {
    const [, tag, port, seconds] = url.split('/');
    response.writeHead(200, { 'Content-Type': 'text/html' });
    response.end(`<!doctype html><meta name="viewport" content="width=device-width">${SCRIPTS[tag]}
      <arcade-room id="room" src="http://127.0.0.1:${port}" time-limit="${seconds}">
        <${tag} id="game" muted ai></${tag}>
      </arcade-room>
      <script>
        room.addEventListener('racestart', ({ detail }) => (window.started = detail));
        room.addEventListener('raceover', ({ detail }) => (window.result = detail.standings));
      </script>`);
  },
});
const browser = await launchBrowser();
const errors = [];
const profiles = [];

afterEach(async () => {
  await Promise.all(profiles.splice(0).map((profile) => profile.close()));
  assert.deepEqual(errors.splice(0), []);
});
after(async () => {
  await Promise.all([browser.close(), site.close(), server.stop()]);
  assert.equal(server.errors(), '');
});

async function visitor({ tag = 'digger-game', to = server, seconds = 600, code } = {}) {
  const profile = await browser.createBrowserContext();
  const page = await profile.newPage();
  const requests = [];
  profiles.push(profile);
  page.setDefaultTimeout(PATIENCE);
  page.on('pageerror', (error) => errors.push(error.stack));
  page.on('request', (request) => requests.push(request.url()));
  await page.setViewport({ width: 390, height: 664 });
  await page.goto(
    `${site.url}page/${tag}/${new URL(to.url).port}/${seconds}${code ? `#room=${code}` : ''}`,
  );
  // Not `waitForSelector`, which sees no change inside a shadow root.
  const find = (selector) => until(() => page.$(`#room >>> ${selector}`), selector);
  const waitFor = (check) => until(() => page.evaluate(check), check);
  await find('form');
  return {
    page,
    requests,
    find,
    waitFor,
    sees: (text) => waitFor(`room.shadowRoot?.textContent.includes(${JSON.stringify(text)})`),
    press: async (name) => (await find(`::-p-aria([name="${name}"][role="button"])`)).click(),
    giveName: async (name) => (await find('[name=name]')).type(`${name}\n`),
  };
}

test('a big screen and two players race, one on a bad network and one who reloads', async (context) => {
  const network = await badNetworkTo(server.url);
  context.after(network.close);
  const screen = await visitor({ seconds: 12 });
  assert.deepEqual(
    screen.requests.filter((url) => url.startsWith(server.url)),
    [],
  );
  await screen.press('Be the big screen');
  const link = await (await screen.find('.link')).evaluate(({ value }) => value);
  const [address, code] = link.split('#room=');
  await screen.sees(address.replace('http://', ''));
  const [far, near] = [await visitor({ to: network, code }), await visitor({ code })];
  await far.giveName(HOSTILE);
  await screen.sees(HOSTILE);
  await near.giveName('Near');
  await screen.sees('Players: 2');

  await screen.press('Start');
  for (const player of [far, near]) {
    await player.waitFor('window.started');
    await player.page.keyboard.down('ArrowUp');
  }
  await network.cut(sleep(5000));
  network.breakSockets();
  await near.page.reload();

  const results = [];
  for (const each of [screen, far, near]) results.push(await each.waitFor('window.result'));
  assert.deepEqual(results.slice(1), [results[0], results[0]]);
  assert.deepEqual(results[0].map(({ name }) => name).sort(), [HOSTILE, 'Near']);
  const { seed } = await far.page.evaluate('started');
  for (const { replay, score } of results[0]) {
    const played = digger.verify(replay);
    assert.deepEqual([played.score, played.seed, played.player], [score, seed, 'human']);
  }
  await far.find('.podium');
  assert.equal(await far.page.$('#room >>> img'), null);
});

/** A client that comes late, is shown the first player's run, and so knows which inputs the server has played. */
async function witness(code, game) {
  const client = await join(server.url, code, 'Witness', game);
  const inputs = [];
  client.onMessage = (type, content) =>
    type === 'update' && inputs.push(...inputsIn(content[2].find(([id]) => id === 1)[1]));
  return Object.assign(client, { inputs });
}

/** Waits until the server has all that the board has played so far, and compares the two. */
async function assertServerAgrees({ page }, { inputs }, game) {
  const replay = await page.evaluate('game.exportReplay()');
  const { seed, timeLimit, ticks } = game.verify(replay);
  await until(() => inputs.length >= ticks);
  const run = game.start({ seed, timeLimit });
  for (const input of inputs.slice(0, ticks)) run.step(input);
  assert.equal(run.exportReplay({ player: 'human' }), replay);
}

/** A run that is left alone may lose its last life first. */
async function playsOn({ page, waitFor }, ticks = 30) {
  await waitFor(
    `game.tick > ${ticks + (await page.evaluate('game.tick'))} || game.phase === 'over'`,
  );
}

test('a run goes on through a cut, a reload and a hidden tab, and the server has the same one', async (context) => {
  const network = await badNetworkTo(server.url);
  context.after(network.close);
  const player = await visitor({ to: network });
  const { page } = player;
  const code = await page.evaluate('room.create("Ada")');
  // This one keeps the race open, should the first lose every life.
  await join(server.url, code, 'Idle');
  await page.evaluate('room.start()');
  await player.waitFor('window.started');
  const other = await witness(code);
  await page.keyboard.down('ArrowUp');
  await until(() => other.inputs.includes(Input.Up));
  await page.keyboard.up('ArrowUp');

  await network.cut(playsOn(player, 60));
  network.breakSockets();
  await playsOn(player);
  await assertServerAgrees(player, other, digger);

  const sent = other.inputs.length;
  await page.reload();
  await player.waitFor(`window.started && game.tick >= ${sent}`);
  await assertServerAgrees(player, other, digger);

  await (await page.browserContext().newPage()).bringToFront();
  await player.waitFor('document.hidden');
  await playsOn(player);
  await assertServerAgrees(player, other, digger);
});

test('a kit game is played with the pointer, and a late arrival watches and then plays', async () => {
  const [player, late] = [
    await visitor({ tag: 'breakout-game' }),
    await visitor({ tag: 'breakout-game' }),
  ];
  const code = await player.page.evaluate('room.create("Ada")');
  const game = { game: 'breakout-game', rules: breakout.rules };
  const idle = await join(server.url, code, 'Idle', game);
  await player.page.evaluate('room.start()');
  await player.waitFor('window.started');
  const other = await witness(code, game);
  await player.page.mouse.move(100, 300);
  await player.page.mouse.move(300, 300, { steps: 10 });
  await until(() => other.inputs.some((input) => input > Input.Action * 2));
  await assertServerAgrees(player, other, breakout);

  await late.page.evaluate(`room.join(' ${code.toLowerCase()} ', 'Late')`);
  await late.sees('You play in the next race.');
  await late.find('figure canvas');
  await Promise.all([
    player.page.evaluate('room.leave()'),
    other.socket.leave(),
    idle.socket.leave(),
  ]);
  for (const { replay, score } of await late.waitFor('window.result'))
    assert.equal(breakout.verify(replay).score, score);
  await late.press('Play again');
  await late.waitFor(`game.phase === 'playing' && room.standings[0].name === 'Late'`);
});

test('a key that is still held when play ends does not scroll the page', async () => {
  const player = await visitor();
  const { page } = player;
  await page.evaluate(`room.create('Ada')`);
  await page.evaluate(
    `addEventListener('keydown', (event) => (window.isKept = event.defaultPrevented))`,
  );
  await page.evaluate('room.start()');
  await player.waitFor('window.started');
  await page.keyboard.down('ArrowDown');
  await page.evaluate('room.leave()');
  await player.find('form');
  await page.keyboard.down('ArrowDown');
  assert.equal(await page.evaluate('isKept'), true);
  // The same keys belong to a field once it has the focus.
  await (await player.find('[name=name]')).type('sad');
  assert.equal(await (await player.find('[name=name]')).evaluate(({ value }) => value), 'sad');
});

test('refusals have their codes and words, and a player finishes alone when the server stops', async (context) => {
  const own = await startServer({ limits: { players: 1 } });
  context.after(() => own.stop());
  const player = await visitor({ to: own });
  const refusal = (code, name) =>
    player.page.evaluate(`room.join('${code}', '${name}').catch(({ code }) => code)`);
  const [full, open, locked, otherGame] = await Promise.all(
    [{ name: 'A' }, {}, {}, { game: 'just-dig', rules: justDig.rules }].map((body) =>
      create(own.url, body),
    ),
  );
  locked.send('lock', true);
  await locked.hears('room', ({ isLocked }) => isLocked);
  // With a code in its field, the main button is the one that joins.
  await (await player.find('[name=code]')).type('a');
  await player.find('form .primary');
  assert.equal(await refusal('AAAAAA', 'B'), 'not-found');
  await player.sees('There is no room with this code.');
  assert.equal(await refusal(full.code, 'B'), 'full');
  assert.equal(await refusal(locked.code, 'B'), 'locked');
  assert.equal(await refusal(open.code, ' '), 'bad-name');
  assert.equal(await refusal(otherGame.code, 'B'), 'other-game');

  // A link that is opened in a tab that is already there.
  await player.page.evaluate(`location.hash = 'room=${open.code}'`);
  await player.waitFor(`room.shadowRoot.querySelector('[name=code]').value === '${open.code}'`);
  await player.giveName('Ada');
  await player.sees('Waiting for the race to start');
  open.send('start');
  await player.waitFor('window.started');
  await own.stop();
  await player.sees('The server has stopped.');
  await playsOn(player);
  assert.equal(await refusal(open.code, 'B'), 'unavailable');
});
