import { expect, fixture } from '@open-wc/testing';
import '../../../src/index.js';
import {
  button,
  centre,
  click,
  find,
  frames,
  mount,
  press,
  replace,
  textOf,
  playUntil,
  until,
  viewport,
} from '../support/page.js';

const KEY = 'arcade-elements::deep-miner:save';
const SAMPLE = await (await fetch('/test/fixtures/deep-miner-v1.save')).text();

describe("a game's cards and buttons", () => {
  it('keep a save through R then Space, R twice, Enter twice and a double click', async () => {
    replace(performance, 'now', () => 0);
    localStorage.setItem(KEY, SAMPLE);
    const game = await mount('deep-miner');
    game.focus();
    for (const keys of [
      ['KeyR', 'Space'],
      ['KeyR', 'KeyR'],
      ['ArrowRight', 'Enter', 'Enter'],
    ]) {
      await press(...keys);
      expect(textOf(game), keys.join()).to.include('erased, with its score of 2,302');
      await press('Escape');
    }
    for (let clicks = 0; clicks < 2; clicks++) await click(button(game, 'New game'));
    expect([game.phase, localStorage.getItem(KEY)]).to.deep.equal(['title', SAMPLE]);
  });

  it('show that a run is not being saved, and the way out', async () => {
    localStorage.setItem(KEY, SAMPLE.slice(0, 99));
    const game = await mount('deep-miner');
    game.start();
    await until(() => button(game, 'Not saving'));
    await click(button(game, 'Not saving'));
    await click(button(game, 'Set it aside and save'));
    expect(localStorage.getItem(`${KEY}:damaged`)).to.equal(SAMPLE.slice(0, 99));
    expect(localStorage.getItem(KEY)).to.equal(game.save());
    await click(button(game, 'Close'));
    expect([game.phase, Boolean(button(game, 'Not saving'))]).to.deep.equal(['playing', false]);
  });

  it('export the stored save as a file, and import one', async () => {
    let exported;
    replace(HTMLAnchorElement.prototype, 'click', function () {
      exported = fetch(this.href).then((response) => response.text());
    });
    replace(HTMLInputElement.prototype, 'click', async function () {
      const chosen = new DataTransfer();
      chosen.items.add(new File([await exported], 'save.json'));
      this.files = chosen.files;
      this.dispatchEvent(new Event('change'));
    });
    localStorage.setItem(KEY, SAMPLE);
    const game = await mount('deep-miner');
    for (const name of ['More', 'Save file', 'Export']) await click(button(game, name));
    expect(await exported).to.equal(SAMPLE);
    localStorage.clear();
    await click(button(game, 'Import'));
    await until(() => game.phase === 'paused');
    expect(JSON.parse(localStorage.getItem(KEY))).to.include({ score: 2302, imported: true });
  });

  it('keep their places when the AI comes on', async () => {
    const game = await mount('qbert-game', 'touch="on" no-demo');
    const places = () =>
      ['AI plays', 'Pause', 'Mute', 'Help'].map((name) =>
        centre(find(game, `[aria-label="${name}"]`)),
      );
    for (const size of [
      [320, 568],
      [390, 664],
      [844, 340],
    ]) {
      await viewport(...size);
      Object.assign(game, { ai: false }).restart();
      await frames();
      const before = places();
      game.ai = true;
      await game.updateComplete;
      expect(places(), size.join()).to.deep.equal(before);
    }
  });

  it("name the pace and the AI's record, and lead back to the title", async () => {
    const game = await mount('just-dig', 'ai ai-speed="16" ai-skill="basic" pace="relaxed"');
    await playUntil(() => game.score > 0);
    game.end();
    game.pause();
    await game.updateComplete;
    expect(textOf(game)).to.include('New AI record!').and.include('Pace Relaxed');
    await click(button(game, 'Menu'));
    expect(game.phase).to.equal('title');
  });

  it('show a volume of 0 as muted, and bring the sound back', async () => {
    const game = await mount('just-dig', 'volume="0"');
    expect(button(game, 'Mute').ariaPressed).to.equal('true');
    await click(button(game, 'Mute'));
    expect([game.volume, button(game, 'Mute').ariaPressed]).to.deep.equal([0.7, 'false']);
  });

  it('let Escape close a modal dialog, once it has nothing left to pause', async () => {
    const dialog = await fixture('<dialog><just-dig style="height: 400px"></just-dig></dialog>');
    const game = dialog.firstElementChild;
    dialog.showModal();
    await frames();
    game.start();
    await press('Escape');
    expect([dialog.open, game.phase]).to.deep.equal([true, 'paused']);
    await press('Escape');
    await until(() => !dialog.open && game.phase === 'paused');
  });
});

it('keeps the title screen and the game-over card to one main control and three others', async () => {
  for (const [tag, attributes, save] of [
    ['digger-game', ''],
    ['digger-game', 'share'],
    ['deep-miner', 'share'],
    ['deep-miner', 'share', SAMPLE],
  ]) {
    if (save) localStorage.setItem(KEY, save);
    const game = await mount(tag, attributes);
    const count = (selector) => game.shadowRoot.querySelectorAll(`.screen ${selector}`).length;
    for (const change of [() => {}, () => (game.start(), game.end())]) {
      change();
      await game.updateComplete;
      expect(count('[part~=primary]')).to.equal(1);
      // The pace is one control with two halves.
      expect(count(':is(.choice, button:not(.choice *))')).to.be.at.most(4);
    }
    game.remove();
  }
});
