import assert from 'node:assert/strict';
import path from 'node:path';
import { after, afterEach, beforeEach } from 'node:test';
import { ROOT } from '../../scripts/commands.mjs';
import { launchBrowser } from '../../scripts/page.mjs';
import { serve } from '../../scripts/static-server.mjs';
import { seedRandom } from '../seed-random.mjs';

const SUB_PATH = 'some/sub-path/';

export const HOSTILE = `"><img src=x onerror=alert(1)>&amp;'</script>`;

function helpersFor(page) {
  const findButton = (name) => page.waitForSelector(`::-p-aria([name="${name}"][role="button"])`);
  return {
    findButton,
    press: async (name) => (await findButton(name)).click(),
    textOf: (selector) => page.$eval(selector, (element) => element.textContent),
    attributesOf: (selector) =>
      page.$eval(selector, ({ attributes }) =>
        Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
      ),
    propertiesOf: (selector, ...names) =>
      page.$eval(
        selector,
        (element, names) => Object.fromEntries(names.map((name) => [name, element[name]])),
        names,
      ),
    async assertFits() {
      const root = await page.$eval('html', ({ scrollWidth, clientWidth }) => ({
        scrollWidth,
        clientWidth,
      }));
      assert.equal(root.scrollWidth, root.clientWidth);
    },
    /** Ends a run at once, presses Share, and gives the link that the system's sheet gets. */
    async shareRun(selector) {
      await page.$eval(selector, (game) => {
        navigator.share = async ({ url }) => void (window.sharedLink = url);
        game.restart();
      });
      await page.waitForFunction(
        (selector) => document.querySelector(selector).tick > 1,
        {},
        selector,
      );
      await page.$eval(selector, (game) => game.end());
      const watch = await findButton('Watch replay');
      const share = await watch.evaluateHandle((button) => button.nextElementSibling);
      await share.click();
      return (await page.waitForFunction(() => window.sharedLink)).jsonValue();
    },
  };
}

/** One page on a built folder, served under a sub-path. An error in it fails the running test. */
export async function openSite(folder) {
  const server = await serve({ [`/${SUB_PATH}`]: path.join(ROOT, folder) });
  const browser = await launchBrowser();
  const page = await browser.newPage();
  let visits = 0;
  let seeding;
  beforeEach(() => void (visits = 0));
  const errors = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => {
    const { url = '' } = message.location();
    // The browser asks the host's root for an icon of its own accord.
    if (message.type() === 'error' && !url.endsWith('/favicon.ico'))
      errors.push(`${message.text()} ${url}`);
  });
  afterEach(() => assert.deepEqual(errors.splice(0), []));
  after(async () => {
    await browser.close();
    await server.close();
  });
  return {
    page,
    async visit(address) {
      // Otherwise an address that differs only in its fragment would not load afresh.
      await page.goto('about:blank');
      // A sequence for each visit, or a link that lost its seed would draw the same one again.
      if (seeding) await page.removeScriptToEvaluateOnNewDocument(seeding.identifier);
      seeding = await page.evaluateOnNewDocument(seedRandom, visits++);
      await page.goto(new URL(address, server.url + SUB_PATH).href);
    },
    ...helpersFor(page),
  };
}
