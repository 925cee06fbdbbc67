import { expect } from '@open-wc/testing';
import { defineArcade, defineGame, Input, sprite } from '../../src/kit.js';
import {
  button,
  calls,
  find,
  frames,
  hold,
  mount,
  press,
  tap,
  textOf,
  until,
} from './support/page.js';

const breaks = { step: false, draw: false };
const dot = sprite('ab', { a: 'red', b: 'lime' });
const heard = [];
const walk = defineGame({
  name: 'walk-game',
  rules: 1,
  lives: 1,
  start: () => ({ x: 0 }),
  step(state, input, world) {
    if (breaks.step) throw new Error('step');
    if (input & Input.Right) state.x++;
    if (input & Input.Right) world.award(1, 'step');
    if (input & Input.Right) world.cue('stride');
    if (input & Input.Down) world.loseLife('pot-hole');
  },
});
defineArcade(walk, {
  title: 'Walk',
  size: { width: 64, height: 48 },
  readouts: ({ x }) => ({ distance: x }),
  labels: { distance: 'Metres' },
  draw(context, _state, { cues }) {
    heard.push(...cues);
    context.translate(10, 10);
    if (breaks.draw) throw new Error('draw');
    dot(context, 0, 0);
  },
});

describe("a game of one's own", () => {
  it('is played by keys and touch, and has a HUD, a record, a replay and a ghost', async () => {
    const game = await mount('walk-game', 'touch="on" share');
    expect(find(game, '.logo [aria-label=Walk] path')).to.exist;
    expect(textOf(game)).not.to.include('Watch the AI');
    game.focus();
    await press('Enter');
    const release = await hold('ArrowRight');
    await until(() => game.score > 3);
    await release();
    const ended = new Promise((resolve) => game.addEventListener('gameover', resolve));
    await tap(find(game, '[data-action=down]'));
    const { score, replay, record } = (await ended).detail;
    await game.updateComplete;
    expect([walk.verify(replay).score, record, heard.length]).to.eql([score, true, score]);
    expect(textOf(game)).to.include(`Metres${score}`).and.include('pot-hole');
    expect(button(game, 'Share')).to.exist;
    await expect(game).to.be.accessible();

    const canvas = find(game, 'canvas');
    const scale = canvas.width / 64;
    expect([...canvas.getContext('2d').getImageData(11 * scale, 10 * scale, 1, 1).data]).to.eql([
      0, 255, 0, 255,
    ]);
    game.ghost = replay;
    game.restart();
    await until(() => textOf(game).includes(`Lead-${score}`));
  });

  it('sets a title as text if the pixel alphabet lacks one of its characters', async () => {
    defineArcade(defineGame({ name: 'cafe-game', rules: 1, start: () => ({}), step() {} }), {
      title: 'Café 2',
      size: { width: 64, height: 48 },
      draw(context) {
        context.fillStyle = '#fff';
        context.fillRect(0, 0, 32, 48);
      },
    });
    const game = await mount('cafe-game');
    expect(find(game, '.logo p').textContent.trim()).to.equal('Café 2');
  });

  for (const part of ['step', 'draw']) {
    it(`pauses and reports once when its ${part} throws, and can go on`, async () => {
      const errors = calls(window, 'reportError');
      const game = await mount('walk-game');
      game.start();
      breaks[part] = true;
      await until(() => game.phase === 'paused').finally(() =>
        frames().then(() => (breaks[part] = false)),
      );
      expect(errors.map(({ message }) => message)).to.eql([part]);
      const { tick } = game;
      game.resume();
      await until(() => game.tick > tick + 3);
    });
  }
});
