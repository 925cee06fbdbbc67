import { expect } from '@open-wc/testing';
import { SoundPlayer } from '../../../src/audio/sound-player.js';
import '../../../src/index.js';
import { fakeClock, pass } from '../support/clock.js';
import { ONE_GAME } from '../support/games.js';
import { plugInGamepad } from '../support/inputs.js';
import {
  afterTest,
  button,
  calls,
  click,
  frames,
  mount,
  press,
  replace,
  spy,
  until,
} from '../support/page.js';

/** The contexts made from now on, in a page that has had none. */
function watchContexts() {
  const contexts = [];
  delete window[Symbol.for('arcade-elements.audio')];
  replace(
    window,
    'AudioContext',
    class extends AudioContext {
      constructor() {
        super();
        contexts.push(this);
      }
    },
  );
  afterTest(() => contexts.forEach((context) => void context.close().catch(() => {})));
  return contexts;
}

async function tonesInAWhile() {
  await frames(4);
  const tones = spy(OscillatorNode.prototype, 'start');
  await pass(5);
  // Tunes follow the audio clock, which only real time moves.
  await frames(15);
  return tones.count;
}

for (const { tag } of ONE_GAME) {
  describe(`the sound of <${tag}>`, () => {
    it('has no context before a gesture on it, and none while muted', async () => {
      const contexts = watchContexts();
      const game = await mount(tag, 'ai');
      await until(() => game.phase === 'playing');
      await press('KeyX');
      button(game, 'Pause').click();
      game.resume();
      game.focus();
      await press('KeyM', 'KeyV');
      expect(contexts).to.be.empty;
      await press('KeyM');
      expect(contexts).to.have.length(1);
    });

    it('plays the start cue when Play is the first gesture, by key or by click', async () => {
      watchContexts();
      const cues = calls(SoundPlayer.prototype, 'cue');
      const game = await mount(tag);
      game.focus();
      await press('Enter');
      game.remove();
      await click(button(await mount(tag), 'Play'));
      expect(cues.filter((cue) => cue === 'start')).to.have.length(2);
    });

    it('shares one context with other games, and wakes it after an interruption', async () => {
      const contexts = watchContexts();
      const games = [
        await mount(tag, 'style="height: 280px"'),
        await mount('digger-game', 'style="height: 280px"'),
      ];
      for (const game of games) await click(button(game, 'Relaxed'));
      expect(contexts).to.have.length(1);
      replace(contexts[0], 'state', 'interrupted');
      const resumed = spy(contexts[0], 'resume');
      await click(button(games[0], 'Standard'));
      expect(resumed.count).to.equal(1);
    });

    it('replaces a context that says that it runs, but whose clock is frozen', async () => {
      const contexts = watchContexts();
      const game = await mount(tag, 'no-demo');
      await click(button(game, 'Relaxed'));
      replace(contexts[0], 'state', 'running');
      replace(contexts[0], 'currentTime', 7);
      await click(button(game, 'Standard'));
      const later = performance.now() + 5000;
      replace(performance, 'now', () => later);
      await click(button(game, 'Relaxed'));
      expect(contexts).to.have.length(2);
    });

    it('builds no more nodes for gamepad presses while sound is locked', async () => {
      const contexts = watchContexts();
      replace(AudioContext.prototype, 'resume', () => new Promise(() => {}));
      replace(BaseAudioContext.prototype, 'state', 'suspended');
      replace(BaseAudioContext.prototype, 'currentTime', 0);
      const gamepad = plugInGamepad();
      fakeClock();
      const game = await mount(tag, 'no-demo');
      game.focus();
      await gamepad.tap('Start');
      await pass(2);
      // The first pause lets go of the music that began before the lock was noticed.
      await gamepad.tap('Start');
      const wires = spy(AudioNode.prototype, 'connect');
      for (let press = 0; press < 6; press++) await gamepad.tap('Start');
      expect([contexts.length, wires.count]).to.eql([1, 0]);
    });

    it('falls silent in the demo, out of sight and when removed', async () => {
      fakeClock();
      const contexts = watchContexts();
      const game = await mount(tag, 'ai-speed="8" ai-skill="basic"');
      const tones = spy(OscillatorNode.prototype, 'start');
      await click(button(game, 'Watch the AI'));
      await until(() => tones.count > 0);
      const claims = () => contexts[0][Symbol.for('arcade-elements.audio.claims')];
      game.hidden = true;
      await until(() => claims() === 0);
      expect(await tonesInAWhile()).to.equal(0);
      game.hidden = false;
      await until(() => claims() === 1);
      game.demo();
      expect([claims(), await tonesInAWhile()]).to.deep.equal([0, 0]);
      game.start();
      game.remove();
      expect([claims(), await tonesInAWhile()]).to.deep.equal([0, 0]);
    });

    it('remembers mute and volume, unless the host set them', async () => {
      const game = await mount(tag);
      await click(button(game, 'Help'));
      game.shadowRoot.querySelector('input').focus();
      await press('ArrowLeft', 'ArrowLeft', 'KeyM');
      game.remove();
      expect(await mount(tag, 'hidden')).to.include({ muted: true, volume: 0.6 });
      expect(await mount(tag, 'hidden storage-key="other"')).to.include({
        muted: false,
        volume: 0.7,
      });
      const ruled = await mount(tag, 'muted="false" volume="1"');
      expect(ruled).to.include({ muted: false, volume: 1 });
      ruled.focus();
      await press('KeyM', 'KeyM');
      expect(await mount(tag, 'hidden')).to.include({ muted: true });
    });
  });
}
