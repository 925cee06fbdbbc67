import { expect, fixture } from '@open-wc/testing';
import { AudioFiles } from '../../src/audio/audio-files.js';
import { defineArcade, defineGame } from '../../src/kit.js';
import { soundsOf } from '../../src/kit/sounds.js';
import {
  between,
  CLICK,
  effect,
  peak,
  RATE,
  record,
  sharpestCorner,
  strongestNote,
  wav,
} from './audio/recording.js';
import { button, calls, click, frames, mount, replace, until } from './support/page.js';

const SQUARE = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>`;

/** `mount` waits for a picture. */
function paint(context) {
  context.fillStyle = '#fff';
  context.fillRect(0, 0, 32, 48);
}

let games = 0;
function define(options) {
  const name = `files-game-${++games}`;
  const game = defineGame({ name, rules: 1, start: () => ({}), step() {} });
  defineArcade(game, { title: 'Files', size: { width: 64, height: 48 }, draw: paint, ...options });
  return name;
}

describe("a kit game's images", () => {
  it('load before the first tick and the first picture', async () => {
    const pending = [];
    const createElement = document.createElement.bind(document);
    replace(document, 'createElement', (name) => {
      const element = createElement(name);
      const set = (address) => pending.push(() => element.setAttribute('src', address));
      return name === 'img' ? Object.defineProperty(element, 'src', { set }) : element;
    });
    const widths = [];
    const draw = (_, __, { images }) => widths.push(images.square.width);
    const game = await fixture(`<${define({ images: { square: SQUARE }, draw })} />`);
    game.start();
    await frames(6);
    expect([game.tick, widths, pending.length]).to.eql([0, [], 1]);
    pending[0]();
    await until(() => game.tick > 0);
    expect(new Set(widths)).to.eql(new Set([8]));
  });

  it('give one warning and a blank if they fail, and the game goes on', async () => {
    const [warnings, errors] = [calls(console, 'warn'), calls(window, 'reportError')];
    let drawn = 0;
    const draw = (context, _, { images }) => (
      context.drawImage(images.sky, 0, 0),
      paint(context),
      drawn++
    );
    const game = await mount(define({ images: { sky: 'data:image/png,no' }, draw }));
    await until(() => drawn > 0, 'the title screen to be painted');
    game.start();
    await until(() => game.tick > 10);
    expect([warnings.length, errors]).to.eql([1, []]);
    expect(warnings[0]).to.include('images.sky did not load from data:image/png,no');
  });
});

describe("a kit game's audio files", () => {
  it('are fetched after the first gesture, and one that fails warns once and is tried again', async () => {
    const warnings = calls(console, 'warn');
    const fetched = [];
    replace(window, 'fetch', async (address) => {
      fetched.push(address);
      return new Response(wav(440), { status: address === 'tune.wav' ? 200 : 404 });
    });
    const loops = [];
    const { start } = AudioBufferSourceNode.prototype;
    replace(AudioBufferSourceNode.prototype, 'start', function (...given) {
      if (this.loop) loops.push(this.buffer.duration.toFixed(1));
      start.apply(this, given);
    });
    const game = await mount(define({ music: 'tune.wav', sounds: { hit: 'gone.wav' } }));
    game.start();
    await until(() => game.tick > 3);
    expect(fetched).to.eql([]);
    await click(button(game, 'Pause'));
    await until(() => warnings.length > 0);
    game.restart();
    await until(() => loops.includes('0.5') && game.tick > 10);
    expect(fetched).to.eql(['gone.wav', 'tune.wav', 'gone.wav']);
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('gone.wav did not load');
  });

  async function recordFiles(options, blob, seconds, direct) {
    const files = new AudioFiles();
    await files.load('a.wav', new OfflineAudioContext(1, 1, RATE), {
      fetch: async () => new Response(blob),
    });
    return record(soundsOf(options), seconds, direct, files);
  }

  it('sound a cue through the mixer, at its volume', async () => {
    const takeAt = (volume) =>
      recordFiles({ sounds: { hit: 'a.wav' } }, wav(440), 1, (player, frame) => {
        player.volume = volume;
        if (frame === 6) player.hear([effect('cue hit')], {});
      });
    const [loud, soft] = [await takeAt(1), await takeAt(0.5)];
    expect(strongestNote(between(loud, 0.2, 0.4), 60, 84)).to.equal(69);
    expect(peak(loud)).to.be.within(-15, -1);
    expect(peak(loud) - peak(soft)).to.be.closeTo(12, 0.5);
    expect(peak(between(loud, 0.7))).to.be.below(-80);
  });

  it('loop as music, which keeps its place in a pause and does not click', async () => {
    const take = await recordFiles({ music: 'a.wav' }, wav(220, 262), 2, (player, frame) =>
      frame >= 33 && frame < 66 ? player.rest() : player.follow({}),
    );
    const noteAt = (time) => strongestNote(between(take, time, time + 0.2), 50, 70);
    expect([0.2, 1.25, 1.7].map(noteAt)).to.eql([57, 60, 57]);
    expect(peak(between(take, 0.85, 1.05))).to.be.below(-80);
    expect(sharpestCorner(take)).to.be.below(CLICK);
  });
});
