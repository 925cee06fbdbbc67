/** One short race, for the browsers that the other tests of rooms do not drive. */
import assert from 'node:assert/strict';
import { qbert } from 'arcade-elements/headless';
import { startServer, until } from './support.mjs';

/**
 * `page` has `show(markup)`, which serves dist/cdn at `/cdn/`, `evaluate(function)`, and
 * `pressDown()`. DinoQbert scores with one press of a key.
 */
export async function playOneRace(context, page) {
  const server = await startServer();
  context.after(() => server.stop());
  await page.show(`<arcade-room id="room" src="${server.url}" time-limit="600">
      <qbert-game id="game" muted></qbert-game>
    </arcade-room>
    <script src="/cdn/qbert-game.js"></script><script src="/cdn/arcade-room.js"></script>`);
  await page.evaluate(async () => {
    const { room } = globalThis;
    await room.create('Ada');
    room.start();
  });
  await until(() => page.evaluate(() => globalThis.game.tick > 0));
  // The standings have only the scores that the server has worked out.
  const score = await until(async () => {
    await page.pressDown();
    return page.evaluate(() => globalThis.room.standings[0].score);
  });
  assert.ok(qbert.verify(await page.evaluate(() => globalThis.game.exportReplay())).score >= score);
  assert.equal(server.errors(), '');
}
