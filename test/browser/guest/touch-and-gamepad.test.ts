import { expect, fixture } from '@open-wc/testing';
import { Input } from '../../../src/headless.js';
import '../../../src/index.js';
import { fakeClock, pass } from '../support/clock.js';
import { GAMES } from '../support/games.js';
import { inputsOf, plugInGamepad } from '../support/inputs.js';
import { find, frames, mount, press, replace, touch, until } from '../support/page.js';

const key = (game, action) => find(game, `[data-action=${action}]`);

async function started(tag, style = '') {
  const game = await mount(tag, `touch="on" style="${style}"`);
  const inputs = inputsOf(tag);
  game.start();
  await frames();
  return { game, inputs };
}

for (const { tag } of GAMES) {
  describe(`fingers and <${tag}>`, () => {
    it('lets the page scroll under a finger until play starts', async () => {
      const game = await mount(tag, 'touch="on"');
      /** Whether a browser would scroll for a finger that lands on this part. */
      function scrollsAt(part) {
        const { x, y, width, height } = find(game, part).getBoundingClientRect();
        let element = game.shadowRoot.elementFromPoint(x + width / 2, y + height / 2);
        while (element && getComputedStyle(element).touchAction !== 'none')
          element = element.parentElement;
        return !element;
      }
      expect(['canvas', '.pad'].map(scrollsAt)).to.deep.equal([true, true]);
      game.start();
      await game.updateComplete;
      expect(['canvas', '.pad'].map(scrollsAt)).to.deep.equal([false, false]);
    });

    for (const style of ['', 'transform: scale(0.6) rotate(100deg)', 'zoom: 0.7']) {
      it(`follows a finger as it slides round the pad, with ${style || 'no transform'}`, async () => {
        const { game, inputs } = await started(tag, style);
        // Deep Miner has a pad for each axis.
        const keys = tag === 'deep-miner' ? ['Up', 'Down'] : ['Up', 'Right', 'Down', 'Left'];
        const finger = await touch(key(game, 'up'));
        for (const name of keys.slice(1)) {
          await inputs.settled();
          await finger.slideTo(key(game, name.toLowerCase()));
        }
        await inputs.settled();
        await finger.lift();
        expect(await inputs.settled()).to.equal(Input.None);
        expect([...new Set(inputs.filter(Boolean))]).to.deep.equal(keys.map((name) => Input[name]));
      });
    }

    it('lets go on pointer cancel, and offers no menu or selection on a long press', async () => {
      const { game, inputs } = await started(tag);
      const pad = find(game, '.pad');
      let pointerId;
      pad.addEventListener('pointerdown', (event) => (pointerId = event.pointerId));
      await touch(key(game, 'left'));
      await until(() => find(game, '[data-held]'));
      pad.dispatchEvent(new PointerEvent('pointercancel', { pointerId }));
      expect(await inputs.settled()).to.equal(Input.None);
      expect(find(game, '[data-held]')).to.be.null;
      for (const part of [pad, find(game, 'canvas')]) {
        const longPress = new PointerEvent('contextmenu', {
          cancelable: true,
          bubbles: true,
          pointerType: 'touch',
        });
        expect(part.dispatchEvent(longPress)).to.be.false;
      }
      expect(getComputedStyle(find(game, '.frame')).userSelect).to.equal('none');
    });
  });

  describe(`a gamepad and <${tag}>`, () => {
    it('ends the demo, works the menus, steers and pauses, in the focused game only', async () => {
      const gamepad = plugInGamepad();
      const page = await fixture('<div></div>');
      fakeClock();
      page.innerHTML = `<${tag} style="height: 280px"></${tag}>`.repeat(2);
      const [game, other] = page.children;
      const inputs = inputsOf(tag);
      await frames();
      await pass(2);
      expect(gamepad.polls()).to.equal(0);
      game.focus();
      game.demo();
      await gamepad.tap('down');
      expect(game.phase).to.equal('title');
      // Up goes round to the last button, Medals or More, and then to the pace.
      for (const name of ['up', 'up', 'A', 'Start']) await gamepad.tap(name);
      expect([game.pace, game.phase]).to.deep.equal(['relaxed', 'playing']);

      inputs.length = 0;
      await gamepad.tilt(-0.9, 0.3);
      await until(() => inputs.includes(Input.Left));
      await gamepad.tilt(0, 0);
      await gamepad.tap('A');
      await until(() => inputs.includes(Input.Action));
      await gamepad.tap('Start');
      expect(game.phase).to.equal('paused');
      await gamepad.tap('Start');
      expect([game.phase, other.phase]).to.deep.equal(['playing', 'title']);
    });

    it('plays on where asking for gamepads throws', async () => {
      let refusals = 0;
      replace(navigator, 'getGamepads', () => {
        refusals++;
        throw new DOMException('Forbidden by policy', 'SecurityError');
      });
      const { inputs } = await started(tag);
      await until(() => refusals > 2);
      await press('ArrowLeft');
      await until(() => inputs.includes(Input.Left));
    });
  });
}

const TWO_THUMBS = [
  ['digger-game', 'action', Input.Action],
  ['just-dig', 'action', Input.Action],
  ['deep-miner', 'up', Input.Up],
];
for (const [tag, second, bit] of TWO_THUMBS) {
  it(`<${tag}> tracks two fingers, each by itself`, async () => {
    const { game, inputs } = await started(tag);
    const left = await touch(key(game, 'left'));
    await touch(key(game, second));
    expect(await inputs.settled()).to.equal(Input.Left | bit);
    await left.lift();
    expect(await inputs.settled()).to.equal(bit);
  });
}

it('<qbert-game> hops for a second finger while the first is still down', async () => {
  const { game, inputs } = await started('qbert-game');
  await touch(key(game, 'left'));
  await touch(key(game, 'down'));
  await inputs.settled();
  expect(inputs.filter(Boolean)).to.deep.equal([Input.Left, Input.Down]);
});
