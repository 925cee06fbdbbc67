import path from 'node:path';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { ensureFirefox } from '../../scripts/browser.mjs';
import { ROOT } from '../../scripts/commands.mjs';
import { serve } from '../../scripts/static-server.mjs';
import { playOneRace } from './one-race.mjs';
import { PATIENCE } from './support.mjs';

test("the server scores a player's keys in a live room in Firefox", async (context) => {
  let markup;
  const site = await serve({
    '/cdn/': path.join(ROOT, 'dist/cdn'),
    '/page/': (_, response) =>
      response.writeHead(200, { 'Content-Type': 'text/html' }).end(`<!doctype html>${markup}`),
  });
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: ensureFirefox(),
    timeout: PATIENCE,
  });
  context.after(() => Promise.all([browser.close(), site.close()]));
  const page = await browser.newPage();
  await playOneRace(context, {
    show: (body) => ((markup = body), page.goto(`${site.url}page/`, { timeout: PATIENCE })),
    evaluate: (inPage) => page.evaluate(inPage),
    pressDown: () => page.keyboard.press('ArrowDown'),
  });
});
