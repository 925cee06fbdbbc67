import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { beforeEach, test } from 'node:test';
import { openSite } from './site.mjs';

const recipe = readFileSync(new URL('../../stories/recipes/kiosk.html', import.meta.url), 'utf8');
const { page, visit, press, propertiesOf } = await openSite('demo-static');

/** Pastes the recipe into a page whose timers wait for `walkAway`. */
function paste(html) {
  const timers = new Map();
  window.lastTimer = 0;
  window.setTimeout = (callback) => (timers.set(++window.lastTimer, callback), window.lastTimer);
  window.clearTimeout = (id) => timers.delete(id);
  window.walkAway = () => {
    const due = [...timers.values()];
    timers.clear();
    for (const callback of due) callback();
  };
  document.body.replaceChildren(document.createRange().createContextualFragment(html));
}

const waitForPhase = (phase) => page.waitForSelector(`#kiosk:state(${phase})`);
const walkAway = () => page.evaluate(() => window.walkAway());

async function assertResets() {
  await walkAway();
  const fresh = { phase: 'demo', ai: false, aiSpeed: 1, muted: false };
  assert.deepEqual(await propertiesOf('#kiosk', ...Object.keys(fresh)), fresh);
}

beforeEach(async () => {
  await visit('just-dig.html');
  await page.evaluate(paste, recipe);
  await waitForPhase('demo');
  await page.click('#kiosk');
  await waitForPhase('title');
});

test('the kiosk resets after Watch the AI, with the settings that the visitor changed', async () => {
  await press('Watch the AI');
  await waitForPhase('playing');
  await page.keyboard.press('Digit3');
  await page.keyboard.press('KeyM');
  assert.deepEqual(await propertiesOf('#kiosk', 'aiSpeed', 'muted'), { aiSpeed: 4, muted: true });
  await assertResets();
});

test("the AI's own games do not put off the reset", async () => {
  await press('Watch the AI');
  await waitForPhase('playing');
  const timersSet = await page.$eval('#kiosk', (game) => {
    const before = window.lastTimer;
    game.end();
    game.restart();
    return window.lastTimer - before;
  });
  assert.equal(timersSet, 0);
});

test('the kiosk resets after Pause on the title', async () => {
  await press('Pause');
  await assertResets();
});

test("the kiosk leaves a person's run alone until it is paused", async () => {
  await press('Play');
  await walkAway();
  assert.deepEqual(await propertiesOf('#kiosk', 'phase'), { phase: 'playing' });
  await page.keyboard.press('KeyP');
  await assertResets();
});

test('the kiosk resets from a replay of the last run', async () => {
  await press('Play');
  await page.waitForFunction(() => document.getElementById('kiosk').tick > 0);
  await page.$eval('#kiosk', (game) => game.end());
  await press('Watch replay');
  await assertResets();
});
