/** The notice, the sheet and practice, on a phone. */
import { expect } from '@open-wc/testing';
import '../../../src/index.js';
import { RunProgress } from '../../../src/shell/play/run-progress.js';
import { GAMES } from '../support/games.js';
import { button, click, find, frames, mount, replace, viewport } from '../support/page.js';

const LONGEST_NAME = 'Early retirement';

describe('medals on a phone', () => {
  beforeEach(() => viewport(390, 664));

  for (const { tag } of GAMES) {
    it(`have their whole names in the notice of <${tag}>, beside the lives and the clock`, async () => {
      const game = await mount(tag, 'touch="on" no-demo');
      const [{ id }] = game.medals;
      replace(RunProgress.prototype, 'noticeAt', () => id);
      for (const timeLimit of [null, 90]) {
        Object.assign(game, { timeLimit }).restart();
        await game.updateComplete;
        expect(Boolean(find(game, '.clock'))).to.equal(timeLimit !== null);
        find(game, '.score b').style.minWidth = '6ch';
        const name = find(game, '.notice-medal b');
        name.lastChild.data = LONGEST_NAME;
        expect(name.scrollWidth).to.be.at.most(name.clientWidth);
        for (const kept of game.shadowRoot.querySelectorAll('.clock, .dials, .hud > :last-child'))
          expect(kept.checkVisibility()).to.equal(true);
      }
    });
  }

  it('can be closed from the end of their sheet', async () => {
    const game = await mount('deep-miner', 'touch="on" no-demo');
    for (const name of ['More', 'Medals']) await click(button(game, name));
    const sheet = find(game, '.medals-dialog');
    sheet.scrollTop = sheet.scrollHeight;
    await frames();
    expect(sheet.scrollTop).to.be.above(100);
    const { top } = button(game, 'Close').getBoundingClientRect();
    expect(top).to.be.at.least(sheet.getBoundingClientRect().top);
  });

  it('lead to practice, whose card offers its stage again and keeps a way to the menu', async () => {
    const progress = { version: 1, medals: [], counts: {}, found: [], stage: 4, days: null };
    localStorage.setItem(
      'arcade-elements::digger-game:progress',
      JSON.stringify({ ...progress, look: 0 }),
    );
    const game = await mount('digger-game', 'no-demo');
    async function choose(...names) {
      for (const name of names) await click(button(game, name));
    }
    await choose('Medals', '3');
    game.end();
    await game.updateComplete;
    await choose('Level 3');
    expect([game.phase, game.stage]).to.eql(['playing', 3]);
    game.end();
    await game.updateComplete;
    await choose('More');
    expect(Boolean(button(game, 'Same seed'))).to.equal(false);
    await choose('Menu');
    expect(game.phase).to.equal('title');
  });
});
