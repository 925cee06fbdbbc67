import assert from 'node:assert/strict';
import path from 'node:path';
import { after, afterEach } from 'node:test';
import { ROOT } from '../../scripts/commands.mjs';
import { serve } from '../../scripts/static-server.mjs';
import { launchWebKit } from './driver.mjs';

/** WebDriver has no way to hear of a page's errors, so the page collects them. */
const HEAD = `<!doctype html><html lang="en"><meta charset="utf-8"><script>
  window.errors = [];
  addEventListener('error', (event) => errors.push(event.message ?? event.target.src), true);
  addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)));
  console.error = console.warn = (...words) => errors.push(words.join(' '));
</script>`;

/** One WebKit window, with dist/cdn at `/cdn/`. An error in its page fails the running test. */
export async function openPage() {
  let markup = '';
  let visits = 0;
  const server = await serve({
    '/cdn/': path.join(ROOT, 'dist/cdn'),
    '/page/': (_, response) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end(HEAD + markup),
  });
  const webkit = await launchWebKit();
  afterEach(async () => assert.deepEqual(await webkit.evaluate(() => window.errors), []));
  after(() => Promise.all([webkit.close(), server.close()]));
  return {
    ...webkit,
    async show(body) {
      markup = body;
      await webkit.visit(`${server.url}page/${++visits}`);
    },
  };
}
