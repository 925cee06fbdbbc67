import { expect } from '@open-wc/testing';
import { AudioFiles } from '../../../src/audio/audio-files.js';
import { diggerSounds } from '../../../src/games/digger/sounds.js';
import { diggerSim } from '../../../src/games/digger/sim/index.js';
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
} from './recording.js';

const state = diggerSim.start({ seed: 'a', pace: 'standard', startStage: 1 });
const EMERALD = [
  { type: 'score', points: 25 },
  effect('emerald', { points: 25, placeInStreak: 0 }, 7),
];

async function take(hostAudio, direct) {
  const files = new AudioFiles();
  const page = { fetch: async () => new Response(wav(220)) };
  await files.load('low.wav', new OfflineAudioContext(1, 1, RATE), page);
  return record(
    diggerSounds,
    0.6,
    (player, frame) => direct(Object.assign(player, { hostAudio }), frame),
    files,
  );
}
const noteOf = (taken) => strongestNote(between(taken, 0.15, 0.3), 50, 100);

describe("a host's audio files", () => {
  const score = (player, frame) => frame === 6 && player.hear(EMERALD, state);

  it("take the place of a game's own sound, which stays while a file is missing", async () => {
    const own = await take(undefined, score);
    const hosts = await take({ sounds: { score: 'low.wav' } }, score);
    const missing = await take({ sounds: { score: 'gone.wav' } }, score);
    expect([noteOf(hosts), noteOf(missing)]).to.eql([57, noteOf(own)]);
    expect(noteOf(own)).to.not.equal(57);
    expect(peak(hosts)).to.be.within(-20, -1);
  });

  it('sound the start, and the end of a run that sets a record', async () => {
    const start = await take(
      { sounds: { start: 'low.wav' } },
      (player, frame) => frame === 6 && player.cue('start'),
    );
    const end = await take({ sounds: { gameover: 'low.wav' } }, (player, frame) => {
      if (frame !== 6) return;
      player.hear([{ type: 'gameover' }], state);
      player.cue('record');
    });
    expect([noteOf(start), noteOf(end)]).to.eql([57, 57]);
  });

  it("replace the game's tunes", async () => {
    const playing = { ...state, phase: 'playing' };
    const music = await take({ sounds: {}, music: 'low.wav' }, (player) => player.follow(playing));
    expect(noteOf(music)).to.equal(57);
    // A lone sine wave has no corner, where a tune's pulse waves have many.
    expect(sharpestCorner(music)).to.be.below(CLICK);
  });
});
