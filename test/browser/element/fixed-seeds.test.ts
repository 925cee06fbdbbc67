import { expect } from '@open-wc/testing';
import '../../../src/index.js';
import { seedRandom } from '../../seed-random.mjs';
import { listen, mount, pageWith, served } from '../support/page.js';

async function twoSeeds() {
  const game = await mount('just-dig', 'no-demo');
  const log = listen(game);
  game.start();
  game.restart();
  game.remove();
  return log.of('gamestart').map(({ seed }) => seed);
}

describe('the seeds that tests play', () => {
  it('differ from run to run, and come from a sequence that restarts for each test', async () => {
    const seeds = await twoSeeds();
    expect(new Set(seeds).size).to.equal(2);
    seedRandom();
    expect(await twoSeeds()).to.eql(seeds);
  });

  for (const open of [pageWith, served]) {
    it(`are fixed from the first script of a frame from ${open.name}`, async () => {
      const { drawn } = await open('<script>var drawn = Math.random()</script>', {});
      seedRandom();
      expect(drawn).to.equal(Math.random());
    });
  }
});
