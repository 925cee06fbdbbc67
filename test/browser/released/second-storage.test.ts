import { expect, fixture } from '@open-wc/testing';
import '../../../src/arcade-editor.js';
import { digger, justDig } from '../../../src/headless.js';
import '../../../src/index.js';
import OUTCOMES from '../../fixtures/released/88a510f/outcomes.json';
// All that the second release left in localStorage after real play. It must open for good.
import STORED from '../../fixtures/released/88a510f/storage.json';
import { mountPair, namesOf } from '../leaderboard/support.js';
import { afterTest, button, find, listen, mount, replace, textOf, until } from '../support/page.js';

const HEADLESS = { 'digger-game': digger, 'just-dig': justDig };
const KEYS = Object.keys(STORED);
const stored = (part) => JSON.parse(STORED[KEYS.find((key) => key.includes(part))]);

function follow(link) {
  afterTest(() => history.replaceState(null, '', location.pathname + location.search));
  location.hash = new URL(link).hash;
}

/** Gives the released server's answers at the time that it gave them. Returns the scores sent. */
function recordedServer(takesScores) {
  const { answers, date } = OUTCOMES.server;
  const sent = [];
  replace(window, 'fetch', async (address, { method = 'GET', body } = {}) => {
    const { pathname, searchParams } = new URL(address);
    if (method === 'POST' && pathname.endsWith('/scores')) {
      if (!takesScores) throw new TypeError('Failed to fetch');
      sent.push(JSON.parse(body));
    }
    const isPast = searchParams.has('date');
    const answer = isPast ? { total: 0, entries: [] } : answers[`${method} ${pathname}`];
    return Response.json(answer, { headers: { Date: date } });
  });
  const [now, shift] = [Date.now, Date.parse(date) - Date.now()];
  replace(Date, 'now', () => now() + shift);
  return sent;
}

describe('what the second release stored', () => {
  beforeEach(() => Object.assign(localStorage, STORED));

  it('is all tried here', () => {
    const others = /:(pace|sound|save|draft|hall:.*|leaderboard:(name|player:.*|board:.*))$/;
    expect(KEYS.filter((key) => !others.test(key))).to.have.length(OUTCOMES.records.length);
  });

  for (const { tag, attributes, best } of OUTCOMES.records) {
    it(`gives <${tag} ${attributes.replace(/\n[^"]*/, '…')}> its record`, async () => {
      // The stored pace was chosen later, and would give another record.
      const pace = attributes.includes('pace=') ? '' : 'pace="standard"';
      const game = await mount(tag, `hidden ${pace} ${attributes}`);
      expect(game.best).to.equal(best).and.be.above(0);
      game.remove();
      expect({ ...localStorage }).to.eql(STORED);
    });
  }

  it('gives the pace and the sound settings', async () => {
    expect(await mount('qbert-game')).to.include(OUTCOMES.preferences);
  });

  it('continues the save, with its replay', async () => {
    const { replay, tick, view } = OUTCOMES.save;
    const game = await mount('deep-miner');
    const log = listen(game);
    game.focus();
    button(game, 'Continue').click();
    expect(JSON.parse(game.save())).to.deep.include(stored(':save'));
    expect(game.observe()).to.deep.include(view);
    expect([game.tick, game.exportReplay()]).to.eql([tick, replay]);
    await until(() => game.tick > tick);
    expect(log.of('gamestart')[0]).to.include({ imported: false, player: 'human' });
  });

  for (const { tag, text, levels, score = 0 } of OUTCOMES.drafts) {
    it(`opens the draft for <${tag}>, with its best run`, async () => {
      const editor = await fixture(`<arcade-editor game="${tag}"></arcade-editor>`);
      expect(editor.value).to.equal(text);
      button(editor, 'Share').click();
      await editor.updateComplete;
      const link = find(editor, 'textarea[readonly]').value;
      expect(HEADLESS[tag].verify(link)).to.include({ levels, score });
    });
  }

  it('shows the hall of fame, and plays its replays', async () => {
    const { entries } = stored(':hall:');
    const { board, game } = await mountPair('time-limit="60"');
    expect(namesOf(board)).to.equal(entries.map(({ name }) => name).join(' '));
    for (const { name, score, replay } of entries) {
      const { ticks, ...verified } = digger.verify(replay);
      expect(verified.score).to.equal(score);
      button(board, `Watch: ${name}`).click();
      await until(() => find(game, 'input[type=range]')?.max === String(ticks), `${name}'s replay`);
    }
  });

  it("marks the player's own entry on a server's board", async () => {
    recordedServer(false);
    const { board } = await mountPair('', `src="${OUTCOMES.server.src}"`);
    await until(() => find(board, '[part~=own]'));
    expect(find(board, '[part~=own] bdi').textContent).to.equal(stored(':leaderboard:name').name);
  });

  it("sends the unsent score under the player's name and key", async () => {
    const sent = recordedServer(true);
    await mountPair('', `src="${OUTCOMES.server.src}"`);
    await until(() => sent.length > 0);
    const [{ ticket, replay, name }] = stored(':leaderboard:board:').unsent;
    const playerKey = stored(':leaderboard:player:').key;
    expect(sent[0]).to.include({ ticket, replay, name, playerKey });
  });
});

describe('the links that the second release made', () => {
  it('offer a shared run', async () => {
    const { url, score, ticks } = OUTCOMES.shareLink;
    expect(digger.verify(url)).to.include({ score, ticks });
    follow(url);
    const game = await mount('digger-game', 'open-links');
    await until(() => new RegExp(`Score to beat\\s*${score}`).test(textOf(game)));
  });

  for (const { tag, link, levels, score = 0 } of OUTCOMES.drafts) {
    it(`open a shared level in <${tag}> and in the editor`, async () => {
      expect(HEADLESS[tag].verify(link)).to.include({ levels, score });
      follow(link);
      const game = await mount(tag, 'open-links');
      const log = listen(game);
      find(game, '[part~=primary]').click();
      await until(() => log.of('gamestart').length > 0);
      expect(log.of('gamestart')[0].levels).to.equal(levels);
      const editor = await fixture(`<arcade-editor game="${tag}"></arcade-editor>`);
      expect(editor.value).to.equal(levels);
    });
  }
});
