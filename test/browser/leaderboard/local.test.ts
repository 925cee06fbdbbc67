import { expect } from '@open-wc/testing';
import { fakeClock, pass } from '../support/clock.js';
import { button, calls, click, find, press, replace, tap, textOf, until } from '../support/page.js';
import { finishWith, formOf, giveName, mountPair, namesOf } from './support.js';

describe('<arcade-leaderboard> with no src', () => {
  it('keeps the top ten of this browser, the earlier of equals first, with no request', async () => {
    const requests = calls(window, 'fetch');
    const pair = await mountPair('storage-key="mine"');
    const ranks = [];
    pair.page.addEventListener('scoresubmit', ({ detail }) => ranks.push(detail.rank));
    for (const [at, points] of [5, 9, 5, 2, 3, 4, 4, 4, 4, 4, 6].entries()) {
      await finishWith(pair, points);
      await giveName(pair, ` ${'abcdefghijk'[at]} `);
    }
    expect(ranks).to.eql([1, 1, 3, 4, 4, 4, 5, 6, 7, 8, 2]);
    await finishWith(pair, 3);
    for (const place of [pair.board, pair.game])
      expect(textOf(place)).to.include('Beat 3').and.not.to.include('Your name');
    await expect(pair.board).to.be.accessible();
    pair.page.remove();

    const shown = async (attributes) => {
      const { page, board } = await mountPair(attributes);
      page.remove();
      return namesOf(board);
    };
    expect(await shown('storage-key="mine"')).to.equal('b k a c f g h i j e');
    for (const other of ['', 'storage-key="mine" time-limit="60"', 'storage-key="mine" no-storage'])
      expect(await shown(other)).to.equal('');
    expect(requests).to.be.empty;
  });

  it('stores nothing for a game with no-storage, and takes labels', async () => {
    const pair = await mountPair('no-storage');
    pair.board.labels = { hallTitle: 'Helden' };
    await finishWith(pair, 5);
    await giveName(pair, '\u200b');
    expect(textOf(pair.game)).to.include('Use 1 to 24');
    await giveName(pair, 'a');
    expect([namesOf(pair.board), localStorage.length]).to.eql(['a', 0]);
    expect(textOf(pair.board)).to.include('Helden');
  });

  it('refuses a very long name without normalising it', async () => {
    const pair = await mountPair();
    await finishWith(pair, 5);
    const { normalize } = String.prototype;
    const lengths = [0];
    replace(String.prototype, 'normalize', function (form) {
      lengths.push(this.length);
      return normalize.call(this, form);
    });
    await giveName(pair, `a${'\u0301'.repeat(40_000)}${'\u0316'.repeat(40_000)}`);
    expect(textOf(pair.game)).to.include('Use 1 to 24');
    expect(Math.max(...lengths)).to.be.below(1000);
  });

  it('says so when storage does not take an entry, and asks no name for a run with no score', async () => {
    const pair = await mountPair();
    await finishWith(pair, 0);
    expect(formOf(pair)).to.equal(null);
    await finishWith(pair, 5);
    replace(Storage.prototype, 'setItem', () => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    await giveName(pair, 'Ada');
    expect(textOf(pair.game)).to.include('lost if this page closes');
  });

  it('keeps the keys of its form from the game, and the game’s keys from its form', async () => {
    const pair = await mountPair();
    const { game, board } = pair;
    await finishWith(pair, 5);
    await press('Space', 'ArrowDown', 'Space');
    expect([game.phase, namesOf(board)]).to.eql(['over', '']);
    await click(find(game, '.name-field input'));
    await press('r', 'Space', 'm', 'i', 'p', 'Enter', 'Enter');
    await until(() => namesOf(board) === 'r mip');
    expect([game.phase, game.muted, game.ai]).to.eql(['over', false, false]);
  });

  it('takes a name that is typed with no click on the field, and sends it with Enter', async () => {
    const pair = await mountPair();
    const { game, board } = pair;
    fakeClock();
    await finishWith(pair, 5);
    await pass(1);
    await press('Enter');
    game.focus();
    await pass(1);
    await press('M', 'a', 'r', 'i', 'a', 'Enter');
    await until(() => namesOf(board) === 'Maria');
    expect([game.phase, game.muted, game.ai]).to.eql(['over', false, false]);
    await finishWith(pair, 6);
    await pass(1);
    await press('Enter');
    await until(() => namesOf(board) === 'Maria Maria');
  });

  it('sends the form with the first tap after typing', async () => {
    const pair = await mountPair();
    await finishWith(pair, 5);
    await Promise.all(
      find(pair.game, '.over')
        .getAnimations({ subtree: true })
        .filter((each) => each.effect.getTiming().iterations === 1)
        .map(({ finished }) => finished),
    );
    await tap(find(pair.game, '.name-field input'));
    await until(() => find(pair.game, 'input:focus'));
    await press('O');
    await tap(button(pair.game, 'Add my score'));
    await until(() => namesOf(pair.board) === 'O');
  });

  it('moves the form, with what was typed, to its own box when the card closes', async () => {
    const pair = await mountPair();
    await finishWith(pair, 5);
    await click(find(pair.game, '.name-field input'));
    await press('A', 'd');
    await click(button(pair.game, 'Menu'));
    await until(() => find(pair.board, '.name-field input')?.value === 'Ad');
  });
});
