import { tune, type Instrument } from '../../audio/notation.js';
import type { Tune } from '../../audio/sounds.js';

export const MARIMBA: Instrument = { wave: 'sine', gain: 0.17, length: 0.34 };
/** The knock of the mallet on the same note, which makes a sine sound like wood. */
export const MALLET: Instrument = { wave: 'square', gain: 0.045, length: 0.06, cutoff: 3200 };
export const ICICLE: Instrument = { wave: 'triangle', gain: 0.15, length: 0.5, vibrato: [7, 0.1] };
const BASS: Instrument = { wave: 'triangle', gain: 0.17, length: 0.34, hold: 0.25 };
const LOW_LOG: Instrument = { wave: 'sine', gain: 0.17, pitch: 175, slideTo: 110, length: 0.14 };
const HIGH_LOG: Instrument = {
  wave: 'triangle',
  gain: 0.1,
  pitch: 390,
  slideTo: 300,
  length: 0.07,
};
const SHAKER: Instrument = { wave: 'noise', gain: 0.03, pitch: 6500, length: 0.045 };

/** Four steps to a hop, so that steady hopping keeps time. */
const STEP = 1 / 6;

/** A bar of bass under each chord, three steps, three and two. */
const UNDER = {
  F: 'F2 . . C3 . . F3 .',
  Gm: 'G2 . . D3 . . G3 .',
  Bb: 'Bb2 . . F3 . . D3 .',
  C: 'C3 . . G2 . . C3 .',
  Dm: 'D3 . . A2 . . D3 .',
};
const { F, Gm, Bb, C, Dm } = UNDER;

const HOOK = `F5 . C5 F5 . A5 G5 F5 | D5 . F5 D5 . C5 . . |`;
const QUESTION = `F5 . C5 F5 . A5 C6 A5 | G5 . G5 E5 . C5 . . |`;
const ANSWER = `D5 D5 F5 G5 . E5 C5 E5 | F5 . C5 F4 . . . . |`;
const BRIDGE = `A5 . . F5 . D5 F5 A5 | Bb5 . . F5 . D5 . . | G5 . . D5 . Bb4 D5 G5 | E5 G5 E5 C5 . . . . |
                A5 A5 . F5 . D5 F5 A5 | Bb5 Bb5 . D6 . Bb5 . F5 | G5 . A5 Bb5 . A5 G5 F5 | G5 . C5 . C5 D5 E5 . |`;
const VERSE = [HOOK, QUESTION, HOOK, ANSWER].join(' ');
const VERSE_BASS = [F, Bb, F, C, F, Bb, C, F].join(' ');
const MELODY = [VERSE, VERSE, BRIDGE].join(' ');

/** Our own: 24 bars in eighths, in F major like the cubes' chimes. */
export const HOPPING_TUNE: Tune = tune(
  STEP,
  [MARIMBA, MELODY],
  [MALLET, MELODY],
  [BASS, [VERSE_BASS, VERSE_BASS, Dm, Bb, Gm, C, Dm, Bb, Gm, C].join(' ')],
  [LOW_LOG, 'x . . . x . . . | x . . . x . . x'],
  [HIGH_LOG, '. . x . . . x . | . . x . . x x . | . . x . . . x . | . x x . x x x .'],
  [SHAKER, '. x'],
);

/** The hook, turned to ice over a ticking clock. */
export const FROZEN_TUNE: Tune = tune(
  STEP,
  [ICICLE, 'F6 . C6 F6 . A6 G6 F6 | Eb6 . B5 Eb6 . G6 F6 Eb6 | Db6 . A5 Db6 . F6 Eb6 C6'],
  [{ ...ICICLE, length: 1.3 }, 'F4 . . . . . . . | Eb4 . . . . . . . | Db4 . . . . . . .'],
  [HIGH_LOG, 'x . . .'],
);
