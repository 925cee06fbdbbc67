import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { GAMES } from '../../demo/scripts/games.js';
import { until } from '../../rooms/test/support.mjs';
import { ROOT } from '../../scripts/commands.mjs';
import { freePort } from '../../scripts/static-server.mjs';
import { openSite } from './site.mjs';

const { page, visit } = await openSite('demo-static');
const inRoom = (selector) => until(() => page.$(`arcade-room >>> ${selector}`), selector);

test('the static showcase explains that rooms need the server', async () => {
  await visit('digger-game-room.html');
  const note = await page.waitForSelector('#no-server', { visible: true });
  assert.match(await note.evaluate(({ innerText }) => innerText), /need a server.*npm start/s);
  assert.equal(await page.$('arcade-room'), null);
});

test('the server of npm start has a working room for each game', async (context) => {
  const env = { ...process.env, PORT: await freePort() };
  const server = spawn(process.execPath, ['scripts/start.mjs'], { cwd: ROOT, env });
  context.after(() => server.kill());
  const printed = String(await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]));
  assert.match(printed, /phones.*npm start -- --lan/);
  const [, address] = /live rooms are at (\S+)/.exec(printed);
  for (const { tag } of GAMES) {
    await visit(address.replace('digger-game', tag));
    await (await inRoom('[name=name]')).type('Ada\n');
    await (await inRoom('.lobby .primary')).click();
    await page.waitForFunction((tag) => document.querySelector(tag).tick > 0, {}, tag);
    await page.$eval('arcade-room', (room) => room.leave());
  }
});
