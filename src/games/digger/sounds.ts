import { phrase, sweep, type Instrument } from '../../audio/notation.js';
import type { Sounds, Tone, Tune, Cues } from '../../audio/sounds.js';
import { TICKS_PER_SECOND } from '../../core/time.js';
import { isBonusEnding } from './sim/contacts.js';
import type { DiggerEffect } from './sim/effects.js';
import type { DiggerState } from './sim/state.js';
import { COLUMNS, TUNING } from './sim/tuning.js';
import { DIGGING_TUNE, FUNERAL_MARCH, LAST_CALL, WILLIAM_TELL } from './music.js';

const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11, 12];

const CHIP: Instrument = { wave: 'pulse', gain: 0.3, hold: 0.4, cutoff: 5000 };
const LOUD: Instrument = { ...CHIP, gain: 0.44 };
const BELL: Instrument = { wave: 'triangle', gain: 0.32, length: 0.28 };
const BASS: Instrument = { wave: 'triangle', gain: 0.35, hold: 0.6 };
const GROWL: Instrument = { wave: 'sawtooth', gain: 0.3, hold: 0.6, cutoff: 1600 };

const thud = (gain: number): Tone[] => [
  sweep('triangle', 170, 45, 0.2, gain),
  sweep('noise', 600, 150, 0.16, gain * 0.7),
];

/** A firework or a wreck going off, `at` seconds into its cue. */
const bang = (at: number, gain: number): Tone => ({ ...sweep('noise', 1600, 160, 0.4, gain), at });

const bite = (pitch: number, at: number): Tone[] => [
  { ...sweep('square', pitch, pitch / 3, 0.07, 0.2), at, cutoff: 2400 },
  { ...sweep('noise', 1800, 700, 0.05, 0.2), at },
];

