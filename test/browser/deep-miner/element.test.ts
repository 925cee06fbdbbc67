import { expect } from '@open-wc/testing';
import '../../../src/deep-miner.js';
import { minerSim } from '../../../src/games/deep-miner/sim/index.js';
import { minerSaves } from '../../../src/games/deep-miner/sim/save.js';
import { TILE, TUNING } from '../../../src/games/deep-miner/sim/tuning.js';
import { fakeClock, pass } from '../support/clock.js';
import {
  button,
  click,
  find,
  hold,
  listen,
  mount,
  press,
  tap,
  textOf,
  touch,
  until,
  viewport,
} from '../support/page.js';

async function atStation(changes, attributes = 'touch="off"') {
  const state = minerSim.start({ seed: 'abc', pace: 'standard', startStage: 1 });
  state.rig.x = (TUNING.station[0] + 1.5) * TILE;
  const game = await mount('deep-miner', attributes);
  game.load(minerSaves.encode({ state: { ...state, score: 50_000, ...changes }, player: 'human' }));
  game.focus();
  game.resume();
  await until(() => find(game, '.shop'));
  await Promise.all(
    find(game, '.panel')
      .getAnimations()
      .map(({ finished }) => finished),
  );
  return game;
}

const offers = (game) => [...game.shadowRoot.querySelectorAll('.offers button')];
const offer = (game, name) =>
  offers(game).find((each) => each.querySelector('span').textContent === name);

describe('Deep Miner in its cabinet', () => {
  it('buys one step for each press of real keys, without taking off', async () => {
    fakeClock();
    const game = await atStation({ cash: 1000 });
    expect(getComputedStyle(offer(game, 'Drill')).outlineStyle).to.equal('none');
    await press('ArrowDown', 'Enter');
    await until(() => game.observe().upgrades.drill === 2);
    await press('ArrowDown', 'Space');
    await until(() => game.observe().upgrades.fuel === 2);
    await pass(2);
    expect(game.observe()).to.include({ cash: 700, maxFuel: 38, atStation: true });
  });

  it('buys with a click, and then offers the next step', async () => {
    const game = await atStation({ cash: 1000 });
    await click(offer(game, 'Cargo hold'));
    await until(() => textOf(game).includes('9 to 13 ores $600'));
    expect(game.observe()).to.include({ cash: 850, maxCargo: 9 });
  });

  it('buys with a touch on a phone, where every button is in view and big enough', async () => {
    await viewport(360, 700);
    const game = await atStation({ cash: 1000, unobtaniumSold: 3 }, 'touch="on"');
    const panel = find(game, '.panel');
    for (const each of panel.querySelectorAll('button')) {
      expect(each.offsetHeight).to.be.at.least(44);
      expect(each.getBoundingClientRect().bottom).to.be.at.most(
        panel.getBoundingClientRect().bottom,
      );
    }
    await tap(offer(game, 'Heated drill'));
    await until(() => game.observe().upgrades.heatedDrill === 1);
    expect(game.observe().cash).to.equal(100);
  });

  it('lets what is too dear take the focus, but does not sell it', async () => {
    fakeClock();
    const game = await atStation({ cash: 150 });
    expect(offers(game).filter((each) => each.ariaDisabled === 'false')).to.deep.equal([
      offer(game, 'Fuel tank'),
      offer(game, 'Cargo hold'),
    ]);
    await press(...Array(6).fill('ArrowDown'), 'Enter');
    await pass(2);
    expect(game.shadowRoot.activeElement).to.equal(offer(game, 'Heat shield'));
    expect(game.observe().cash).to.equal(150);
  });

  it('closes the shop on driving off, and keeps the keys', async () => {
    const game = await atStation({ cash: 0 });
    await press('ArrowDown');
    await hold('ArrowRight');
    await until(() => !find(game, '.shop'));
    await hold('Space');
    await until(() => game.observe().player.y < -1);
    expect(game.phase).to.equal('playing');
  });

  for (const key of ['ArrowUp', 'Space']) {
    it(`takes off from the station with ${key}, and neither buys nor retires`, async () => {
      const game = await atStation({ cash: 1000, unobtaniumSold: 3 });
      const release = await hold(key);
      await until(() => game.observe().player.y < -1);
      await release();
      await until(() => game.observe().atStation && find(game, '.shop'));
      await hold('Space');
      await until(() => game.observe().player.y < -1);
      expect([game.observe().cash, game.phase]).to.deep.equal([1000, 'playing']);
    });
  }

  it('counts toward retiring', async () => {
    const game = await atStation({ unobtaniumSold: 2 });
    expect(textOf(game)).to.include('2 of 3 to retire');
    expect(button(game, 'Retire and win')).to.be.undefined;
  });

  it('is won by retiring, which is the last button and asks first', async () => {
    const game = await atStation({ unobtaniumSold: 3 });
    const log = listen(game);
    await press(...Array(7).fill('ArrowDown'), 'Enter', 'Enter');
    expect(textOf(game)).to.include('this mine and its save are gone');
    await press('ArrowRight', 'Enter');
    await until(() => game.phase === 'over');
    expect(log.of('gameover')[0]).to.include({ won: true });
  });

  it('thrusts with one thumb while the other steers', async () => {
    const game = await mount('deep-miner', 'seed="abc" touch="on"');
    game.start();
    await game.updateComplete;
    await touch(find(game, '.pad:last-child .up'));
    await touch(find(game, '.pad:first-child .left'));
    await until(() => game.observe().player.vx < 0 && game.observe().player.y < -2);
  });

  it('hints at digging until the player digs', async () => {
    const game = await mount('deep-miner', 'seed="abc"');
    game.start();
    await until(() => textOf(game).includes('Hold down to dig'));
    await hold('ArrowDown');
    await until(() => !textOf(game).includes('Hold down to dig'));
    await until(() => textOf(game).includes('Drill to the marked ore'));
  });
});
