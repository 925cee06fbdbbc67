/** Test runner commands and routes for conditions that a page cannot set up for itself. */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './commands.mjs';

export function conditionsPlugin() {
  let otherTab;
  const colourSessions = new WeakMap();
  const commands = {
    // With a new size, as a real zoom brings; an emulated ratio by itself tells the page nothing.
    'pixel-ratio': (page, ratio) =>
      page.setViewport({ width: 800, height: 596 + 4 * ratio, deviceScaleFactor: ratio }),

    async 'forced-colours'(page, value) {
      if (!colourSessions.has(page)) colourSessions.set(page, await page.createCDPSession());
      const features = [{ name: 'forced-colors', value }];
      await colourSessions.get(page).send('Emulation.setEmulatedMedia', { features });
    },

    /** Puts another tab in front of the test's, or takes it away again. */
    async 'cover-tab'(page, isCovered) {
      if (isCovered) otherTab = await page.browser().newPage();
      else await otherTab?.close();
      await (isCovered ? otherTab : page).bringToFront();
    },

    /** What Node makes of a browser's replay. */
    async verify(_page, { tag, replay }) {
      const built = await import('arcade-elements/headless');
      const name = tag.replace('-game', '').replace(/-(.)/, (_, letter) => letter.toUpperCase());
      return built[name].verify(replay);
    },

    /** Opens markup from a file:// address, and gives its title once a script has set one. */
    async 'open-file'(page, markup) {
      const file = path.join(ROOT, `.cache/from-file-${process.pid}.html`);
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, markup);
      const tab = await page.browser().newPage();
      try {
        await tab.goto(pathToFileURL(file).href);
        return await (await tab.waitForFunction(() => document.title)).jsonValue();
      } finally {
        rmSync(file);
        await tab.close();
        await page.bringToFront();
      }
    },
  };

  return {
    name: 'conditions',
    async executeCommand({ command, payload, session }) {
      if (!Object.hasOwn(commands, command)) return undefined;
      return (await commands[command](session.browser.getPage(session.id), payload.value)) ?? true;
    },
  };
}

/** `/served?markup=...&headers=<JSON>` answers with that page under those headers. */
export function servedPages(context, next) {
  if (context.path !== '/served') return next();
  context.set(JSON.parse(context.query.headers));
  context.type = 'html';
  context.body = context.query.markup;
}

/**
 * `/flaky/<name>/<cue>/<file>` serves a CDN file, but for the games' scripts the cue comes first:
 * each of its letters fails one request, `e` with an error and `g` with garbage.
 * `/flaky/<name>` lists the requests for games so far.
 */
export function flakyCdn() {
  const logs = new Map();
  return (context, next) => {
    const [, route, name, cue, file] = context.path.split('/');
    if (route !== 'flaky') return next();
    const log = logs.get(name) ?? [];
    logs.set(name, log);
    context.set('Cache-Control', 'no-store');
    if (!file) return void (context.body = log);
    const fault =
      file === 'auto.js' ? undefined : cue[log.push(`${file}?${context.querystring}`) - 1];
    context.type = 'js';
    context.body =
      fault === 'g'
        ? '/* cut short */'
        : readFileSync(path.join(ROOT, 'dist/cdn', path.basename(file)));
    if (fault === 'e') context.status = 503;
  };
}

/**
 * A test runner command for real touches, each finger by itself, in viewport pixels:
 * `executeServerCommand('touch', { action: 'start' | 'move' | 'end', finger, x, y })`.
 */
export function touchPlugin() {
  const touches = new Map();
  return {
    name: 'touch',
    async executeCommand({ command, payload, session }) {
      if (command !== 'touch') return undefined;
      const { action, finger = 0, x, y } = payload;
      const key = `${session.id} ${finger}`;
      const touch = touches.get(key);
      if (action === 'start' && !touch) {
        const { touchscreen } = session.browser.getPage(session.id);
        touches.set(key, await touchscreen.touchStart(x, y));
      } else if (action === 'move' && touch) {
        await touch.move(x, y);
      } else if (action === 'end' && touch) {
        touches.delete(key);
        await touch.end();
      } else {
        throw new Error(`Finger ${finger} cannot ${action} while it is ${touch ? 'down' : 'up'}.`);
      }
      return true;
    },
  };
}
