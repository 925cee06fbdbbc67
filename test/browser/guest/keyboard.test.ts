import { expect, fixture } from '@open-wc/testing';
import { Input } from '../../../src/headless.js';
import '../../../src/index.js';
import { fakeClock, skim } from '../support/clock.js';
import { ONE_GAME } from '../support/games.js';
import { inputsOf } from '../support/inputs.js';
import {
  afterTest,
  button,
  click,
  find,
  frames,
  hold,
  mount,
  press,
  until,
} from '../support/page.js';

/** The codes of the keys that the game keeps from the page, from now on. */
function swallowedKeys() {
  const codes = [];
  const note = (event) => event.defaultPrevented && codes.push(event.code);
  document.addEventListener('keydown', note);
  afterTest(() => document.removeEventListener('keydown', note));
  return codes;
}

const hasFocus = (game) => document.activeElement === game;

for (const { tag } of ONE_GAME) {
  describe(`the keyboard and <${tag}>`, () => {
    it('hears keys only while it has the focus, and never takes that unasked', async () => {
      const page = await fixture(
        `<div><input /><${tag} ai style="height: 250px"></${tag}><${tag} style="height: 250px"></${tag}></div>`,
      );
      const [input, watched, other] = page.children;
      input.focus();
      await until(() => watched.phase === 'playing');
      await press('KeyP', 'KeyM', 'Space');
      expect([input.value, watched.phase, watched.muted, other.phase]).to.deep.equal([
        'pm ',
        'playing',
        false,
        'title',
      ]);
      other.focus();
      await press('KeyM');
      expect([watched.muted, other.muted]).to.deep.equal([false, true]);
    });

    it('leaves keys in a slotted field alone, and keeps the focus when the slot closes', async () => {
      const game = await mount(tag, '', '<input slot="title" /><input slot="title" />');
      await click(game.firstElementChild);
      await press('KeyM', 'Space', 'KeyI', 'Enter');
      expect([game.firstElementChild.value, game.phase, game.muted]).to.deep.equal([
        'm i',
        'title',
        false,
      ]);
      game.firstElementChild.remove();
      await until(() => hasFocus(game));
      game.firstElementChild.focus();
      // A start for the AI takes no focus itself.
      game.ai = true;
      game.start();
      await until(() => game.phase === 'playing' && hasFocus(game));
    });

    it('keeps bound keys and their repeats from the page, and lets all else through', async () => {
      const game = await mount(tag);
      inputsOf(tag);
      game.start();
      const swallowed = swallowedKeys();
      await hold('ArrowDown');
      await (
        await hold('ArrowDown')
      )();
      await press('Space', 'KeyZ');
      const release = await hold('Control');
      await press('ArrowLeft');
      await release();
      await press('Tab');
      expect(swallowed).to.deep.equal(['ArrowDown', 'ArrowDown', 'Space']);
    });

    it('is a tab stop with a ring, is no trap, and pauses when the focus leaves', async () => {
      const page = await fixture(
        `<div><input /><${tag} style="height: 400px"></${tag}><input /></div>`,
      );
      const [before, game, after] = page.children;
      const inputs = inputsOf(tag);
      before.focus();
      await press('Tab', 'Enter');
      expect(getComputedStyle(find(game, '.frame'), '::after').borderTopWidth).to.equal('2px');
      const release = await hold('ArrowLeft');
      for (let tabs = 0; tabs < 9 && hasFocus(game); tabs++) await press('Tab');
      expect([document.activeElement, game.phase]).to.deep.equal([after, 'paused']);
      await release();
      game.resume();
      expect(await inputs.settled()).to.equal(Input.None);
    });

    it('takes the focus from a press without scrolling, and keeps it through screens and the toolbar', async () => {
      const page = await fixture(`<div style="padding: 300px 0 900px"><${tag}></${tag}></div>`);
      const game = page.firstElementChild;
      await frames();
      await click(find(game, '[part=hud]'));
      expect([hasFocus(game), scrollY]).to.deep.equal([true, 0]);
      await press('Tab', 'Enter');
      await frames();
      // Play brings the whole game into view, and it is as high as the window.
      const { top } = game.getBoundingClientRect();
      expect([hasFocus(game), game.phase, top]).to.deep.equal([true, 'playing', 0]);
      scrollTo(0, 300);
      await click(button(game, 'Mute'));
      await press('Space');
      expect([hasFocus(game), game.phase, game.muted]).to.deep.equal([true, 'playing', true]);
      expect(scrollY).to.equal(300);
    });

    it("opens no dialog that is modal to the page, and shows the host's keys in its help", async () => {
      const game = await mount(tag);
      game.keys = { mute: ['KeyN'], restart: [] };
      await click(button(game, 'Help'));
      const rows = [...game.shadowRoot.querySelectorAll('dl div')].map((row) =>
        row.textContent.replace(/\s/g, ''),
      );
      expect(rows).to.include('MuteN');
      expect(rows.join()).not.to.include('Restart');
      expect(find(game, 'dialog, [aria-modal]')).to.be.null;
      await press('KeyM', 'KeyN');
      expect(game.muted).to.be.true;
    });

    it('binds by physical position, and counts a tap shorter than a tick', async () => {
      const game = await mount(tag);
      const inputs = inputsOf(tag);
      game.start();
      // On AZERTY the key in A's place types a q. No driver can change the layout, so the event is made.
      for (const type of ['keydown', 'keyup']) {
        find(game, '.frame').dispatchEvent(
          new KeyboardEvent(type, { code: 'KeyA', key: 'q', bubbles: true }),
        );
      }
      await inputs.settled();
      expect(inputs.filter(Boolean)).to.deep.equal([Input.Left]);
    });
  });
}

for (const tag of ['digger-game', 'just-dig']) {
  it(`in <${tag}> the newest direction wins, and releasing it falls back`, async () => {
    const game = await mount(tag);
    const inputs = inputsOf(tag);
    game.start();
    await hold('ArrowLeft');
    const release = await hold('KeyW');
    expect(await inputs.settled()).to.equal(Input.Up);
    await release();
    expect(await inputs.settled()).to.equal(Input.Left);
  });
}

it('holds back the demo while the focus is in slotted content', async () => {
  fakeClock();
  const game = await mount('just-dig', 'style="width: 280px"', '<input slot="title">');
  game.firstElementChild.focus();
  await skim(21);
  expect(game.phase).to.equal('title');
  game.focus();
  await skim(21);
  expect(game.phase).to.equal('demo');
});
