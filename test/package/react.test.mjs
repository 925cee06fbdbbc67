/** The React components, from the tarball: rendered in Node, and then hydrated in a browser. */
import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, before, describe, it } from 'node:test';
import { build } from 'esbuild';
import { ROOT } from '../../scripts/commands.mjs';
import { elements } from '../../scripts/manifest-types.mjs';
import { closeBrowser, visit } from './pages.mjs';
import { pack, run, writeFiles } from './projects.mjs';

const project = realpathSync(mkdtempSync(path.join(tmpdir(), 'arcade-react-')));

const FILES = {
  'server.js': `
    import { createElement } from 'react';
    import { renderToString } from 'react-dom/server';
    import { App } from './app.js';
    console.log(renderToString(createElement(App)));`,
  'client.js': `
    import { createElement, StrictMode } from 'react';
    import { createRoot, hydrateRoot } from 'react-dom/client';
    import { App } from './app.js';
    const root = document.querySelector('main');
    const app = createElement(StrictMode, {}, createElement(App));
    window.hydrate = () => void hydrateRoot(root, app);
    window.mount = () => createRoot(root).render(app);`,
};

describe('the React components', () => {
  let broughtAlong;
  let html;

  before(async () => {
    writeFiles(project, { ...FILES, 'package.json': { type: 'module' } });
    await run(`npm install --prefer-offline --no-audit "${await pack(project)}"`, project);
    const inModules = (folder, name) => path.join(folder, 'node_modules', name);
    broughtAlong = ['react', 'react-dom', '@types/react'].filter((name) =>
      existsSync(inModules(project, name)),
    );
    for (const name of ['react', 'react-dom', 'scheduler'])
      cpSync(inModules(ROOT, name), inModules(project, name), { recursive: true });

    const app = path.join(import.meta.dirname, 'react-app.jsx');
    await build({ entryPoints: [app], jsx: 'automatic', outfile: path.join(project, 'app.js') });
    // Only a development build runs strict mode's checks and reports a hydration mismatch.
    await build({
      entryPoints: [path.join(project, 'client.js')],
      bundle: true,
      define: { 'process.env.NODE_ENV': '"development"' },
      outfile: path.join(project, 'bundle.js'),
    });
    html = (await run('node server.js', project, { NODE_ENV: 'development' })).trim();
    writeFiles(project, {
      'index.html': `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
        <main>${html}</main><script src="bundle.js"></script>`,
    });
  });

  after(async () => {
    await closeBrowser();
    rmSync(project, { recursive: true, force: true });
  });

  it('bring no React with the package', () => assert.deepEqual(broughtAlong, []));

  it('exist for every element, as client components', async () => {
    const checks = elements.map(
      ({ name, tagName }) => `
        import { ${name} } from 'arcade-elements/react/${tagName}';
        assert.equal(renderToString(createElement(${name})), '<${tagName}></${tagName}>');
        assert.match(sourceOf('arcade-elements/react/${tagName}'), /^'use client';/);`,
    );
    const script = `
      import assert from 'node:assert/strict';
      import { readFileSync } from 'node:fs';
      import { createElement } from 'react';
      import { renderToString } from 'react-dom/server';
      const sourceOf = (entry) => readFileSync(new URL(import.meta.resolve(entry)), 'utf8');
      ${checks.join('')}`;
    await run('node every.js', writeFiles(project, { 'every.js': script }));
  });

  it("put plain values and children in the server's HTML", () => {
    assert.equal(
      html,
      '<digger-game id="game" class="wide" seed="first" time-limit="60" muted="false" no-storage="">' +
        '<p slot="hud">Hello</p></digger-game>' +
        '<just-dig racer="Robot" ai="" hidden=""></just-dig>' +
        '<arcade-leaderboard for="game"></arcade-leaderboard>',
    );
  });

  for (const begin of ['hydrate', 'mount']) {
    it(`${begin} with listeners, objects and a ref, and follow later props`, async () => {
      await visit({ '/': project }, async (page) => {
        // The game is on show before React arrives, as on a slow page.
        await page.waitForSelector('digger-game >>> canvas');
        await page.evaluate(`${begin}()`);
        await page.waitForFunction('app.pilotMoves > 0');
        assert.deepEqual(await page.evaluate('[...app.heard]'), ['first']);
        const given = await page.evaluate(`[
          app.ref.current === game, game.timeLimit, game.muted, game.labels.play(), game.skin, game.keys,
          game.querySelector('p').assignedSlot.name, document.querySelector('arcade-leaderboard').token,
        ]`);
        const [skin, keys] = [{ colours: { ground: 'tan' } }, { action: ['KeyZ'] }];
        assert.deepEqual(given, [true, 60, false, 'Go', skin, keys, 'hud', 'secret']);

        await page.evaluate('game.focus()');
        await page.keyboard.press('KeyM');
        await page.waitForFunction('game.muted');
        await page.evaluate(`app.change({
          seed: 'second', timeLimit: undefined, skin: undefined, onGameStart: () => app.heard.add('new'),
        })`);
        // A new seed begins the AI's run again.
        await page.waitForFunction('app.heard.has("new")');
        assert.deepEqual(
          await page.evaluate('[game.muted, game.timeLimit, game.skin, [...app.heard]]'),
          [true, null, null, ['first', 'new']],
        );
      });
    });
  }
});
