import { expect } from '@open-wc/testing';
import '../../../src/index.js';
import { fakeClock, pass } from '../support/clock.js';
import {
  button,
  calls,
  find,
  frames,
  listen,
  mount,
  press,
  textOf,
  until,
} from '../support/page.js';

const TAG = 'digger-game';

describe('attributes', () => {
  it('have their documented defaults', async () => {
    expect(await mount(TAG)).to.include({
      seed: '',
      pace: 'standard',
      startStage: 1,
      ai: false,
      aiSpeed: 1,
      aiSkill: 'expert',
      overlay: false,
      muted: false,
      volume: 0.7,
      touch: 'auto',
      noDemo: false,
      noAi: false,
      noToolbar: false,
      noPointer: false,
      storageKey: '',
      noStorage: false,
      pilot: null,
    });
  });

  it('are read as HTML reads its own', async () => {
    const game = await mount(
      TAG,
      'pace=" Relaxed " ai-speed="99" start-stage=" 4.7" volume="-1" muted="muted"',
    );
    expect(game).to.include({
      pace: 'relaxed',
      aiSpeed: 16,
      startStage: 4,
      stage: 4,
      volume: 0,
      muted: true,
    });
  });

  it('allow for what frameworks write', async () => {
    const game = await mount(TAG, 'overlay="false" aispeed="2" noDemo');
    expect(game).to.include({ overlay: false, aiSpeed: 2, noDemo: true });
    Object.assign(game, { aiSpeed: '4', noDemo: undefined, overlay: '', seed: 42, pace: null });
    expect(game).to.include({
      aiSpeed: 4,
      noDemo: false,
      overlay: true,
      seed: '42',
      pace: 'standard',
    });
  });

  it('fall back with one warning that names the attribute, the value and what is allowed', async () => {
    const warnings = calls(console, 'warn');
    const game = await mount(TAG, 'ai-skill="genius"');
    expect(game.aiSkill).to.equal('expert');
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.match(/digger-game.*ai-skill.*"genius".*expert, basic/);
  });

  it('go back to the default when removed', async () => {
    const game = await mount(TAG, 'volume="0.2" no-toolbar');
    expect(find(game, '[part=toolbar]')).to.be.null;
    game.removeAttribute('volume');
    game.removeAttribute('no-toolbar');
    await game.updateComplete;
    expect(game.volume).to.equal(0.7);
    expect(find(game, '[part=toolbar]')).to.exist;
  });

  it("for the next run restart an AI's run once, however many change", async () => {
    const game = await mount(TAG, 'ai seed="a"');
    await until(() => game.phase === 'playing');
    const log = listen(game);
    Object.assign(game, { seed: 'b', pace: 'relaxed', startStage: 3 });
    await game.updateComplete;
    expect(log).to.have.length(1);
    expect(log[0]).to.include({ type: 'gamestart', seed: 'b', pace: 'relaxed', stage: 3 });
  });

  it('offer the pace on the title screen unless the host set it', async () => {
    const game = await mount(TAG);
    const log = listen(game);
    game.focus();
    // Up goes round to Medals, and then to the pace.
    await press('ArrowUp', 'ArrowUp', 'Enter');
    expect(log[0]).to.include({
      type: 'settingchange',
      name: 'pace',
      value: 'relaxed',
      pace: 'relaxed',
    });
    game.pace = 'relaxed';
    await game.updateComplete;
    expect(button(game, 'Standard')).to.be.undefined;
  });

  it('leave the player no way to the AI with no-ai', async () => {
    const game = await mount(TAG, 'no-ai');
    expect(textOf(game)).not.to.include('AI');
    game.demo();
    expect(game.phase).to.equal('title');
    game.start();
    await press('KeyI');
    expect(game.ai).to.be.false;
    expect(button(game, 'AI plays')).to.be.undefined;
  });

  it("end the player's AI when no-ai comes on, but not the host's", async () => {
    const game = await mount(TAG, 'ai="false"');
    button(game, 'Watch the AI').click();
    game.noAi = true;
    expect(game).to.include({ ai: false, phase: 'title' });

    game.noAi = false;
    game.start();
    await press('KeyI');
    game.noAi = true;
    expect(game).to.include({ ai: false, phase: 'paused' });

    Object.assign(game, { noAi: false, ai: true });
    game.noAi = true;
    expect(game).to.include({ ai: true, phase: 'playing' });
  });

  it('pause a run that the host takes from the AI, unless the game gets the focus', async () => {
    fakeClock();
    const game = await mount(TAG, 'ai');
    await until(() => game.phase === 'playing');
    game.ai = false;
    await game.updateComplete;
    expect(game.phase).to.equal('paused');
    game.ai = true;
    game.ai = false;
    game.focus();
    await frames();
    await pass(1);
    expect(game.phase).to.equal('playing');
  });
});

describe('the restart key', () => {
  it("asks before it discards a person's progress", async () => {
    const game = await mount(TAG, 'seed="abc"');
    game.start();
    const log = listen(game);
    await press('ArrowLeft');
    await until(() => !find(game, '.banner'));
    await press('KeyR');
    expect(textOf(game)).to.include('End this game and start again?');
    await press('Escape');
    expect(game.phase).to.equal('playing');
    expect(log.of('gamestart')).to.be.empty;
    await press('KeyR', 'ArrowRight', 'Enter');
    expect(log.of('gamestart')).to.have.length(1);
  });

  it('is not confirmed by a player who is still tapping the action key', async () => {
    fakeClock();
    const game = await mount(TAG);
    game.start();
    await press('Space');
    await frames();
    await press('KeyR', 'Space');
    expect(textOf(game)).to.include('End this game and start again?');
  });
});
