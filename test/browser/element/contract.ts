/** What every game's element promises. */
import { expect } from '@open-wc/testing';
import { Input } from '../../../src/headless.js';
import { fakeClock, pass } from '../support/clock.js';
import {
  button,
  calls,
  click,
  find,
  frames,
  hold,
  isDrawn,
  listen,
  mount,
  picture,
  press,
  tap,
  textOf,
  touch,
  playUntil,
  until,
} from '../support/page.js';

const STANDING = [
  'game',
  'rules',
  'seed',
  'pace',
  'startStage',
  'startLives',
  'timeLimit',
  'levels',
  'players',
  'player',
  'imported',
  'tick',
  'score',
  'stage',
  'lives',
];

/** Any opening banner has gone. A small note, such as a hint, holds nothing up. */
const isUnderWay = (game) => !find(game, '.headline');

/**
 * `move` is a direction that works at the start, and `moved` tells from two views that it did.
 * `loser` makes a pilot that soon loses every life.
 */
export function elementContract(tag, headless, { move, moved, loser }) {
  const key = `Arrow${move[0].toUpperCase()}${move.slice(1)}`;

  async function lose(game) {
    Object.assign(game, { pilot: loser, aiSpeed: 16, ai: true });
    await playUntil(() => game.phase === 'over');
    game.ai = false;
    await game.updateComplete;
  }

  describe(`<${tag}>`, () => {
    it('opens on a title screen with a drawn board', async () => {
      const game = await mount(tag, 'seed="abc"');
      expect(game).to.include({
        phase: 'title',
        score: 0,
        stage: 1,
        lives: 3,
        player: 'human',
        best: 0,
      });
      expect(game.matches(':state(title)')).to.be.true;
      expect(game.observe()).to.deep.equal(headless.start({ seed: 'abc' }).observe());
      const canvas = find(game, '[part=canvas]');
      const pixels = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      expect(new Set(new Uint32Array(pixels.data.buffer)).size).to.be.above(20);
    });

    it('is started, played and paused with real keys', async () => {
      fakeClock();
      const game = await mount(tag, 'seed="abc"');
      const before = game.observe();
      game.focus();
      await press('Enter');
      expect(game.phase).to.equal('playing');
      await playUntil(() => isUnderWay(game));
      await hold(key);
      await until(() => moved(before, game.observe()));
      await press('KeyP');
      expect(game.matches(':state(paused)')).to.be.true;
      const [held, still] = [game.observe(), picture(game)];
      await pass();
      expect(game.observe()).to.deep.equal(held);
      expect(picture(game)).to.equal(still);
      await press('Escape');
      expect(game).to.include({ phase: 'playing', player: 'human' });
    });

    it('is started and played with real touches', async () => {
      const game = await mount(tag, 'seed="abc" touch="on"');
      const before = game.observe();
      await tap(button(game, 'Play'));
      await until(() => game.phase === 'playing');
      await playUntil(() => isUnderWay(game));
      await touch(find(game, `[part=touch] [data-action=${move}]`));
      await until(() => moved(before, game.observe()));
    });

    it('lets the AI clear a stage, event for event as it does headless', async () => {
      const game = await mount(tag, 'seed="contract" ai-speed="16" ai-skill="basic"');
      const log = listen(game);
      game.addEventListener('stageclear', () => game.pause());
      game.ai = true;
      await playUntil(() => game.phase === 'paused');

      const run = headless.start({ seed: 'contract' });
      const pilot = headless.pilot({ skill: 'basic' });
      const expected = [];
      while (run.stage === 1) {
        const events = run
          .step(pilot.act(run))
          .filter(({ type }) => ['score', 'death', 'stageclear'].includes(type));
        expected.push(...events.map((event) => ({ ...event, tick: run.tick })));
      }
      const heard = log.filter(({ type }) => !['gamestart', 'phasechange'].includes(type));
      expect(heard).to.have.length(expected.length);
      heard.forEach((event, index) => expect(event).to.include(expected[index]));
      expect(game.observe()).to.deep.equal(run.observe());
      expect(log.of('stageclear')[0]).to.include({ cleared: 1, stage: 2, player: 'ai' });
    });

    it('tells the page of each award, with the score right after it', async () => {
      const game = await mount(tag, 'seed="42" ai-speed="16" ai-skill="basic"');
      const log = listen(document);
      game.ai = true;
      await playUntil(() => log.of('score').length >= 4);
      game.stop();
      expect(log[0]).to.include({
        type: 'gamestart',
        game: tag,
        rules: headless.rules,
        seed: '42',
        tick: 0,
      });
      let total = 0;
      for (const event of log.of('score')) {
        expect(event).to.have.keys('type', ...STANDING, 'points', 'reason', 'seat');
        expect(event.score).to.equal((total += event.points));
      }
      expect(game.best).to.equal(total);
      game.ai = false;
      expect(game.best).to.equal(0);
    });

    it('reports each death, then one game over, and offers the same seed again', async () => {
      fakeClock();
      const game = await mount(tag, '', '<p slot="gameover">Well played</p>');
      const log = listen(game);
      await lose(game);
      const deaths = log.of('death');
      expect(deaths.at(-1)).to.include({ lives: 0 });
      expect(deaths.map(({ cause }) => typeof cause)).to.deep.equal(deaths.map(() => 'string'));
      expect(log.of('gameover')).to.have.length(1);
      expect(log.of('gameover')[0]).to.include({ won: false, record: false });
      expect(game.firstElementChild.getClientRects()).to.have.length(1);

      const { seed } = log[0];
      await click(button(game, 'More'));
      expect(textOf(game)).to.include(seed);
      await pass(2);
      expect(log.of('gameover')).to.have.length(1);
      await click(button(game, 'Same seed'));
      expect(log.of('gamestart')[1]).to.include({ seed, player: 'human' });
    });

    it("shows the AI's thinking, from the player's first switch to it", async () => {
      const game = await mount(tag, 'seed="abc"');
      const log = listen(game);
      game.start();
      await press('KeyI', 'Digit3');
      expect(log.of('settingchange').map(({ name, value }) => [name, value])).to.deep.equal([
        ['ai', true],
        ['overlay', true],
        ['aiSpeed', 4],
      ]);
      await until(() => isDrawn(game) && game.thought?.route?.length > 1);
      game.pause();
      await frames();
      expect(game.player).to.equal('ai');
      const caption = find(game, '.caption').cloneNode(true);
      caption.querySelector('small')?.remove();
      expect(caption.textContent.trim()).to.equal(game.thought.reason);
      const drawn = picture(game);
      await press('KeyV');
      await frames();
      expect(find(game, '.caption')).to.be.null;
      expect(picture(game)).not.to.equal(drawn);
      expect(game.getAttributeNames()).to.deep.equal(['seed']);
    });

    it('plays a demo that sends only phase changes, until a key ends it', async () => {
      const game = await mount(tag, 'seed="secret"');
      const log = listen(game);
      game.focus();
      game.demo();
      await until(() => find(game, '.caption'));
      await press('KeyX');
      expect(log.map(({ type, phase }) => [type, phase])).to.deep.equal([
        ['phasechange', 'demo'],
        ['phasechange', 'title'],
      ]);
      expect(log[0].seed).not.to.equal('secret');
    });

    it("pauses when the host's pilot throws, and reports the error", async () => {
      const errors = calls(window, 'reportError');
      const game = await mount(tag);
      const fault = new Error('no idea');
      game.pilot = () => ({
        act(run) {
          if (run.tick === 3) throw fault;
          return Input.None;
        },
      });
      game.ai = true;
      await playUntil(() => game.phase === 'paused');
      expect(errors).to.deep.equal([fault]);
    });

    it('takes every method before its first render', async () => {
      const game = document.createElement(tag);
      for (const method of [
        'pause',
        'resume',
        'demo',
        'start',
        'restart',
        'focus',
        'observe',
        'stop',
        'start',
      ])
        game[method]();
      expect(game.phase).to.equal('playing');
    });
  });
}
