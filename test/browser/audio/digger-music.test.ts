import { expect } from '@open-wc/testing';
import { diggerSounds } from '../../../src/games/digger/sounds.js';
import { between, effect, peak, record, strongestNote } from './recording.js';

/** The note heard at each of these sixteenths, as MIDI numbers. */
function notesAt(take, sixteenth, onsets, lowest, highest) {
  return onsets.map((onset) => {
    const start = 0.015 + onset * sixteenth;
    return strongestNote(between(take, start, start + sixteenth * 0.9), lowest, highest);
  });
}

const recordTune = (state, seconds) =>
  record(diggerSounds, seconds, (player) => player.follow(state));

describe("Digger's music", () => {
  it('gallops through William Tell in bonus mode', async () => {
    const take = await recordTune({ phase: 'playing', bonusTicks: 600 }, 3.4);
    const [G, B, C, D, E] = [67, 71, 72, 74, 76];
    const onsets = [0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 14, 16, 17, 18, 20, 21, 22, 24, 25, 26, 28, 30];
    const melody = [G, G, G, G, G, G, G, G, C, D, E, G, G, G, G, G, C, E, E, D, B, G];
    expect(notesAt(take, 0.098, onsets, 62, 86)).to.deep.equal(melody);
  });

  it('beeps over the tune when bonus mode is about to end, and not before', async () => {
    const G6 = 91;
    const topNote = async (bonusTicks) =>
      notesAt(await recordTune({ phase: 'playing', bonusTicks }, 0.3), 0.098, [0], 80, 96)[0];
    expect(await topNote(100)).to.equal(G6);
    expect(await topNote(600)).not.to.equal(G6);
  });

  it('plays the Funeral March once for a death', async () => {
    const take = await recordTune({ phase: 'dying' }, 5);
    const [A, Bb, C, Db] = [57, 58, 60, 61];
    const onsets = [0, 4, 7, 8, 12, 15, 16, 19, 20, 23, 24].map((onset) => onset + 3);
    const melody = [Bb, Bb, Bb, Bb, Db, C, C, Bb, Bb, A, Bb];
    expect(notesAt(take, 0.112, onsets, 52, 76)).to.deep.equal(melody);
    expect(peak(between(take, 4))).to.be.below(-80);
  });

  it('climbs a major scale over a streak of emeralds', async () => {
    const take = await record(diggerSounds, 3, (player, frame) => {
      if (frame % 20 === 0) player.hear([effect('emerald', { placeInStreak: frame / 20 }, 7)], {});
    });
    const notes = [0, 1, 2, 3, 4, 5, 6, 7].map((place) =>
      strongestNote(between(take, place / 3, place / 3 + 0.2), 70, 100),
    );
    expect(notes).to.deep.equal([84, 86, 88, 89, 91, 93, 95, 96]);
  });
});
