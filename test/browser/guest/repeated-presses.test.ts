/** Where the second half of a double press lands, and what a key or a finger does that is still tapping. */
import { expect } from '@open-wc/testing';
import { resetMouse, sendMouse } from '@web/test-runner-commands';
import { minerSim } from '../../../src/games/deep-miner/sim/index.js';
import { minerSaves } from '../../../src/games/deep-miner/sim/save.js';
import { TILE, TUNING } from '../../../src/games/deep-miner/sim/tuning.js';
import { Input, justDig } from '../../../src/headless.js';
import '../../../src/index.js';
import { fakeClock, pass } from '../support/clock.js';
import {
  afterTest,
  button,
  centre,
  find,
  frames,
  hold,
  mount,
  press,
  tap,
  until,
  viewport,
} from '../support/page.js';

async function mouse(type, { x, y }, more) {
  afterTest(resetMouse);
  await sendMouse({ type, position: [x, y], ...more });
}

async function doubleClick(element) {
  const place = centre(element);
  await mouse('click', place);
  await frames();
  await mouse('click', place);
  await pass(1);
}

/** A Deep Miner with $1,500, saved at the station. */
function mountAtStation() {
  const state = minerSim.start({ seed: 'abc', pace: 'standard', startStage: 1 });
  state.rig.x = (TUNING.station[0] + 1.5) * TILE;
  const save = minerSaves.encode({ state: { ...state, score: 5000, cash: 1500 }, player: 'human' });
  localStorage.setItem('arcade-elements::deep-miner:save', save);
  fakeClock();
  return mount('deep-miner', 'touch="off"');
}

describe('a double press at Deep Miner’s station', () => {
  it('on Continue or Resume buys nothing, by mouse or by key', async () => {
    const game = await mountAtStation();
    await doubleClick(button(game, 'Continue'));
    for (const resume of [
      () => doubleClick(button(game, 'Resume')),
      () => press('Enter', 'Enter'),
    ]) {
      game.pause();
      await pass(1);
      await resume();
      await pass(1);
      expect([game.phase, game.observe().cash]).to.eql(['playing', 1500]);
    }
  });

  it('on an upgrade buys one level, and a later press the next', async () => {
    const game = await mountAtStation();
    game.focus();
    await press('Enter');
    await pass(1);
    await doubleClick(find(game, '.offers button'));
    expect(game.observe().upgrades.drill).to.equal(2);
    await press('ArrowDown', 'ArrowDown', 'Enter');
    await frames();
    await press('Enter');
    await pass(1);
    expect(game.observe().upgrades.fuel).to.equal(2);
    await press('Enter');
    await until(() => game.observe().upgrades.fuel === 3);
  });
});

it('a finger that is still tapping a pad at game over presses nothing on the card', async () => {
  await viewport(390, 664);
  fakeClock();
  const game = await mount('just-dig', 'touch="on"');
  game.start();
  await frames();
  await tap(find(game, '.pad.action'));
  game.end();
  for (let taps = 0; taps < 4; taps++) {
    await pass(0.4);
    await tap(button(game, 'Menu'), { isRepeat: true });
    await frames();
  }
  expect(game.phase).to.equal('over');
  await pass(1);
  await tap(button(game, 'Menu'));
  await until(() => game.phase === 'title');
});

describe('the replay player', () => {
  const run = justDig.start({ seed: 'a', startLives: 9 });
  while (run.tick < 1200) run.step(Input.None);

  it('holds still while its timeline is dragged, and then takes its keys as before', async () => {
    fakeClock();
    const game = await mount('just-dig', `replay="${run.exportReplay()}"`);
    const { x, y } = centre(find(game, '.timeline input'));
    await mouse('move', { x, y });
    await sendMouse({ type: 'down' });
    await mouse('move', { x: x - 20, y });
    const { tick } = game;
    await pass(0.5);
    expect(game.tick).to.equal(tick).and.be.above(300);
    await sendMouse({ type: 'up' });
    await until(() => game.tick > tick);
    await press('ArrowUp');
    await until(() => button(game, 'Speed 2×'));
  });

  it('steps on for as long as an arrow is held', async () => {
    const game = await mount('just-dig', `replay="${run.exportReplay()}"`);
    game.pause();
    game.seek(100);
    game.focus();
    await hold('ArrowRight');
    for (let repeats = 0; repeats < 3; repeats++)
      find(game, '.frame').dispatchEvent(
        new KeyboardEvent('keydown', { code: 'ArrowRight', repeat: true, bubbles: true }),
      );
    expect(game.tick).to.equal(104);
  });
});
