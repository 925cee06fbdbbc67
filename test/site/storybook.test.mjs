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
    .map((element) => element.shadowRoot?.querySelector('[part~=canvas]') ?? element)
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

const { page, visit } = await openSite('storybook-static');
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
