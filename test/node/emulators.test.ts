/** A host's own unit tests mount games in these. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { Window } from 'happy-dom';
import { JSDOM, VirtualConsole } from 'jsdom';

const entry = fileURLToPath(new URL('../../src/index.ts', import.meta.url));
const [{ text: script }] = buildSync({
  entryPoints: [entry],
  bundle: true,
  write: false,
}).outputFiles;

const EMULATORS = {
  jsdom(errors) {
    const virtualConsole = new VirtualConsole().on('jsdomError', (error) => errors.push(error));
    return new JSDOM('', { runScripts: 'outside-only', virtualConsole }).window;
  },
  'happy-dom': () => new Window(),
};

for (const [name, open] of Object.entries(EMULATORS)) {
  test(`in ${name}, every game mounts, reports its title and takes its methods`, async () => {
    const errors = [];
    const window = open(errors);
    window.addEventListener('error', ({ message }) => errors.push(message));
    window.eval(script);
    for (const tag of ['digger-game', 'qbert-game', 'deep-miner', 'just-dig']) {
      const game = window.document.body.appendChild(window.document.createElement(tag));
      await game.updateComplete;
      assert.equal(game.phase, 'title');
      assert.equal(game.shadowRoot.querySelectorAll('canvas').length, 0);
      const reasons = [];
      game.addEventListener('gameover', ({ detail }) => reasons.push(detail.reason));
      game.start();
      game.end();
      game.remove();
      assert.deepEqual(reasons, ['ended']);
    }
    assert.deepEqual(errors, []);
  });
}
