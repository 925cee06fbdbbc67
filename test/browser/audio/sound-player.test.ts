import { expect } from '@open-wc/testing';
import { tune } from '../../../src/audio/notation.js';
import {
  between,
  CLICK,
  effect,
  loudness,
  peak,
  record,
  sharpestCorner,
  strongestNote,
} from './recording.js';

const SILENT = -80;
const SINE = { wave: 'sine', gain: 0.2, hold: 0.9 };
const beep = (pitch, length = 0.4) => [{ ...SINE, pitch, length }];
const SCALE = tune(0.25, [SINE, 'A3 B3 C4 D4']);
const HUM = { drones: [{ ...SINE, pitch: 220 }], level: () => 1 };

const noteAt = (take, time) => strongestNote(between(take, time, time + 0.12), 50, 90);
/** A director that plays each list of events on the frame that it is keyed by. */
const script = (frames) => (player, frame) => player.hear(frames[frame] ?? [], {});

describe('cues', () => {
  it('take turns with their variants, or go by the effect', async () => {
    const variants = [beep(220, 0.2), beep(440, 0.2)];
    const cues = { turn: { variants }, pick: { variants, variant: ({ size }) => size } };
    const events = { 0: [effect('turn')], 15: [effect('turn')], 30: [effect('pick', { size: 7 })] };
    const take = await record({ cues }, 0.8, script(events));
    expect([0.05, 0.3, 0.55].map((time) => noteAt(take, time))).to.deep.equal([57, 69, 69]);
  });

  it('sound from the side where they happen', async () => {
    const sounds = { cues: { beep: { variants: [beep(440)] } }, pan: (x) => x };
    const [left, right] = await record(sounds, 0.5, script({ 0: [effect('beep', {}, -5)] }));
    expect(loudness([left]) - loudness([right])).to.be.within(6, 12);
  });

  it('do not pile up, within a tick or over many', async () => {
    const sounds = { cues: { beep: { variants: [beep(100, 1)], voices: 1 } } };
    const one = await record(sounds, 1, script({ 0: [effect('beep')] }));
    const many = await record(sounds, 1, (player) =>
      player.hear(Array(16).fill(effect('beep')), {}),
    );
    expect(peak(many)).to.be.below(peak(one) + 3);
    expect(sharpestCorner(many)).to.be.below(CLICK);
  });

  it('give way to a higher rank, never to a lower', async () => {
    const cues = {
      low: { variants: [beep(220, 1)], bus: 'stingers', gain: 2 },
      high: { variants: [beep(440, 1)], bus: 'stingers', rank: 1 },
    };
    const events = { 0: [effect('low')], 15: [effect('high')], 30: [effect('low')] };
    const take = await record({ cues }, 0.8, script(events));
    expect([0.05, 0.35, 0.6].map((time) => noteAt(take, time))).to.deep.equal([57, 69, 69]);
  });

  it("let a game's table replace an interface cue", async () => {
    const sounds = { cues: { select: { variants: [beep(220)] } } };
    const take = await record(sounds, 0.3, (player, frame) => frame || player.cue('select'));
    expect(noteAt(take, 0.02)).to.equal(57);
  });

  it('dip the background when they duck, and let it back', async () => {
    const cues = { hit: { variants: [beep(440)], gain: 0, ducks: true } };
    const take = await record({ cues, loops: [{ ...HUM, ambient: true }] }, 2, (player, frame) => {
      player.follow({});
      if (frame === 30) player.hear([effect('hit')], {});
    });
    const [before, during, after] = [0.3, 0.7, 1.7].map((at) => peak(between(take, at, at + 0.1)));
    expect(during).to.be.below(before - 8);
    expect(after).to.be.closeTo(before, 0.5);
  });
});

describe('tunes and loops', () => {
  it('repeat in time', async () => {
    const take = await record({ cues: {}, ambience: () => SCALE }, 1.6, (player) =>
      player.follow({}),
    );
    const notes = [0, 1, 2, 3, 4, 5].map((step) => noteAt(take, step / 4 + 0.05));
    expect(notes).to.deep.equal([57, 59, 60, 62, 57, 59]);
  });

  it('fade at a rest, and take up where they left off', async () => {
    const take = await record({ cues: {}, tune: () => SCALE }, 1.5, (player, frame) => {
      if (frame === 27) player.rest();
      else if (frame < 27 || frame >= 60) player.follow({});
    });
    expect(peak(between(take, 0.7, 1))).to.be.below(SILENT);
    expect(noteAt(take, 1.1)).to.equal(60);
    expect(sharpestCorner(take)).to.be.below(CLICK);
  });

  it('drop the notes that a stall made them miss', async () => {
    const take = await record({ cues: {}, tune: () => SCALE }, 2.5, (player, frame) => {
      if (frame === 0 || frame > 100) player.follow({});
    });
    expect(peak(between(take, 1.6))).to.be.closeTo(peak(between(take, 0, 0.25)), 1);
    expect(noteAt(take, 2.05)).to.equal(57);
  });

  it("track the state's level and bend", async () => {
    const engine = { ...HUM, level: ({ on }) => Number(on), bend: ({ revs }) => revs };
    const take = await record({ cues: {}, loops: [engine] }, 1.5, (player, frame) =>
      player.follow({ on: frame < 60, revs: frame < 30 ? 0 : 12 }),
    );
    expect([noteAt(take, 0.3), noteAt(take, 0.8)]).to.deep.equal([57, 69]);
    expect(peak(between(take, 1.3))).to.be.below(SILENT);
    expect(sharpestCorner(take)).to.be.below(CLICK);
  });
});

describe('a sound player', () => {
  it('changes volume without a click, down to silence', async () => {
    const take = await record({ cues: {}, loops: [HUM] }, 1.2, (player, frame) => {
      player.follow({});
      player.volume = frame < 30 ? 1 : frame < 50 ? 0.5 : 0;
    });
    expect(peak(between(take, 0.4, 0.5)) - peak(between(take, 0.6, 0.8))).to.be.closeTo(12, 0.5);
    expect(peak(between(take, 0.95))).to.be.below(SILENT);
    expect(sharpestCorner(take)).to.be.below(CLICK);
  });

  it('is silent at once when disposed, for good, with every node disconnected', async () => {
    const { connect, disconnect } = AudioNode.prototype;
    const connected = new Set();
    AudioNode.prototype.connect = function (target) {
      connected.add(this);
      return connect.call(this, target);
    };
    AudioNode.prototype.disconnect = function () {
      connected.delete(this);
      disconnect.call(this);
    };
    const late = { wave: 'noise', pitch: 900, at: 4, length: 1, cutoff: 2000, vibrato: [5, 1] };
    const cues = { long: { variants: [[...beep(110, 5), late]] } };
    try {
      const take = await record({ cues, tune: () => SCALE, loops: [HUM] }, 1.5, (player, frame) => {
        if (frame === 30) {
          expect(connected.size).to.be.above(20);
          player.dispose();
        }
        player.volume = 1;
        player.follow({});
        player.hear([effect('long')], {});
      });
      expect(peak(between(take, 0.55))).to.be.below(SILENT);
      expect(sharpestCorner(take)).to.be.below(CLICK);
      expect(connected.size).to.equal(0);
    } finally {
      Object.assign(AudioNode.prototype, { connect, disconnect });
    }
  });
});
