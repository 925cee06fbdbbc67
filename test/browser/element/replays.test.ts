import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { justDig } from '../../../src/headless.js';
import '../../../src/index.js';
import { GAMES } from '../support/games.js';
import {
  afterTest,
  button,
  calls,
  centre,
  click,
  condition,
  find,
  frames,
  hold,
  listen,
  mount,
  press,
  replace,
  tap,
  textOf,
  playUntil,
  until,
} from '../support/page.js';

function runOf(headless, ticks, options = {}) {
  const [run, pilot] = [
    headless.start({ seed: 'rival', ...options }),
    headless.pilot({ skill: 'basic' }),
  ];
  while (run.tick < ticks) run.step(pilot.act(run));
  return run;
}

const RIVAL = runOf(justDig, 1500);
const REPLAY = RIVAL.exportReplay();

function openLink(replay) {
  afterTest(() => history.replaceState(null, '', location.pathname + location.search));
  location.hash = `arcade=${replay}`;
}

for (const { tag, headless, move } of GAMES) {
  describe(`the replays of <${tag}>`, () => {
    it('verify in Node, after keys, a finger, a pause and a pilot', async () => {
      const game = await mount(tag, 'touch="on" ai-speed="16" ai-skill="basic" start-lives="9"');
      const log = listen(game);
      game.start();
      const release = await hold('ArrowDown');
      await until(() => game.tick > 20);
      await release();
      await press('KeyP', 'KeyP', 'Space');
      await tap(find(game, `[data-action=${move}]`));
      game.ai = true;
      await playUntil(() => game.score > 0 && game.player === 'ai');
      game.end();
      const [{ replay, score, tick, seed }] = log.of('gameover');
      expect(game.exportReplay()).to.equal(replay);
      const verified = await condition('verify', { tag, replay });
      expect(verified).to.include({ score, ticks: tick, seed, player: 'ai', reason: 'ended' });
    });

    it('show the very board that was played, after a seek forward or back', async () => {
      const replay = runOf(headless, 1400).exportReplay();
      const game = await mount(tag, `replay="${replay}"`);
      expect(game.matches(':state(replay):state(playing)')).to.be.true;
      game.pause();
      for (const tick of [1300, 601]) {
        game.seek(tick);
        const run = runOf(headless, tick);
        expect([game.tick, game.score, game.observe()]).to.deep.equal([
          tick,
          run.score,
          run.observe(),
        ]);
      }
    });
  });
}

describe("a replay's player", () => {
  it('works by keys, with no card over the board', async () => {
    const game = await mount('just-dig', `replay="${REPLAY}"`);
    game.focus();
    await press('Space');
    game.seek(700);
    await press('ArrowRight', 'ArrowRight', 'ArrowLeft', 'ArrowDown');
    expect([game.phase, game.tick]).to.deep.equal(['paused', 701]);
    expect(textOf(game)).to.include('tick 701').and.include('0.5×');
    expect(Boolean(find(game, '.screen, .headline'))).to.be.false;
    expect(game.shadowRoot.querySelectorAll('.timeline .stage')).to.have.length(RIVAL.stage - 1);
    await expect(game).to.be.accessible();
  });

  it('seeks by a drag, and lights the buttons held', async () => {
    const run = justDig.start({ seed: 'held' });
    while (run.tick < 200) run.step(run.tick < 150 ? 0 : 4 | 16);
    const game = await mount('just-dig', `replay="${run.exportReplay()}" touch="on"`);
    await tap(button(game, 'Pause'));
    await until(() => game.phase === 'paused');
    const slider = find(game, 'input');
    const { x, y } = centre(slider);
    await sendMouse({ type: 'move', position: [x, y] });
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'move', position: [x + Math.round(slider.offsetWidth * 0.35), y] });
    await sendMouse({ type: 'up' });
    expect(game.tick).to.be.within(160, 185);
    const lit = [...game.shadowRoot.querySelectorAll('.held .on')].map(
      ({ classList }) => classList[0],
    );
    expect(lit).to.deep.equal(['left', 'action']);
  });

  it('opens from the game-over card, and leaves the page and its form as they were', async () => {
    const game = await mount('just-dig', '', '<input slot="gameover" value="Ada">');
    game.start();
    await until(() => game.tick > 30);
    game.end();
    const [log, { tick }] = [listen(game), game];
    await game.updateComplete;
    await click(button(game, 'Watch replay'));
    await until(() => find(game, '.player') && button(game, 'Play'));
    await press('Escape');
    expect([log.length, game.phase, game.tick]).to.deep.equal([0, 'over', tick]);
    expect([game.firstChild.value, game.firstChild.getClientRects().length]).to.deep.equal([
      'Ada',
      1,
    ]);
  });

  it('says on the board what is wrong with a bad text', async () => {
    const warnings = calls(console, 'warn');
    const game = await mount('digger-game', `replay="${REPLAY}"`);
    expect(textOf(game)).to.include('This replay is for another game.');
    expect(warnings).to.have.length(1);
  });
});

