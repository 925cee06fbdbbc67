import { phrase, sweep, type Instrument } from '../../audio/notation.js';
import { variantsBy, type Sounds, type Tone, type Tune, type Cues } from '../../audio/sounds.js';
import { TICKS_PER_SECOND } from '../../core/time.js';
import type { QbertEffect } from './sim/effects.js';
import { ROWS } from './sim/pyramid.js';
import type { EnemyKind, QbertState } from './sim/state.js';
import { TUNING } from './sim/tuning.js';
import { FROZEN_TUNE, HOPPING_TUNE, ICICLE, MALLET, MARIMBA } from './music.js';

const HORN: Instrument = { wave: 'sawtooth', gain: 0.22, hold: 0.6, cutoff: 1100 };
const VOICE: Instrument = { wave: 'sawtooth', gain: 0.42, hold: 0.6, vibrato: [27, 1.5] };

const marimba = (step: number, notes: string, gain = 0.4): Tone[] => [
  ...phrase({ ...MARIMBA, gain }, step, notes),
  ...phrase({ ...MALLET, gain: gain / 3 }, step, notes),
];

const knock = (pitch: number, gain: number, at = 0): Tone[] => [
  { ...sweep('triangle', pitch, pitch / 2, 0.11, gain), at },
  { ...sweep('noise', pitch * 4, pitch * 2, 0.05, gain / 2), at },
];

const landing = (notes: string): Tone[] => [...knock(200, 0.3), ...marimba(0.06, notes, 0.28)];

const screech = (pitch: number, slideTo: number, length: number, gain: number): Tone => ({
  ...sweep('sawtooth', pitch, slideTo, length, gain),
  vibrato: [34, 2],
  hold: 0.4,
  cutoff: 3000,
});

/** Syllables that lurch up and down, each with a vowel of its own, from `at` on. */
const grumble = (at: number, pitches: number[]): Tone[] =>
  pitches.map((pitch, index) => ({
    ...VOICE,
    pitch,
    slideTo: pitch * (index % 2 ? 0.7 : 1.25),
    cutoff: [700, 1900, 1100][index % 3],
    length: index === pitches.length - 1 ? 0.28 : 0.1,
    at: at + index * 0.115,
  }));

const CURSES = [
  [190, 260, 150, 230, 170, 140],
  [240, 170, 210, 290, 150, 180],
  [160, 220, 270, 180, 240, 130],
];

/** Each kind can be told by ear. */
const BOUNCES: Record<EnemyKind, Tone[]> = {
  egg: [...knock(620, 0.4), ...knock(520, 0.24, 0.07)],
  coily: [...knock(150, 0.36), screech(520, 820, 0.11, 0.26)],
  'dark-ball': [sweep('sine', 140, 55, 0.2, 0.42), sweep('noise', 420, 160, 0.1, 0.2)],
  'light-ball': [sweep('sine', 1300, 1750, 0.18, 0.24)],
  ugg: [{ ...sweep('square', 125, 80, 0.14, 0.27), vibrato: [40, 3], cutoff: 700 }],
  wrongway: [0, 0.05, 0.1].map((at) => ({ ...sweep('pulse', 950, 600, 0.04, 0.5), at })),
  slick: [{ ...sweep('sine', 380, 1100, 0.15, 0.28), vibrato: [22, 2] }],
};

