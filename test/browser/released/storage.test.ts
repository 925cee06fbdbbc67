import { expect } from '@open-wc/testing';
import '../../../src/index.js';
// All that the first release left in localStorage after real play. It must open for good.
import STORED from '../../fixtures/released/storage.json';
import { button, mount, until } from '../support/page.js';

/** The entries whose keys end in this pattern, as `[storageKey, ...its groups, value]`. */
function entries(pattern) {
  return Object.entries(STORED).flatMap(([key, text]) => {
    const match = key.match(`^arcade-elements:(.*):${pattern}$`);
    return match ? [[...match.slice(1), JSON.parse(text)]] : [];
  });
}

const RECORDS = entries('([a-z-]+):best:(\\w+):(\\w+)');
const SOUNDS = entries('sound');
const SAVES = entries('deep-miner:save');

function expectWhole(game, save) {
  expect(JSON.parse(game.save())).to.deep.include(save);
  expect(game).to.include({ score: save.score, lives: save.lives, player: save.player });
  const { cash, cargo, player, upgrades } = game.observe();
  expect([cash, cargo, player.x, player.y]).to.deep.equal([save.cash, save.cargo, save.x, save.y]);
  expect(upgrades).to.include({ drill: save.drillLevel, heatedDrill: save.heatedDrillLevel });
}

describe('what the first release stored', () => {
  beforeEach(() => Object.assign(localStorage, STORED));

  it('is all tried here', () => {
    expect([...RECORDS, ...SOUNDS, ...SAVES]).to.have.length(Object.keys(STORED).length);
  });

  for (const [storageKey, tag, pace, player, { score }] of RECORDS) {
    it(`gives <${tag}> its ${pace} ${player} record under "${storageKey}"`, async () => {
      const ai = player === 'ai' ? 'ai' : '';
      const game = await mount(tag, `hidden storage-key="${storageKey}" pace="${pace}" ${ai}`);
      expect(game.best).to.equal(score);
      game.remove();
      expect({ ...localStorage }).to.deep.equal(STORED);
    });
  }

  for (const [storageKey, { muted, volume = 0.7 }] of SOUNDS) {
    it(`gives the sound settings under "${storageKey}"`, async () => {
      expect(await mount('just-dig', `storage-key="${storageKey}"`)).to.include({ muted, volume });
    });
  }

  for (const [storageKey, save] of SAVES) {
    it(`continues the save under "${storageKey}", and plays on`, async () => {
      const game = await mount('deep-miner', `storage-key="${storageKey}"`);
      game.focus();
      button(game, 'Continue').click();
      expectWhole(game, save);
      await until(() => JSON.parse(game.save()).tick > save.tick);
    });

    it(`loads the save under "${storageKey}" as a text`, async () => {
      const game = await mount('deep-miner', 'no-storage');
      game.load(STORED[`arcade-elements:${storageKey}:deep-miner:save`]);
      expectWhole(game, save);
    });
  }
});