describe('a race', () => {
  it('hands the ghost to the view, shows the lead, and says who won', async () => {
    const ghosts = [];
    // Before the game is shown, since a run keeps the title screen's view.
    replace(document.createElement('just-dig').machine.model.gameModule, 'createRenderer', () => ({
      react() {},
      draw(context, { ghost }) {
        // Mounting waits for a picture.
        context.fillStyle = 'white';
        context.fillRect(0, 0, 100, 100);
        ghosts.push(ghost?.state.tick);
      },
    }));
    const game = await mount('just-dig', `ghost="${REPLAY}" seed="own" ai-speed="16"`);
    game.pilot = () => ({ act: (run) => (run.tick === 300 && game.pause(), 0) });
    game.ai = true;
    await until(() => game.phase === 'paused' && ghosts.at(-1) === 301);
    expect(find(game, '.lead b').textContent).to.equal(`${game.score - runOf(justDig, 301).score}`);
    game.end();
    await game.updateComplete;
    expect(textOf(game)).to.include(
      `The ghost wins by ${(RIVAL.score - game.score).toLocaleString()}`,
    );
  });

  it('is one press away on a page opened by a link, for its own game with share alone', async () => {
    openLink(REPLAY);
    for (const [tag, attributes] of [
      ['just-dig', ''],
      ['digger-game', 'share'],
    ]) {
      const other = await mount(tag, attributes);
      expect(textOf(other)).not.to.match(/Score to beat|This replay/);
      other.remove();
    }
    const game = await mount('just-dig', 'share');
    const log = listen(game);
    expect(textOf(game)).to.include(`Score to beat ${RIVAL.score.toLocaleString()}`);
    game.focus();
    await press('Enter');
    expect(log[0]).to.include({ type: 'gamestart', seed: 'rival', player: 'human' });
  });
});

describe('sharing', () => {
  const refuse = (name) => () => Promise.reject(new DOMException('No', name));

  async function shareWith(share, writeText, attribute = 'share') {
    replace(navigator, 'share', share);
    replace(navigator.clipboard, 'writeText', writeText);
    const game = await mount('just-dig', attribute);
    game.start();
    game.end();
    await game.updateComplete;
    await click(button(game, 'Share'));
    await frames();
    return game;
  }

  it("uses the system's sheet, with the page's address less its query", async () => {
    const sent = [];
    const game = await shareWith(async ({ url }) => sent.push(url), refuse('NotAllowedError'));
    expect(sent).to.deep.equal([
      `${location.origin}${location.pathname}#arcade=${game.exportReplay()}`,
    ]);
    expect(location.hash).to.equal('');
  });

  it('falls back to the clipboard, but not when the player has closed the sheet', async () => {
    const copied = [];
    const copy = async (text) => copied.push(text);
    (await shareWith(refuse('AbortError'), copy)).remove();
    const game = await shareWith(undefined, copy, 'share="https://example.com/p?a=1#old"');
    expect(copied).to.deep.equal([
      `0 in JustDig. Can you beat it? https://example.com/p?a=1#arcade=${game.exportReplay()}`,
    ]);
    expect(textOf(game)).to.include('Link copied');
  });

  it('shows the link when both refuse', async () => {
    const game = await shareWith(refuse('NotAllowedError'), refuse('NotAllowedError'));
    expect(justDig.verify(find(game, '.share-dialog input[readonly]').value).reason).to.equal(
      'ended',
    );
  });

  it('opens a replay from a file', async () => {
    replace(HTMLInputElement.prototype, 'click', function () {
      const chosen = new DataTransfer();
      chosen.items.add(new File([`${REPLAY}\r\n`], 'replay.txt'));
      this.files = chosen.files;
      this.dispatchEvent(new Event('change'));
    });
    const game = await mount('just-dig', 'share');
    for (const name of ['More', 'Open replay']) await click(button(game, name));
    await until(() => button(game, 'Race'));
  });
});

it("Deep Miner's save carries its inputs through a purchase, so that its load is not imported", async () => {
  const game = await mount('deep-miner', 'no-storage ai-speed="16" seed="shop"');
  game.ai = true;
  await until(() => Object.values(game.observe().upgrades).includes(2));
  game.ai = false;
  const [saved, { tick }, log] = [game.save(), game, listen(game)];
  game.load(saved);
  expect(await condition('verify', { tag: 'deep-miner', replay: game.exportReplay() })).to.include({
    ticks: tick,
  });
  game.load(JSON.stringify({ ...JSON.parse(saved), score: 99_999 }));
  expect(log.of('gamestart').map(({ imported }) => imported)).to.deep.equal([false, true]);
  expect([game.score, game.exportReplay()]).to.deep.equal([99_999, null]);
});
