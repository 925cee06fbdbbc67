import { expect } from '@open-wc/testing';
import '../../../src/index.js';
import { fakeClock, FRAME, framesAsked } from '../support/clock.js';
import { GAMES } from '../support/games.js';
import {
  button,
  click,
  find,
  frames,
  listen,
  mount,
  press,
  playUntil,
  until,
} from '../support/page.js';
import { tourScreens } from '../support/screens.js';

/** The mean relative luminance of each ninth of the board. */
function luminances(canvas, scratch) {
  scratch.drawImage(canvas, 0, 0, 24, 24);
  const { data } = scratch.getImageData(0, 0, 24, 24);
  const sums = Array(9).fill(0);
  for (let pixel = 0; pixel < 24 * 24; pixel++) {
    const light = [0.2126, 0.7152, 0.0722].reduce(
      (sum, weight, channel) => sum + weight * (data[pixel * 4 + channel] / 255) ** 2.2,
      0,
    );
    sums[Math.floor(pixel / (24 * 8)) * 3 + Math.floor((pixel % 24) / 8)] += light / 64;
  }
  return sums;
}

/** A flash is a pair of opposing changes of a tenth or more. Gives the most in any second. */
function mostFlashes(series) {
  const turns = [];
  let [low, high, direction] = [series[0], series[0], 0];
  series.forEach((value, frame) => {
    [low, high] = [Math.min(low, value), Math.max(high, value)];
    const change =
      direction <= 0 && value - low >= 0.1 ? 1 : direction >= 0 && high - value >= 0.1 ? -1 : 0;
    if (change !== 0) [low, high, direction] = [value, value, change];
    if (change !== 0) turns.push(frame);
  });
  return Math.max(
    0,
    ...turns.map(
      (from) => turns.filter((frame) => frame >= from && frame < from + 1000 / FRAME).length >> 1,
    ),
  );
}

for (const entry of GAMES) {
  const { tag, loser } = entry;

  describe(`the accessibility of <${tag}>`, () => {
    it('gives axe nothing to find on any screen, and has buttons of at least 24 px', async () => {
      const game = await mount(tag, 'style="width: 480px"');
      await tourScreens(game, entry, async (screen) => {
        await expect(game, screen).to.be.accessible();
        for (const each of game.shadowRoot.querySelectorAll('button')) {
          const { width, height } = each.getBoundingClientRect();
          expect(Math.min(width, height), screen).to.be.at.least(23.9);
        }
      });
    });

    it('can be paused by key and by pointer whenever it moves by itself, even with no-toolbar', async () => {
      fakeClock();
      const game = await mount(tag, 'no-toolbar');
      for (const begin of [() => {}, () => game.demo(), () => (game.ai = true)]) {
        begin();
        for (const pause of [() => click(button(game, 'Pause')), () => press('KeyP')]) {
          await frames();
          await pause();
          expect(await framesAsked()).to.equal(0);
          await press('KeyP');
          expect(await framesAsked(0.1)).to.be.above(0);
        }
      }
    });

    it('flashes at most three times a second at the top ai-speed', async () => {
      // On a fake clock no frame runs out of time, however slow this machine is.
      const clock = fakeClock();
      const game = await mount(
        tag,
        'ai ai-speed="16" ai-skill="basic" overlay seed="flash" style="width: 300px"',
      );
      await until(() => game.phase === 'playing');
      const scratch = new OffscreenCanvas(24, 24).getContext('2d', { willReadFrequently: true });
      const samples = Array.from({ length: 440 }, () => {
        clock.tick(FRAME);
        return luminances(find(game, 'canvas'), scratch);
      });
      expect(game.score).to.be.above(0);
      for (let ninth = 0; ninth < 9; ninth++)
        expect(mostFlashes(samples.map((sample) => sample[ninth]))).to.be.at.most(3);
    });

    it("announces the turning points of a person's run politely, and nothing of an AI's", async () => {
      const game = await mount(tag, 'ai-speed="16"');
      const region = find(game, '[aria-live=polite]');
      const log = listen(game);
      game.start();
      await game.updateComplete;
      expect(region.textContent).to.equal('Game started. Lives: 3.');
      Object.assign(game, { pilot: loser, ai: true });
      await playUntil(() => log.of('death').length > 0);
      await game.updateComplete;
      expect(region.textContent).to.equal('Game started. Lives: 3.');
    });
  });
}

it('the flash count sees a strobe', () => {
  expect(
    mostFlashes(Array.from({ length: 120 }, (_, frame) => (frame % 12 < 6 ? 0.2 : 0.5))),
  ).to.equal(5);
});
