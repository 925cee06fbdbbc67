import { expect } from '@open-wc/testing';
import { StallDetector } from '../../../src/audio/stall-detector.js';
import { SoundPlayer } from '../../../src/audio/sound-player.js';
import '../../../src/index.js';
import { GAMES } from '../support/games.js';
import {
  button,
  calls,
  click,
  find,
  frames,
  listen,
  mount,
  press,
  replace,
  textOf,
  until,
  viewport,
} from '../support/page.js';

const SAVE_KEY = 'arcade-elements::deep-miner:save';
const SAMPLE = await (await fetch('/test/fixtures/deep-miner-v1.save')).text();

for (const { tag } of GAMES) {
  it(`<${tag}> shows a round's clock on a small phone, sounds its end, and says that time is up`, async () => {
    await viewport(320, 568);
    // Cues are dropped while the audio clock stands still, as it may with no sound card.
    replace(StallDetector.prototype, 'hasStopped', () => false);
    const game = await mount(tag, 'seed="round" time-limit="11" touch="on" ai-skill="basic"');
    const [log, cues] = [listen(game), calls(SoundPlayer.prototype, 'cue')];
    expect(find(game, '[role=timer] b').textContent).to.equal('0:11');
    game.aiSpeed = 8;
    await click(button(game, 'Watch the AI'));
    await until(() => find(game, '.urgent') && find(game, '.countdown'));
    const hud = find(game, '[part=hud]');
    expect(hud.scrollWidth).to.equal(hud.clientWidth);
    await until(() => game.phase === 'over');
    game.pause();
    await game.updateComplete;
    expect(game.tick).to.equal(660);
    expect(log.of('gameover')[0]).to.include({ reason: 'time', timeLimit: 11, startLives: 3 });
    expect(cues.filter((cue) => cue === 'countdown')).to.have.length(10);
    expect(find(game, '.over .heading').textContent).to.include('Time is up');
  });
}

describe('a round', () => {
  it('reads its attributes as the others are read', async () => {
    const warnings = calls(console, 'warn');
    const game = await mount('just-dig', 'time-limit="5" startlives=" 12"');
    expect(game).to.include({ timeLimit: 10, startLives: 9, lives: 9, tick: 0 });
    Object.assign(game, { timeLimit: 'soon', startLives: undefined });
    await game.updateComplete;
    expect(game).to.include({ timeLimit: null, startLives: 3, lives: 3 });
    expect([warnings.length, find(game, '[role=timer]')]).to.deep.equal([1, null]);
  });

  it('of Deep Miner offers no Continue, and leaves the stored save alone', async () => {
    localStorage.setItem(SAVE_KEY, SAMPLE);
    const game = await mount('deep-miner', 'time-limit="60" start-lives="5"');
    expect(button(game, 'Continue')).to.be.undefined;
    await click(button(game, 'Play'));
    await press('ArrowLeft');
    await until(() => game.tick > 0);
    game.pause();
    await frames();
    expect(textOf(game)).not.to.include('Save over');
    const saved = game.save();
    game.end();

    Object.assign(game, { timeLimit: null, startLives: null });
    const log = listen(game);
    game.load(saved);
    game.end();
    expect(log[0]).to.include({ type: 'gamestart', timeLimit: 60, startLives: 5, lives: 5 });
    expect(localStorage.getItem(SAVE_KEY)).to.equal(SAMPLE);
  });
});
