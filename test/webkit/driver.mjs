/** Starts WebKitGTK on a display of its own, and speaks WebDriver to it. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, HOST } from '../../scripts/static-server.mjs';

/** Only a failing test waits this long. */
const PATIENCE_MS = 90_000;
const POLL_MS = 50;

/** Asks until the answer is truthy, and gives it. */
export async function until(ask, what = ask) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const answer = await ask();
    if (answer) return answer;
    await sleep(POLL_MS);
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/** Xvfb picks a free display, and writes its number once it is ready. */
async function startDisplay() {
  const args = '-displayfd 1 -screen 0 1280x1024x24 -nolisten tcp'.split(' ');
  const xvfb = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  process.once('exit', () => xvfb.kill());
  const number = (await text(xvfb.stdout)).trim();
  if (!number) throw new Error('Xvfb did not start.');
  return { xvfb, display: `:${number}` };
}

function startDriver(port, display, home) {
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    LANG: 'C.UTF-8',
    DISPLAY: display,
    NO_AT_BRIDGE: '1',
    // Emulating a GPU is many times slower. Without one, the driver takes no screenshots.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  };
  const driver = spawn('WebKitWebDriver', [`--host=${HOST}`, `--port=${port}`], {
    env,
    stdio: 'ignore',
  });
  process.once('exit', () => driver.kill());
  return driver;
}

async function stop(child) {
  if (child.kill()) await once(child, 'exit');
}

export async function launchWebKit() {
  const home = mkdtempSync(path.join(tmpdir(), 'arcade-elements-'));
  const { xvfb, display } = await startDisplay();
  const port = await freePort();
  const driver = startDriver(port, display, home);

  async function request(method, route, body) {
    const response = await fetch(`http://${HOST}:${port}/${route}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  await until(() => request('GET', 'status').catch(() => false), 'WebKitWebDriver to listen');
  const { sessionId, capabilities } = await request('POST', 'session', {
    capabilities: { alwaysMatch: { timeouts: { script: PATIENCE_MS } } },
  });
  const send = (method, command, body) => request(method, `session/${sessionId}/${command}`, body);
  const evaluate = (inPage, ...args) =>
    send('POST', 'execute/sync', { script: `return (${inPage})(...arguments)`, args });

  return {
    version: capabilities.browserVersion,
    send,
    evaluate,
    visit: (url) => send('POST', 'url', { url }),
    waitFor: (inPage, ...args) => until(() => evaluate(inPage, ...args), inPage),
    /** Down and up at once: this driver cannot hold a key. */
    press(value) {
      const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value }));
      return send('POST', 'actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    click(x, y) {
      const actions = [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      return send('POST', 'actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    async close() {
      try {
        await request('DELETE', `session/${sessionId}`);
      } finally {
        await stop(driver);
        await stop(xvfb);
        rmSync(home, { recursive: true, force: true, maxRetries: 5 });
      }
    },
  };
}
