/* global game -- the element with that id, in the page */
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { playOneRace } from '../../rooms/test/one-race.mjs';
import { traceDefinition } from '../trace-game.mjs';
import { openPage } from './page.mjs';

const GAMES = {
  'digger-game': 'digger',
  'qbert-game': 'qbert',
  'deep-miner': 'deepMiner',
  'just-dig': 'justDig',
};
const REPLAYS = new URL('../fixtures/replays/', import.meta.url);
const ENTER = '\uE007';
const ARROW_DOWN = '\uE015';

const inNode = await import(new URL('../../dist/cdn/headless.js', import.meta.url));
const page = await openPage();
console.log(`WebKitGTK ${page.version}`);

async function showGame(tag, attributes = '', css = '') {
  await page.show(`<style>${css}</style>
    <${tag} id="game" seed="webkit" no-storage no-demo ${attributes}></${tag}>
    <script src="/cdn/${tag}.js"></script>`);
  await page.waitFor(() => game.shadowRoot?.querySelector('canvas')?.width > 0);
}

async function startByKey() {
  await page.evaluate(() => game.focus());
  assert.equal(await page.evaluate(() => game.phase), 'title');
  await page.press(ENTER);
  await page.waitFor(() => game.phase === 'playing');
}

function hasPicture() {
  const canvas = game.shadowRoot.querySelector('canvas');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size > 100;
}

const boxOf = (selector) =>
  page.waitFor(
    (selector) => game.shadowRoot.querySelector(selector)?.getBoundingClientRect().toJSON(),
    selector,
  );

for (const [tag, name] of Object.entries(GAMES)) {
  test(`<${tag}> draws, starts by a key, and scores as Node does`, async () => {
    await showGame(tag, 'ai-speed="4"', '#game { width: 480px }');
    await page.waitFor(hasPicture);
    await startByKey();
    // Most points take a held key, so the AI earns them.
    await page.press('i');
    await page.waitFor(() => game.score > 0);
    await page.waitFor(hasPicture);
    const { score, replay } = await page.evaluate(() => ({
      score: game.score,
      replay: game.exportReplay(),
    }));
    assert.equal(inNode[name].verify(replay).score, score);
  });
}

test("a player's arrow key scores in <qbert-game>", async () => {
  await showGame('qbert-game', '', '#game { width: 480px }');
  await startByKey();
  await page.press(ARROW_DOWN);
  assert.equal(await page.waitFor(() => game.score), 25);
});

test("the server scores a player's keys in a live room", (context) =>
  playOneRace(context, { ...page, pressDown: () => page.press(ARROW_DOWN) }));

async function clickIn(selector, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await boxOf(selector);
  await page.click(x + across * width, y + down * height);
}

for (const tag of ['digger-game', 'qbert-game', 'just-dig']) {
  test(`the mouse alone starts <${tag}> and moves its hero`, async () => {
    await showGame(tag, 'pace="relaxed"', '#game { height: 440px }');
    await clickIn('[part~=primary]');
    await page.waitFor(() => game.shadowRoot.querySelector('[part~=primary]') === null);
    const start = await page.evaluate(() => JSON.stringify(game.observe().player));
    await clickIn('canvas', 0.4, 0.45);
    await page.waitFor((start) => JSON.stringify(game.observe().player) !== start, start);
    const replay = await page.evaluate(() => game.exportReplay());
    assert.equal(inNode[GAMES[tag]].verify(replay).player, 'human');
  });
}

test('a person races an AI, and both replays verify', async () => {
  await page.show(`<arcade-race seed="webkit" time-limit="10" style="width: 640px">
      <qbert-game id="game"></qbert-game><qbert-game ai ai-skill="basic"></qbert-game>
    </arcade-race>
    <script src="/cdn/auto.js"></script>
    <script>
      addEventListener('racestart', () => (window.hasBegun = true));
      addEventListener('raceover', ({ detail }) => (window.standings = detail.standings));
    </script>`);
  await page.waitFor(() => game.parentElement.shadowRoot?.querySelector('.primary') && true);
  await page.evaluate(() => game.parentElement.focus());
  await page.evaluate(() => game.parentElement.start());
  await page.waitFor(() => window.hasBegun);
  await page.press(ARROW_DOWN);
  const standings = await page.waitFor(() => window.standings);
  assert.equal(standings.length, 2);
  for (const { replay, score } of standings) {
    assert.ok(score > 0);
    assert.equal(inNode.qbert.verify(replay).score, score);
  }
});

for (const file of readdirSync(REPLAYS)) {
  test(`headless.js verifies the replays in ${file} as Node does`, async () => {
    await page.show('');
    for (const { replay, result } of JSON.parse(readFileSync(new URL(file, REPLAYS), 'utf8'))) {
      const verify = async (name, replay, trace) => {
        const headless = await import('/cdn/headless.js');
        const game = headless[name] ?? headless.defineGame(new Function(`return ${trace}`)()());
        return game.verify(replay);
      };
      const given = [GAMES[result.game] ?? '', replay, String(traceDefinition)];
      const verified = await page.evaluate(verify, ...given);
      assert.deepEqual(verified, { medals: verified.medals, players: 1, ...result });
    }
  });
}

describe('layout', () => {
  for (const touch of ['off', 'on']) {
    test(`Deep Miner's dials leave the AI's caption in view at 390 px, with touch ${touch}`, async () => {
      await showGame('deep-miner', `ai overlay touch="${touch}"`, '#game { width: 390px }');
      const caption = await boxOf('.thinking');
      for (const selector of ['.dials:not(.depth)', '.dials.depth']) {
        const dials = await boxOf(selector);
        assert.ok(dials.height > 0 && caption.height > 0);
        assert.ok(
          dials.top >= caption.bottom || dials.bottom <= caption.top,
          JSON.stringify({ dials, caption }),
        );
      }
    });
  }

  test("the touch pads make way for the AI's caption", async () => {
    await showGame('digger-game', 'ai overlay touch="on"', '#game { width: 390px }');
    await boxOf('.thinking');
    const opacityAfterFade = async () => {
      const pads = game.shadowRoot.querySelector('.pads');
      await Promise.all(pads.getAnimations().map(({ finished }) => finished));
      return getComputedStyle(pads).opacity;
    };
    assert.equal(await page.evaluate(opacityAfterFade), '0');
  });
});