const CUES: Cues<QbertEffect> = {
  // The hero.
  hop: {
    variants: [262, 294, 349, 294].map((pitch) => [
      { ...sweep('pulse', pitch, pitch * 2, 0.13, 0.3), hold: 0.3, cutoff: 2200 },
    ]),
    pitchRange: 0.2,
    gap: 0.25,
    rank: 2,
  },
  teeter: { variants: [grumble(0, [330, 260])], rank: 2 },
  land: {
    // Progress chimes above the tune, which would hide it, and a setback below.
    ...variantsBy('change', {
      none: landing('.'),
      middle: landing('C6'),
      goal: landing('C6 F6'),
      undone: landing('Ab4 E4'),
    }),
    pitchRange: 0.15,
    gap: 0.25,
    rank: 2,
  },
  board: {
    variants: [
      [
        ...knock(440, 0.3),
        {
          ...sweep('triangle', 260, 1050, TUNING.ride / TICKS_PER_SECOND, 0.24),
          vibrato: [13, 2.5],
          hold: 0.8,
        },
      ],
    ],
    voices: 1,
    rank: 4,
    ducks: true,
  },
  caught: {
    variants: CURSES.map((oath) => [...knock(260, 0.7), ...grumble(0.25, oath)]),
    bus: 'stingers',
    pitchRange: 1,
    rank: 6,
  },
  fall: {
    variants: CURSES.map((oath) => [
      { ...sweep('sine', 1700, 320, 0.8, 0.3), hold: 0.75, at: 0.3 },
      ...knock(130, 0.7, 1.1),
      ...grumble(1.15, oath),
    ]),
    bus: 'stingers',
    pitchRange: 1,
    rank: 6,
  },

  // What pays.
  points: { variants: [[sweep('sine', 2794, 2794, 0.09, 0.1)]], gap: 0.1, rank: -1 },
  freeze: { variants: [phrase(ICICLE, 0.04, 'F7 C7 A6 F6 C6 A5 F5')], gain: 1.5, rank: 4 },
  thaw: { variants: [marimba(0.05, 'C4 E4 G4 Bb4 C5', 0.3)], rank: 4 },
  catch: {
    variants: [[sweep('sine', 300, 1500, 0.1, 0.3), ...marimba(0.06, '. A5 C6 F6')]],
    rank: 3,
  },
  lure: {
    variants: [[screech(1300, 180, 0.7, 0.26), ...marimba(0.08, '. . . . . . F5 A5 C6 F6')]],
    bus: 'stingers',
    gain: 0.8,
    rank: 5,
    ducks: true,
  },
  'extra-life': { variants: [marimba(0.075, 'F5 C6 A5 F6 . C6 F6 A6')], rank: 5, ducks: true },

  // Enemies.
  spawn: {
    variants: [[{ ...sweep('sine', 1100, 600, 0.4, 0.17), hold: 0.4 }]],
    pitchRange: 2,
    gap: 0.5,
    rank: 1,
  },
  bounce: {
    ...variantsBy('kind', BOUNCES),
    pitchRange: 1,
    gap: 0.11,
  },
  hatch: {
    variants: [
      [
        ...knock(900, 0.3),
        ...knock(1200, 0.3, 0.07),
        { ...screech(600, 1250, 0.4, 0.36), at: 0.14 },
      ],
    ],
    rank: 3,
  },
  uncolour: { variants: [[sweep('triangle', 740, 370, 0.16, 0.4)]], pitchRange: 1, rank: 1 },
  leave: { variants: [[sweep('sine', 620, 180, 0.35, 0.13)]], pitchRange: 2, rank: -1 },
  vanish: { variants: [[sweep('noise', 2600, 700, 0.2, 0.26)]], pitchRange: 2, rank: -1 },

  // Between the action.
  ready: {
    variants: [
      [...knock(180, 0.45), ...knock(180, 0.45, 0.2), ...marimba(0.1, '. . . . C5 D5 E5')],
    ],
    bus: 'stingers',
    gain: 0.8,
    rank: 4,
  },
  stageclear: {
    variants: [
      [
        ...marimba(0.09, 'F5 A5 C6 A5 . G5 Bb5 D6 Bb5 . C6 D6 E6 F6 F6 F6 F6'),
        ...phrase(HORN, 0.09, 'F3 - - - . Bb3 - - - . C4 - - F4 - - - - -'),
      ],
    ],
    bus: 'stingers',
    gain: 0.8,
    rank: 7,
    ducks: true,
  },
  gameover: {
    variants: [
      [
        ...marimba(0.16, 'F5 . C5 Ab4 . Bb4 G4 E4 . F4'),
        ...phrase({ ...HORN, vibrato: [5, 0.3] }, 0.16, 'F3 - - Db3 - - C3 - - F2 - - - - -'),
      ],
    ],
    bus: 'stingers',
    rank: 8,
    ducks: true,
  },
};

function tuneFor({ phase, frozenTicks, over }: QbertState): Tune | undefined {
  if (over || phase !== 'playing') return undefined;
  return frozenTicks > 0 ? FROZEN_TUNE : HOPPING_TUNE;
}

export const qbertSounds: Sounds<QbertState, QbertEffect> = {
  cues: CUES,
  pan: (across) => across / (ROWS / 2),
  tune: tuneFor,
};
