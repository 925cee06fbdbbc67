import { expect, fixture } from '@open-wc/testing';
import '../../../src/deep-miner.js';
import { fakeClock, pass } from '../support/clock.js';
import {
  button,
  click,
  frames,
  hold,
  listen,
  mount,
  press,
  textOf,
  playUntil,
  until,
} from '../support/page.js';

const TAG = 'deep-miner';
const KEY = 'arcade-elements::deep-miner:save';
const SAMPLE = await (await fetch('/test/fixtures/deep-miner-v1.save')).text();
const stored = () => localStorage.getItem(KEY);

function withSample(attributes = '') {
  localStorage.setItem(KEY, SAMPLE);
  return mount(TAG, attributes);
}

async function digDeeper(game) {
  const { depth } = game.observe();
  const release = await hold('ArrowDown');
  await until(() => game.observe().depth > depth);
  await release();
}

describe('saves', () => {
  it('give back the same world, cash, cargo and upgrades after the page is reloaded', async () => {
    localStorage.setItem(KEY, SAMPLE);
    const frame = await fixture('<iframe width="700" height="560"></iframe>');
    async function continued(load) {
      await new Promise((onload) => load(Object.assign(frame, { onload })));
      const game = frame.contentDocument.querySelector(TAG);
      // A new frame is out of sight at first, and a game that is started out of sight pauses.
      await new Promise((resolve) => {
        const onChange = (entries) => entries.at(-1).isIntersecting && resolve();
        new frame.contentWindow.IntersectionObserver(onChange).observe(game);
      });
      await frames();
      frame.contentWindow.focus();
      game.focus();
      button(game, 'Continue').click();
      return game;
    }
    const first = await continued(
      () => (frame.srcdoc = `<script src="/dist/cdn/${TAG}.js"></script><${TAG}></${TAG}>`),
    );
    await digDeeper(first);
    let left;
    frame.contentWindow.addEventListener('pagehide', () => (left = first.save()));
    const second = await continued(() => frame.contentWindow.location.reload());
    expect(second.save()).to.equal(left).and.not.equal(SAMPLE);
    expect(second.phase).to.equal('playing');
  });

  it('are written at the pad and on pause', async () => {
    const game = await mount(TAG);
    game.start();
    const release = await hold('ArrowRight');
    await until(stored);
    await release();
    await press('KeyP');
    expect(stored()).to.equal(game.save());
  });

  it('are taken up with their score and their player', async () => {
    const game = await mount(TAG);
    const log = listen(game);
    game.load(SAMPLE.replace('"human"', '"ai"'));
    expect(game.phase).to.equal('paused');
    expect(log.of('gamestart')[0]).to.include({ score: JSON.parse(SAMPLE).score, player: 'ai' });
  });

  it('are never replaced without asking', async () => {
    const game = await withSample();
    await click(button(game, 'New game'));
    expect(textOf(game)).to.include('replaces your saved one');
    await press('Escape');
    expect(game.phase).to.equal('title');

    game.start();
    await digDeeper(game);
    await press('KeyP');
    expect(stored()).to.equal(SAMPLE);
    await click(button(game, 'Save over the old game'));
    expect(stored()).to.equal(SAMPLE);
    await press('ArrowRight', 'Enter');
    expect(stored()).to.equal(game.save());
  });

  it('under a storage-key that is set mid-run are not replaced without asking', async () => {
    localStorage.setItem(KEY, SAMPLE);
    const game = await mount(TAG, 'storage-key="guest"');
    game.start();
    game.pause();
    game.storageKey = null;
    await game.updateComplete;
    button(game, 'Restart').click();
    await game.updateComplete;
    expect(textOf(game)).to.include('replaces your saved one');
  });

  it('are continued by the start key in the demo', async () => {
    const game = await withSample();
    game.focus();
    game.demo();
    await press('Enter');
    expect(game).to.include({ phase: 'playing', score: JSON.parse(SAMPLE).score });
  });

  it('are stored as soon as they are loaded, unless another is there', async () => {
    const game = await mount(TAG);
    game.load(SAMPLE);
    const first = stored();
    expect(first).to.equal(game.save());
    game.load(SAMPLE.replace('"human"', '"ai"'));
    expect(stored()).to.equal(first);
  });

  it('are replaced once the player agrees', async () => {
    const game = await withSample();
    await click(button(game, 'New game'));
    await press('ArrowRight', 'Enter');
    await digDeeper(game);
    await press('KeyP');
    expect(stored()).to.equal(game.save());
  });

  it('are left alone by the AI and the demo', async () => {
    fakeClock();
    const game = await withSample('ai-speed="16"');
    await click(button(game, 'Continue'));
    await frames();
    await press('KeyI', 'ArrowRight', 'Enter');
    await until(() => game.player === 'ai');
    const [kept, { score }] = [stored(), game];
    await playUntil(() => game.score > score);
    game.pause();
    game.demo();
    await pass(5);
    game.stop();
    expect(stored()).to.equal(kept);
    expect(JSON.parse(kept).player).to.equal('ai');
  });

  it('leave the run and the stored save as they were when a text is bad', async () => {
    const game = await withSample();
    await click(button(game, 'Continue'));
    const [run, kept, log] = [game.save(), stored(), listen(game)];
    expect(() => game.load(SAMPLE.slice(0, -9))).to.throw(/cut short/);
    expect([game.save(), stored(), game.phase, log.length]).to.deep.equal([
      run,
      kept,
      'playing',
      0,
    ]);
  });

  it('that a newer release wrote are left untouched', async () => {
    const newer = SAMPLE.replace('"version":1', '"version":2');
    localStorage.setItem(KEY, newer);
    const game = await mount(TAG);
    await click(button(game, 'Play'));
    await digDeeper(game);
    game.stop();
    await game.updateComplete;
    expect(stored()).to.equal(newer);
    expect(button(game, 'Continue')).to.exist;
  });

  it('go when their run ends', async () => {
    localStorage.setItem(
      KEY,
      JSON.stringify({ ...JSON.parse(SAMPLE), lives: 1, fuel: 0, hull: 1 }),
    );
    const game = await mount(TAG);
    await click(button(game, 'Continue'));
    await until(() => game.phase === 'over');
    expect(stored()).to.be.null;
  });
});
