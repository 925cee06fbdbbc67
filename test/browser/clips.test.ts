/** Save clip and `exportClip`. What is in the file is tested in test/clips, with ffprobe. */
import { expect, fixture } from '@open-wc/testing';
import { exportClip } from '../../src/clips.js';
import { digger } from '../../src/headless.js';
import '../../src/index.js';
import { GAMES } from './support/games.js';
import {
  button,
  calls,
  click,
  find,
  frames,
  mount,
  press,
  replace,
  served,
  spy,
  textOf,
  until,
  viewport,
} from './support/page.js';

function replayOf(game, ticks) {
  const [run, pilot] = [game.start({ seed: 'clip' }), game.pilot({ skill: 'basic' })];
  while (run.tick < ticks) run.step(pilot.act(run));
  return run.exportReplay();
}

const REPLAY = replayOf(digger, 6000);
const faultOf = (promise) =>
  promise.then(
    () => expect.fail('It was not refused.'),
    (error) => error,
  );
const slider = (game, name) => find(game, `[aria-label="${name}"]`);
const endsOf = (game) =>
  ['Start of the clip', 'End of the clip'].map((name) => slider(game, name).valueAsNumber);

async function slide(game, name, value) {
  Object.assign(slider(game, name), { value }).dispatchEvent(new Event('input'));
  await game.updateComplete;
}

async function trimming(attributes = '') {
  const game = await mount('digger-game', `replay="${REPLAY}" ${attributes}`);
  await until(() => button(game, 'Save clip'));
  button(game, 'Save clip').click();
  await until(() => slider(game, 'Start of the clip')?.disabled === false);
  return game;
}

function downloads() {
  const names = [];
  replace(HTMLAnchorElement.prototype, 'click', function () {
    names.push(this.download);
  });
  return names;
}

describe('exportClip', () => {
  for (const { tag } of GAMES) {
    it(`makes a video of the last run of <${tag}>, and leaves the game as it is`, async () => {
      const game = await mount(tag);
      game.start();
      await until(() => game.tick > 12);
      game.end();
      const [shares, before] = [[], game.observe()];
      const clip = await exportClip(game, {
        from: 0,
        to: 12,
        onProgress: (share) => shares.push(share),
      });
      const video = Object.assign(document.createElement('video'), {
        src: URL.createObjectURL(clip),
      });
      await until(() => video.videoWidth > 0);
      expect(video.duration).to.be.closeTo(0.2, 0.05);
      expect(shares).to.eql(shares.toSorted()).and.to.include.members([0, 1]);
      expect([game.phase, game.observe()]).to.eql(['over', before]);
    });
  }

  it('stops when it is aborted, and frees its encoder', async () => {
    const game = await mount('digger-game', `replay="${REPLAY}"`);
    const [work, closed] = [new AbortController(), spy(VideoEncoder.prototype, 'close')];
    const onProgress = (share) => share > 0.1 && work.abort();
    const error = await faultOf(
      exportClip(game, { from: 0, to: 120, onProgress, signal: work.signal }),
    );
    expect([error.name, closed.count]).to.eql(['AbortError', 1]);
  });

  it('names what is wrong with a call', async () => {
    const game = await mount('digger-game');
    expect((await faultOf(exportClip(document.body))).message).to.include('give it a game');
    expect((await faultOf(exportClip(game))).message).to.include('no replay and no run');
    game.replay = REPLAY;
    expect((await faultOf(exportClip(game, { from: 0, to: 4000 }))).message).to.include(
      '60 seconds',
    );
  });
});

describe('Save clip', () => {
  it('suggests ten seconds, and shows on the board whichever end is moved', async () => {
    const game = await trimming();
    const [from, to] = endsOf(game);
    expect([to - from, game.tick, game.phase]).to.eql([600, from, 'paused']);
    slider(game, 'End of the clip').focus();
    await press('ArrowRight');
    expect([endsOf(game), game.tick]).to.eql([[from, to + 30], to + 30]);
    await slide(game, 'Timeline', 5000);
    expect(endsOf(game)).to.eql([5000, 5630]);
    await slide(game, 'Start of the clip', 5570);
    button(game, 'Play the clip').click();
    await until(() => game.phase === 'paused' && game.tick === 5630);
    await expect(game).to.be.accessible();
  });

  it('can be cancelled, says when it has failed, and then works at the next press', async () => {
    const [game, names] = [await trimming(), downloads()];
    await click(button(game, 'Save clip'));
    await until(() => find(game, 'progress'));
    button(game, 'Cancel').click();
    await until(() => !find(game, 'progress'));

    await slide(game, 'Timeline', 120);
    await slide(game, 'End of the clip', 180);
    const warnings = calls(console, 'warn');
    const { encode } = VideoEncoder.prototype;
    replace(VideoEncoder.prototype, 'encode', () => expect.fail('The encoder has broken.'));
    button(game, 'Save clip').click();
    await until(() => textOf(game).includes('could not be made'));
    expect([warnings.length, names]).to.eql([1, []]);

    VideoEncoder.prototype.encode = encode;
    for (let i = 0; i < 2; i++) button(game, 'Save clip').click();
    await until(() => textOf(game).includes('The clip is ready'));
    expect(names).to.eql(['digger-game-2s.mp4']);
  });

  it('closes with its replay', async () => {
    const game = await trimming();
    game.replay = replayOf(digger, 100);
    await until(() => !find(game, '.clip') && button(game, 'Save clip'));
  });

  it('fits a narrow phone', async () => {
    await viewport(320, 568);
    const game = await trimming('share touch="on"');
    const frame = game.getBoundingClientRect();
    for (const part of game.shadowRoot.querySelectorAll('.clip :is(button, input)')) {
      const { left, right, width } = part.getBoundingClientRect();
      expect(left >= frame.left && right <= frame.right && width >= 44, part.outerHTML).to.equal(
        true,
      );
    }
  });

  it('reaches a game in a shadow root', async () => {
    const root = (await fixture('<div></div>')).attachShadow({ mode: 'closed' });
    root.innerHTML = `<digger-game replay="${REPLAY}"></digger-game>`;
    await until(() => button(root.firstChild, 'Save clip'));
  });

  async function loadedLate(preparation = '') {
    const view = await served(
      `<script>${preparation}</script><script src="/dist/cdn/digger-game.js"></script><digger-game></digger-game>`,
      {},
    );
    const game = view.document.querySelector('digger-game');
    game.replay = REPLAY;
    game.pause();
    await until(() => find(game, '.player'));
    expect(button(game, 'Save clip')).not.to.exist;
    return { game, clips: await view.eval(`import('/dist/cdn/clips.js')`) };
  }

  it('comes to a replay that was open before the script loaded', async () => {
    const { game } = await loadedLate();
    await until(() => button(game, 'Save clip'));
  });

  it('is not offered where nothing can be encoded', async () => {
    const { game, clips } = await loadedLate('delete window.VideoEncoder');
    expect((await faultOf(clips.exportClip(game))).name).to.equal('NotSupportedError');
    await frames();
    expect(button(game, 'Save clip')).not.to.exist;
  });
});
