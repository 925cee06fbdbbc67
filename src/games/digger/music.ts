import { tune, type Instrument } from '../../audio/notation.js';
import type { Tune } from '../../audio/sounds.js';

const LEAD: Instrument = { wave: 'pulse', gain: 0.15, hold: 0.4, cutoff: 3600, vibrato: [6, 0.08] };
const BUGLE: Instrument = { wave: 'square', gain: 0.13, hold: 0.45, cutoff: 4200 };
const DIRGE: Instrument = { ...BUGLE, gain: 0.15, hold: 0.6, cutoff: 1800, vibrato: [5, 0.12] };
const BASS: Instrument = { wave: 'triangle', gain: 0.19, hold: 0.5 };
const KICK: Instrument = { wave: 'sine', gain: 0.22, pitch: 150, slideTo: 45, length: 0.1 };
const SNARE: Instrument = { wave: 'noise', gain: 0.11, pitch: 2200, length: 0.09 };
const HAT: Instrument = { wave: 'noise', gain: 0.045, pitch: 8000, length: 0.035 };

/** A bar of bass under each chord: root, octave and fifth, with a skip in its step. */
const UNDER = {
  Am: 'A2 . A3 A2 . A2 E3 A3',
  C: 'C3 . C4 C3 . C3 G3 C4',
  Dm: 'D3 . D4 D3 . D3 A3 F3',
  E: 'E2 . E3 E2 . E3 B2 G#2',
  F: 'F2 . F3 F2 . F2 C3 F3',
  G: 'G2 . G3 G2 . G2 D3 G3',
};
const { Am, C, Dm, E, F, G } = UNDER;

const HOOK = `A4 . C5 E5 - C5 D5 E5 | A5 - G5 E5 - . D5 C5 |
              A4 . C5 F5 - C5 D5 F5 | G5 - F5 D5 - . B4 G4 |`;
const QUESTION = `A4 . C5 E5 - C5 D5 E5 | A5 - B5 C6 - . B5 A5 |
                  F5 . A5 F5 . D5 E5 F5 | E5 - - G#4 B4 - . . |`;
const ANSWER = `E5 . G5 C6 - G5 E5 G5 | A5 - F5 C5 - . F5 A5 |
                G5 . D5 B4 . G4 C5 B4 | A4 - - - . . A4 B4 |`;
const BRIDGE = `C5 - - F5 - - A5 - | B5 - - G5 - - D5 - |
                E5 G5 E5 C5 . C5 D5 E5 | C5 - A4 - - - . . |
                D5 - - F5 - - A5 - | B5 - - D6 - - B5 G5 |
                C6 . G5 E5 . C5 E5 G5 | G#5 - E5 - B4 - G#4 - |`;

/** Our own: 24 bars in eighths. In A minor, so that the emeralds' C major scale fits over it. */
export const DIGGING_TUNE: Tune = tune(
  0.19,
  [LEAD, [HOOK, QUESTION, HOOK, ANSWER, BRIDGE].join(' ')],
  [
    BASS,
    [Am, Am, F, G, Am, Am, F, E, Am, Am, F, G, C, F, G, Am, F, G, C, Am, Dm, G, C, E].join(' '),
  ],
  [KICK, 'x . . x x . . .'],
  [SNARE, '. . x . . . x . | . . x . . . x . | . . x . . . x . | . . x . . x x x'],
  [HAT, '. x'],
);

// Each strain opens with its upbeat, and so ends two steps short of a bar.
const GALLOP = `G4 G4 | G4 - G4 G4 G4 - G4 G4 | C5 - D5 - E5 - G4 G4 |
  G4 - G4 G4 C5 - E5 E5 | D5 - B4 - G4 - G4 G4 |
  G4 - G4 G4 G4 - G4 G4 | C5 - D5 - E5 - C5 E5 |
  G5 - - - - F5 E5 D5 | C5 - E5 - C5 -`;
const GALLOP_BASS = `. . | C3 - G2 - C3 - G2 - | C3 - G2 - C3 - G2 - |
  C3 - G2 - C3 - E3 - | G2 - D3 - G2 - B2 - |
  C3 - G2 - C3 - G2 - | C3 - G2 - C3 - E3 - |
  G2 - D3 - G2 - B2 - | C3 - G2 - C3 -`;
const CHASE = `E5 E5 | E5 - E5 E5 E5 - E5 E5 | E5 - A5 - E5 - A5 - |
  E5 - A5 - E5 - D5 - | C5 - B4 - A4 - E5 E5 |
  E5 - E5 E5 E5 - E5 E5 | E5 - A5 - E5 - A5 - |
  E5 - A5 - G5 - F#5 - | G5 - - - - -`;
const CHASE_BASS = `. . | A2 - E3 - A2 - E3 - | A2 - C3 - A2 - C3 - |
  A2 - C3 - A2 - B2 - | E2 - E3 - A2 - E2 - |
  A2 - E3 - A2 - E3 - | A2 - C3 - A2 - C3 - |
  A2 - C3 - D3 - D2 - | G2 - D3 - G2 -`;

/** Rossini, the finale of the William Tell overture, in sixteenths. In C, like the emeralds. */
export const WILLIAM_TELL: Tune = tune(
  0.098,
  [BUGLE, `${GALLOP} ${CHASE} ${GALLOP}`],
  [BASS, `${GALLOP_BASS} ${CHASE_BASS} ${GALLOP_BASS}`],
  [KICK, '. . x .'],
  [{ ...SNARE, gain: 0.07, length: 0.05 }, 'x x x .'],
);

/** Beeps over the last seconds of bonus mode, when a player's eyes are on the chase. */
export const LAST_CALL: Tune = tune(0.098, [{ wave: 'square', gain: 0.2, hold: 0.6 }, 'G6 . . .']);

/**
 * Chopin, the Funeral March as it is commonly hummed: B flat minor, in sixteenths. It waits for
 * the crash, and ends within the dying pause.
 */
export const FUNERAL_MARCH: Tune = {
  ...tune(
    0.112,
    [
      DIRGE,
      '. . . | Bb3 - - - Bb3 - - Bb3 Bb3 - - - Db4 - - C4 | C4 - - Bb3 Bb3 - - A3 Bb3 - - - - - - -',
    ],
    [BASS, '. . . | Bb2 - - - Gb2 - - - Bb2 - - - Gb2 - - - | F2 - - - F2 - - - Bb2 - - - - - - -'],
  ),
  once: true,
};
