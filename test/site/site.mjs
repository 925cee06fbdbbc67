import assert from 'node:assert/strict';
import path from 'node:path';
import { after, afterEach } from 'node:test';
import { ROOT } from '../../scripts/commands.mjs';
import { launchBrowser } from '../../scripts/page.mjs';
import { serve } from '../../scripts/static-server.mjs';

const SUB_PATH = 'some/sub-path/';

/** One page on a built folder, served under a sub-path. An error in it fails the running test. */
export async function openSite(folder) {
  const server = await serve({ [`/${SUB_PATH}`]: path.join(ROOT, folder) });
  const browser = await launchBrowser();
  const page = await browser.newPage();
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
  return { page, visit: (address) => page.goto(new URL(address, server.url + SUB_PATH).href) };
}
