/** What is heard under the action. Each list is by biome. */
import { tune, type Instrument } from '../../audio/notation.js';
import type { Drone, Tune } from '../../audio/sounds.js';

export const BELL: Instrument = { wave: 'sine', gain: 0.3, length: 0.4 };
/** Each swell outlasts its bar, so the bed has no gap, even where it repeats. */
const SWELL: Instrument = { wave: 'sine', gain: 0.066, attack: 0.5, hold: 0.6, length: 3 };
/** A phone's speaker loses the swells, but not this. */
const MUSIC_BOX: Instrument = { wave: 'triangle', gain: 0.1, length: 0.7 };

/** The swells have one note to a bar of two seconds, and the melody six steps. */
function backgroundTune(low: string, high: string, melody: string): Tune {
  const inBars = (notes: string): string => notes.replace(/\S+/g, '$& . . . . .');
  return tune(1 / 3, [SWELL, inBars(low)], [SWELL, inBars(high)], [MUSIC_BOX, melody]);
}

/** All hold C, D, E, G and A, the notes of the jingles that play over them. */
export const BACKGROUND_TUNES = [
  backgroundTune(
    'C3 A2 F3 G3',
    'E4 C4 A4 D4 G4 E4 C4 B3',
    `G5 . E5 C5 . E5 | A5 . . E5 . . | F5 . A5 C6 . A5 | G5 . . D5 . . |
     E5 . G5 C6 . G5 | A5 . E5 C5 . . | A5 . F5 C5 . F5 | D5 . . . . .`,
  ),
  backgroundTune(
    'C3 D3 A2 G2',
    'E4 F#4 C4 D4 G4 A4 E4 B3',
    `G5 E5 . C5 . . | A5 F#5 . D5 . . | E5 . C5 A4 . C5 | D5 . . B4 . . |
     C5 E5 . G5 . . | D5 F#5 . A5 . . | A5 . E5 C5 . E5 | D5 . . . . .`,
  ),
  backgroundTune(
    'A2 F2 D3 E3',
    'E4 C4 A3 G3 C4 A3 F4 B3',
    `E5 . . A5 . . | C6 . A5 F5 . . | D5 . . F5 . A5 | G5 . . E5 . . |
     A4 . C5 E5 . . | F5 . . C5 . . | D5 . F5 A5 . . | B4 . . . . .`,
  ),
];

/** Birds, rising bubbles and far chimes. */
export const AMBIENT_TUNES = [
  tune(0.3, [
    { ...BELL, gain: 0.06, length: 0.1, slideTo: 3300 },
    `. E7 D7 ${'. '.repeat(13)} C7 C7 E7 ${'. '.repeat(12)}`,
  ]),
  tune(0.4, [
    { ...BELL, gain: 0.08, length: 0.08, slideTo: 1600 },
    '. D5 . . A4 E5 . . . . B4 . . E5 G4 . . . .',
  ]),
  tune(0.9, [{ ...BELL, gain: 0.06, length: 2 }, '. E6 . . A5 B5 . . . G6 . . .']),
];

/** A breeze, a fizz and a hollow wind. */
export const AMBIENT_DRONES: Drone[] = [600, 6000, 200].map((pitch) => ({
  wave: 'noise',
  pitch,
  gain: 0.02,
  vibrato: [0.15, 5],
}));
