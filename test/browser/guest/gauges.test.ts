import { expect } from '@open-wc/testing';
import '../../../src/index.js';
import { afterTest, condition, find, mount, until } from '../support/page.js';

describe("Deep Miner's gauges", () => {
  it("keep their bars in forced colours, and under an extension's backgrounds", async function () {
    // Only Chromium's driver can force colours on a running browser.
    if (!navigator.userAgent.includes('Chrome')) this.skip();
    const game = await mount('deep-miner', 'no-demo no-storage');
    game.start();
    await until(() => find(game, '.gauge i'));
    const bar = () => getComputedStyle(find(game, '.gauge i')).backgroundImage;
    afterTest(() => condition('forced-colours', 'none'));
    await condition('forced-colours', 'active');
    await until(() => matchMedia('(forced-colors: active)').matches);
    expect(bar()).to.include('gradient');
    const style = document.createElement('style');
    style.textContent = '* { background: #fff !important }';
    game.shadowRoot.append(style);
    expect(bar()).to.include('gradient');
  });
});
