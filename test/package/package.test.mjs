/** Tests the package as it is installed, not the checkout. `npm run test:package` builds it first. */
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { create, join } from '../../rooms/test/support.mjs';
import { ROOT } from '../../scripts/commands.mjs';
import { closeBrowser, playUntilScore, visit } from './pages.mjs';
import {
  installFromGit,
  installServer,
  installTarball,
  pack,
  PACKAGE,
  run,
  TAGS,
  writeFiles,
} from './projects.mjs';
import { runSnippet, snippetsIn } from './snippets.mjs';
import { checkTypes, TYPE_CHECKS } from './type-checks.mjs';

const scratch = realpathSync(mkdtempSync(path.join(tmpdir(), 'arcade-package-')));
const packed = pack(scratch);
const installed = packed.then((tarball) => installTarball(scratch, tarball));
// The tests that wait for the install report its failure.
installed.catch(() => {});
const inProject = async (...parts) => path.join(await installed, ...parts);
const script = async (name) =>
  readFileSync(await inProject(`node_modules/arcade-elements/dist/cdn/${name}.js`), 'utf8');

const VITE = path.join('..', 'node_modules', '.bin', 'vite');
const IMPORTED_PACKAGE = /(?<=^import .* from '@?)[\w-]+/gm;
/** kB gzip. It is there to catch accidents, such as a library bundled by mistake. */
const GAME_LIMIT = 120;
const SIZE_LIMITS = { ...Object.fromEntries(TAGS.map((tag) => [tag, GAME_LIMIT])), auto: 2.5 };

// The git install is the longest step by far: it goes first, and the rest pass beside it.
describe('the package', { concurrency: 3 }, () => {
  after(async () => {
    await closeBrowser();
    rmSync(scratch, { recursive: true, force: true });
  });

  it('runs a game when installed from a git URL', async () => {
    await visit({ '/': await installFromGit(scratch) }, playUntilScore);
  });

  it('serves a game to play from the two tarballs, with no config', async (test) => {
    const cwd = await installServer(scratch, await packed, 'leaderboard');
    assert.match(await run('npx --no -- arcade-leaderboard --help', cwd), /^Usage/);
    // Not through npx, which would leave the server running when it is ended.
    const program = [path.join(cwd, 'node_modules/arcade-leaderboard/dist/cli.js'), '--port', '0'];
    const server = spawn(process.execPath, program, { cwd, env: { ADMIN_TOKEN: 'sesame' } });
    test.after(() => server.kill());
    const printed = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
    const [url] = /http:\S+/.exec(printed);
    for (const tag of TAGS)
      assert.equal((await (await fetch(`${url}/boards/${tag}`)).json()).game, tag);
    assert.ok(existsSync(path.join(cwd, 'leaderboard.db')));

    await visit(/http:\S+digger-game\/play/.exec(printed)[0], async (page) => {
      await page.waitForFunction('/^[0-9a-f]{12}$/.test(game.seed) && game.timeLimit === 120');
      await page.$eval('#game', (game) => game.focus());
      await page.keyboard.press('Enter');
      await page.waitForSelector('digger-game:state(playing)');
      await page.keyboard.down('ArrowUp');
      await page.waitForFunction('game.tick > 30');

      await page.goto(url);
      await page.$$eval('img', (all) =>
        Promise.all(all.map((picture) => ((picture.loading = 'eager'), picture.decode()))),
      );
      assert.equal((await page.$$('img')).length, TAGS.length);
      await page.goto(`${url}/admin`);
      await page.type('[name=token]', 'sesame\n');
      await page.waitForSelector('.tabs');
    });
  });

  it('serves rooms from the two tarballs, with no config', async (test) => {
    const cwd = await installServer(scratch, await packed, 'rooms');
    assert.match(await run('npx --no -- arcade-rooms --help', cwd), /^Usage/);
    const program = [path.join(cwd, 'node_modules/arcade-rooms/dist/cli.js'), '--port', '0'];
    const server = spawn(process.execPath, program, { cwd, env: {} });
    test.after(() => server.kill());
    const printed = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
    const [url] = /http:\S+/.exec(printed);
    const host = await create(url, { name: 'Ada' });
    const guest = await join(url, host.code, 'Bo');
    host.send('start');
    assert.deepEqual(
      (await guest.hears('race')).racers.map(({ name }) => name),
      ['Ada', 'Bo'],
    );
  });

  it("has the Colyseus client only in the room's script", async () => {
    const cdn = await inProject('node_modules/arcade-elements/dist/cdn');
    const withClient = readdirSync(cdn, { recursive: true }).filter(
      (file) =>
        file.endsWith('.js') && /colyseus/i.test(readFileSync(path.join(cdn, file), 'utf8')),
    );
    assert.deepEqual(withClient, ['arcade-room.js']);
  });

  it('bundles the room with the Colyseus client apart, to be fetched on joining', async () => {
    const folder = writeFiles(await inProject('with-room'), {
      'index.html': `<link rel="icon" href="data:,"><arcade-room src="/rooms"><just-dig></just-dig></arcade-room>
        <script type="module">import 'arcade-elements'; import 'arcade-elements/arcade-room';</script>`,
    });
    await run(`${VITE} build`, folder, { NODE_ENV: 'production' });
    const assets = path.join(folder, 'dist/assets');
    const withClient = readdirSync(assets).filter((file) =>
      readFileSync(path.join(assets, file), 'utf8').includes('matchmake/'),
    );
    assert.equal(withClient.length, 1);
    await visit({ '/': path.join(folder, 'dist') }, async (page) => {
      await page.waitForFunction(() =>
        document.querySelector('arcade-room').shadowRoot?.querySelector('form'),
      );
      const fetched = await page.evaluate(() =>
        performance.getEntriesByType('resource').map(({ name }) => name),
      );
      assert.ok(fetched.length > 0 && !fetched.join().includes(withClient[0]), fetched.join());
      await page.evaluate((file) => import(`/assets/${file}`).then(() => {}), withClient[0]);
    });
  });

  it('brings no server code by itself', async () => {
    const ofLeaderboard = ['hono', 'kysely', 'libsql', 'pg', 'arcade-elements/leaderboard'];
    const ofRooms = [
      '@colyseus/core',
      '@colyseus/ws-transport',
      'ioredis',
      'arcade-elements/rooms',
    ];
    for (const name of [...ofLeaderboard, ...ofRooms])
      assert.ok(!existsSync(await inProject('node_modules', name)), name);
  });

  it('passes publint', async () => {
    await run(`npx --no -- publint run "${await packed}" --strict`, ROOT);
  });

  it('passes are-the-types-wrong', async () => {
    await run(`npx --no -- attw "${await packed}" --profile esm-only`, ROOT);
  });

  it('imports every module entry in plain Node', async () => {
    const imports = Object.keys(PACKAGE.exports)
      .map((entry) => entry.replace('locales/*', 'locales/fr'))
      .filter((entry) => !/\*|\.json$/.test(entry))
      .map((entry) => `import '${path.posix.join(PACKAGE.name, entry)}';`);
    await run('node entries.js', writeFiles(await installed, { 'entries.js': imports.join('\n') }));
  });

  it('lets tools reach its scripts, its manifest and package.json', async () => {
    const require = createRequire(await inProject('package.json'));
    assert.equal(require('arcade-elements/package.json').version, PACKAGE.version);
    assert.ok(require('arcade-elements/custom-elements.json').modules.length);
    for (const name of [
      ...TAGS,
      'arcade-leaderboard',
      'arcade-editor',
      'arcade-room',
      'all',
      'auto',
      'headless',
    ]) {
      await import(pathToFileURL(require.resolve(`arcade-elements/dist/cdn/${name}.js`)));
    }
    // These are modules with the browser's build of Lit. A server imports their entry points.
    for (const name of ['kit', 'clips']) {
      assert.ok(existsSync(require.resolve(`arcade-elements/dist/cdn/${name}.js`)));
      await import(pathToFileURL(require.resolve(`arcade-elements/${name}`)));
    }
  });

  for (const [name, limit] of Object.entries(SIZE_LIMITS)) {
    it(`keeps ${name}.js under ${limit} kB gzip`, async () => {
      const size = gzipSync(await script(name), { level: 9 }).length / 1000;
      assert.ok(size < limit, `It is ${size} kB.`);
    });
  }

  it('credits the libraries in a script', async () => {
    const [ofGames, ofClips, ofRoom] = await Promise.all(
      ['all', 'clips', 'arcade-room'].map(async (name) => (await script(name)).split('\n')[0]),
    );
    const notice = ofGames + ofClips + ofRoom;
    assert.doesNotMatch(ofGames, /mediabunny/i);
    assert.match(ofClips, /MPL-2\.0/);
    const dist = await inProject('node_modules/arcade-elements/dist');
    const imported = readdirSync(dist, { recursive: true })
      .filter((file) => file.endsWith('.js'))
      .flatMap((file) => readFileSync(path.join(dist, file), 'utf8').match(IMPORTED_PACKAGE) ?? []);
    assert.ok(imported.includes('lit'));
    for (const name of new Set(imported)) {
      assert.match(notice, new RegExp(`\\b${name}, Copyright`, 'i'));
    }
  });

  it('runs the plain HTML example from the tarball', async () => {
    const modules = await inProject('node_modules');
    await visit({ '/': await inProject('html'), '/node_modules/': modules }, playUntilScore);
  });

  for (const framework of ['react', 'vue', 'svelte']) {
    it(`runs the ${framework} example`, async () => {
      // Only development builds run strict mode's checks and report a hydration mismatch.
      await run('npm run build', await inProject(framework), { NODE_ENV: 'development' });
      const site = await inProject(framework, 'dist');
      if (framework === 'react') {
        assert.match(readFileSync(path.join(site, 'index.html'), 'utf8'), /<digger-game seed=/);
      }
      await visit({ '/': site }, async (page) => {
        await page.waitForFunction(() => document.querySelector('digger-game')?.labels?.play);
        await playUntilScore(page);
        const given = await page.$eval('digger-game', (game) => [game.seed, game.labels.play]);
        assert.deepEqual(given, ['example', 'Dig in']);
      });
    });
  }

  /** Checks and builds an example of the kit, and gives its site. */
  async function buildKitExample(name) {
    const folder = await inProject(name);
    await run('npm test && npm run build -- --sourcemap', folder, { NODE_ENV: 'production' });
    const textOf = (...parts) => readFileSync(path.join(folder, ...parts), 'utf8');
    assert.ok((textOf('rules.js') + textOf(`${name}.js`)).split('\n').length <= 200);
    const [bundle] = readdirSync(path.join(folder, 'dist/assets')).filter((file) =>
      file.endsWith('.js'),
    );
    const size = gzipSync(textOf('dist/assets', bundle), { level: 9 }).length / 1000;
    assert.ok(size < GAME_LIMIT, `It is ${size} kB.`);
    assert.doesNotMatch(
      JSON.parse(textOf('dist/assets', `${bundle}.map`)).sources.join(),
      /dist\/games\//,
    );
    return path.join(folder, 'dist');
  }

  it('builds Snake with none of our games, checks it, and plays it', async () => {
    await visit({ '/': await buildKitExample('snake') }, async (page) => {
      await page.waitForSelector('snake-game >>> canvas');
      await page.$eval('snake-game', (game) => game.focus());
      for (const key of ['Enter', 'ArrowUp']) await page.keyboard.press(key);
      await page.waitForFunction(() => document.querySelector('snake-game').phase === 'over');
      assert.equal(await page.$eval('snake-game', (game) => game.observe().body[0].y), 0);
      await page.$eval('snake-game', (game) =>
        Object.assign(game, { ai: true, aiSpeed: 16 }).restart(),
      );
      await page.waitForFunction(() => document.querySelector('snake-game').stage > 1);
    });
  });

  it('builds Breakout with none of our games, checks it, and plays it by mouse', async () => {
    await visit({ '/': await buildKitExample('breakout') }, async (page) => {
      const canvas = await page.waitForSelector('breakout-game >>> canvas');
      const game = await page.$('breakout-game');
      const tune = page.waitForResponse((response) => response.url().endsWith('.wav'));
      await page.click('breakout-game >>> .title .buttons button');
      assert.ok((await tune).ok());
      const { x, y, width, height } = await canvas.boundingBox();
      await page.mouse.move(x + (60.5 * width) / 160, y + 0.9 * height);
      await page.waitForFunction((shown) => shown.observe().paddle === 60, {}, game);
      await page.mouse.down();
      await page.waitForFunction((shown) => shown.score > 0, {}, game);
      await page.mouse.up();
      const [replay, score] = await game.evaluate((shown) => [shown.exportReplay(), shown.score]);
      const { breakout } = await import(pathToFileURL(await inProject('breakout/rules.js')));
      assert.equal(breakout.verify(replay).score, score);
      await game.evaluate((shown) => Object.assign(shown, { ai: true, aiSpeed: 16 }).restart());
      await page.waitForFunction((shown) => shown.stage > 1, {}, game);
    });
  });

  it('runs the bot example in Node', async () => {
    const output = await run('npm start', await inProject('node-bot'));
    assert.match(output, /^\+\d+ emerald$[^]*^Score: [1-9]/m);
  });

  for (const tag of TAGS) {
    it(`bundles ${tag} for production with its registration and no other game`, async () => {
      const folder = writeFiles(await inProject(`only-${tag}`), {
        'index.html': `<link rel="icon" href="data:,"><${tag}></${tag}>
          <script type="module">import 'arcade-elements/${tag}';</script>`,
      });
      await run(`${VITE} build --sourcemap`, folder, { NODE_ENV: 'production' });
      const assets = path.join(folder, 'dist/assets');
      const games = readdirSync(assets)
        .filter((file) => file.endsWith('.map'))
        .flatMap((file) => JSON.parse(readFileSync(path.join(assets, file), 'utf8')).sources)
        .flatMap((source) => source.match(/dist\/games\/([^/]+)/)?.[1] ?? []);
      assert.deepEqual([...new Set(games)], [tag.replace(/-game$/, '')]);
      await visit({ '/': path.join(folder, 'dist') }, async (page) => {
        await page.waitForSelector(`${tag} >>> canvas`);
      });
    });
  }

  for (const [name, check] of Object.entries(TYPE_CHECKS)) {
    it(`compiles right code and only right code in ${name}`, async () => {
      await checkTypes(await installed, check);
    });
  }

  for (const snippet of snippetsIn('js', 'html')) {
    it(`runs the snippet ${snippet.name}`, async () => runSnippet(snippet, await installed));
  }
});