const CUES: Cues<DiggerEffect> = {
  // The digger.
  dig: {
    variants: [700, 480, 900, 560].map((pitch) => [sweep('noise', pitch, pitch / 2, 0.08, 0.24)]),
    pitchRange: 2,
    voices: 2,
    rank: -1,
  },
  fire: {
    variants: [[sweep('pulse', 1300, 200, 0.22, 0.35), sweep('noise', 3000, 600, 0.28, 0.3)]],
    pitchRange: 0.5,
    rank: 2,
  },
  fizzle: { variants: [[sweep('noise', 4500, 1200, 0.22, 0.3)]], pitchRange: 2 },
  recharged: { variants: [phrase({ ...BELL, gain: 0.22, length: 0.12 }, 0.06, 'E6 A6')], rank: 1 },
  return: {
    variants: [phrase({ ...BELL, gain: 0.25, length: 0.12 }, 0.07, 'A4 C5 E5 A5')],
    rank: 5,
  },
  killed: {
    variants: [
      [
        sweep('sawtooth', 800, 70, 0.35, 0.4),
        sweep('noise', 2000, 200, 0.35, 0.5),
        bang(TUNING.wreck / TICKS_PER_SECOND, 0.55),
      ],
    ],
    bus: 'stingers',
    rank: 6,
  },

  // What pays.
  emerald: {
    variants: [[...phrase(BELL, 0, 'C6'), ...phrase({ ...CHIP, gain: 0.16 }, 0.12, 'C5')]],
    scale: MAJOR_SCALE,
    step: ({ placeInStreak }) => placeInStreak,
    rank: 2,
  },
  streak: { variants: [phrase({ ...BELL, gain: 0.26 }, 0.055, '. . C6 E6 G6 C7 E7')], rank: 3 },
  gold: {
    variants: [[...phrase(CHIP, 0.06, 'G5 C6 G5 E6 - - -'), ...phrase(BELL, 0.06, '. . . C7')]],
    rank: 3,
  },
  'cherry-appear': { variants: [phrase(BELL, 0.08, 'E6 C6 G6 . E6 C6 G6')], rank: 3, gap: 0.5 },
  cherry: {
    variants: [
      [
        ...phrase(LOUD, 0.04, 'C5 E5 G5 C6 E6 G6 C7 - - -'),
        sweep('noise', 500, 6000, 0.6, 0.3),
        ...thud(0.4),
      ],
    ],
    bus: 'stingers',
    rank: 4,
  },
  'bonus-end': { variants: [phrase(CHIP, 0.07, 'G5 E5 C5 G4 - -')], rank: 4, ducks: true },
  'extra-life': {
    variants: [
      [
        ...phrase(LOUD, 0.085, 'C6 G5 C6 E6 . D6 G6 - - -'),
        ...phrase(BELL, 0.085, 'E5 . . G5 . B5 E6 . G6 C7'),
      ],
    ],
    rank: 5,
    ducks: true,
  },

  // Bags.
  push: {
    variants: [320, 380].map((pitch) => [{ ...sweep('noise', pitch, 240, 0.2, 0.2), hold: 0.5 }]),
    gap: 0.15,
  },
  wobble: {
    variants: [[{ ...sweep('triangle', 300, 400, 0.8, 0.24), vibrato: [8, 3], hold: 0.7 }]],
    pitchRange: 1,
    voices: 2,
    rank: 3,
  },
  fall: {
    variants: [[{ ...sweep('sine', 1500, 450, 0.45, 0.2), hold: 0.5 }]],
    pitchRange: 1,
    voices: 2,
    rank: 2,
  },
  land: { variants: [thud(0.55)], pitchRange: 1.5, rank: 1 },
  break: {
    variants: ['. E7 B6 G7 D7 A6 E7', '. D7 G7 A6 E7 B6 G7'].map((coins) => [
      ...thud(0.5),
      ...phrase({ ...BELL, gain: 0.16, length: 0.14 }, 0.04, coins),
    ]),
    pitchRange: 1,
    rank: 2,
  },

  // Monsters.
  spawn: {
    variants: [
      [{ ...sweep('square', 130, 390, 0.32, 0.12), vibrato: [16, 2], hold: 0.6, cutoff: 1500 }],
    ],
    pitchRange: 1,
    gap: 0.2,
    rank: 1,
  },
  morph: {
    variants: [[{ ...GROWL, pitch: 220, slideTo: 95, length: 0.45, vibrato: [24, 3] }]],
    gap: 0.2,
    rank: 3,
  },
  chew: { variants: [[...bite(260, 0), ...bite(200, 0.1)]], pitchRange: 2, gap: 0.15 },
  shot: {
    variants: [[sweep('noise', 2400, 200, 0.35, 0.55), sweep('square', 500, 60, 0.25, 0.22)]],
    pitchRange: 1.5,
    rank: 3,
  },
  crush: {
    variants: [[...thud(0.6), { ...sweep('pulse', 900, 110, 0.25, 0.28), vibrato: [30, 3] }]],
    pitchRange: 1.5,
    rank: 3,
    ducks: true,
  },
  eat: {
    variants: [[...bite(500, 0), ...phrase(LOUD, 0.05, '. G5 C6 G6 -')]],
    pitchRange: 0.2,
    rank: 3,
  },

  // Between the action.
  ready: {
    variants: [
      [
        ...phrase(CHIP, 0.095, '. . . . A4 . A4 . C5 D5 E5 - - -'),
        ...phrase(BASS, 0.095, '. . . . A2 . A2 . A2 . E3 - - -'),
      ],
    ],
    bus: 'stingers',
    gain: 0.8,
    rank: 4,
  },
  stageclear: {
    variants: [
      [
        ...phrase(CHIP, 0.085, 'C5 E5 G5 C6 - . D5 F5 A5 D6 - . B5 C6 D6 C6 - - - -'),
        ...phrase(BASS, 0.085, 'C3 - - C4 - . F3 - - F3 - . G3 - G2 C3 - - - -'),
        ...[0.17, 0.51, 0.85, 1.19].map((at) => bang(at, 0.2)),
      ],
    ],
    bus: 'stingers',
    rank: 7,
    ducks: true,
  },
  gameover: {
    variants: [
      [
        ...phrase({ ...CHIP, vibrato: [5, 0.2] }, 0.15, 'E5 - C5 - A4 - F4 - G#4 - A4 - - - -'),
        ...phrase(BASS, 0.15, 'A3 - - - F3 - D3 - E3 - A2 - - - -'),
      ],
    ],
    bus: 'stingers',
    rank: 8,
    ducks: true,
  },
};

function tuneFor({ phase, bonusTicks, over }: DiggerState): Tune | undefined {
  if (over) return undefined;
  if (phase === 'dying') return FUNERAL_MARCH;
  if (phase !== 'playing') return undefined;
  return bonusTicks > 0 ? WILLIAM_TELL : DIGGING_TUNE;
}

export const diggerSounds: Sounds<DiggerState, DiggerEffect> = {
  cues: CUES,
  pan: (column) => (2 * column) / (COLUMNS - 1) - 1,
  tune: tuneFor,
  ambience: (state) => (isBonusEnding(state) ? LAST_CALL : undefined),
};
