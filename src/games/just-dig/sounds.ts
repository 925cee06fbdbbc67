import { phrase, sweep, type Instrument } from '../../audio/notation.js';
import { variantsBy, type Cue, type Sounds, type Tone, type Cues } from '../../audio/sounds.js';
import { AMBIENT_DRONES, BACKGROUND_TUNES, BELL, AMBIENT_TUNES } from './music.js';
import type { DigEffect } from './sim/effects.js';
import type { DigState } from './sim/state.js';
import { BIOMES, COLUMNS, KINDS, biomeOf, type Kind } from './sim/tuning.js';

const BLIP: Instrument = { wave: 'triangle', gain: 0.3, length: 0.1 };
const TOY: Instrument = { wave: 'pulse', gain: 0.28, hold: 0.4, cutoff: 3500 };
const BRASS: Instrument = { wave: 'sawtooth', gain: 0.3, attack: 0.04, hold: 0.6, cutoff: 1300 };
const BASS: Instrument = { wave: 'triangle', gain: 0.3, hold: 0.5 };
const STINGER = { bus: 'stingers', ducks: true } as const;

const cue = (rank: number, ...tones: Tone[]): Cue => ({ variants: [tones], pitchRange: 1, rank });
const hiss = (from: number, to: number, length: number, gain = 0.2): Tone =>
  sweep('noise', from, to, length, gain);
const held = (tone: Tone, vibrato?: Tone['vibrato']): Tone => ({ ...tone, hold: 0.6, vibrato });
const rattle = (pitch: number, step: number, beats: string): Tone[] =>
  phrase({ wave: 'noise', pitch, gain: 0.3, length: step, hold: 0.5 }, step, beats);
const scoop = (pitch: number): Tone[] => [
  hiss(pitch, pitch / 2, 0.16),
  sweep('triangle', pitch / 5, pitch / 8, 0.1, 0.25),
];

const POPS = BIOMES.flatMap((biome) => KINDS.map((kind) => ({ biome, kind })));
const POP_PITCHES: Record<Kind, number> = { nib: 800, puffin: 630, mottle: 460 };
const BUBBLES = phrase({ ...BLIP, wave: 'sine', slideTo: 2400 }, 0.05, '. G5 C5 A5 E5 C6');

const CUES: Cues<DigEffect> = {
  // The digger.
  dig: {
    ...variantsBy('biome', {
      'garden-crumbs': scoop(700),
      'soda-caves': scoop(1500),
      'mooncake-depths': scoop(400),
    }),
    rank: -1,
    pitchRange: 3,
  },
  step: {
    variants: [220, 175].map((pitch) => [sweep('triangle', pitch, 90, 0.06, 0.2)]),
    pitchRange: 1,
    rank: -2,
  },
  hurt: {
    ...cue(6, ...[310, 843, 1370].map((pitch) => sweep('triangle', pitch, pitch * 0.9, 0.5, 0.17))),
    ...STINGER,
  },
  respawn: cue(
    4,
    ...phrase({ ...BELL, gain: 0.11, vibrato: [14, 0.4] }, 0.05, 'C6 G6 E6 B6 G6 D7'),
  ),

  // The hose, and what is on it.
  attach: cue(2, hiss(3500, 2000, 0.03), sweep('triangle', 250, 900, 0.09, 0.4)),
  miss: cue(0, held(sweep('triangle', 240, 120, 0.2, 0.22), [22, 2])),
  puff: {
    ...cue(2, hiss(700, 1800, 0.2), held(sweep('triangle', 200, 330, 0.2, 0.28))),
    scale: [0, 5],
    step: ({ puffs }) => puffs - 1,
  },
  squeal: cue(2, { ...held(sweep('sine', 1100, 1700, 0.3, 0.14), [18, 1]), at: 0.1 }),
  pop: {
    variants: POPS.map(({ biome, kind }) => [
      hiss(2600, 500, 0.12, 0.3),
      sweep('sine', POP_PITCHES[kind], 80, 0.2, 0.4),
      ...(biome === 'soda-caves' ? BUBBLES : []),
    ]),
    variant: ({ biome, kind }) => POPS.findIndex((pop) => pop.biome === biome && pop.kind === kind),
    pitchRange: 1,
    rank: 3,
  },
  leak: cue(1, hiss(4000, 1500, 0.3), held(sweep('pulse', 420, 200, 0.25, 0.1), [35, 2])),
  squash: cue(3, hiss(1100, 200, 0.2), held(sweep('pulse', 600, 70, 0.25, 0.3), [30, 3])),

  // Critters. Their warnings outrank what pays.
  announce: cue(4, ...phrase(BLIP, 0.12, 'E4 Bb4 . E4 Bb4')),
  arrive: cue(1, sweep('sine', 160, 640, 0.16, 0.35)),
  windup: {
    ...variantsBy('kind', {
      nib: [
        ...rattle(2600, 0.045, 'x x x x x x x x'),
        // The most urgent warning has a pitch too, to stand out from digging.
        ...phrase({ ...TOY, gain: 0.2 }, 0.045, 'A5 . Bb5 . B5 . C6'),
      ],
      puffin: [held(sweep('triangle', 260, 1040, 0.9, 0.26))],
      mottle: [...rattle(900, 0.06, 'x . . x x . . x . x x . x x x'), held(hiss(120, 240, 1))],
    }),
    pitchRange: 1,
    rank: 5,
  },
  strike: {
    ...variantsBy('kind', {
      nib: [hiss(3200, 600, 0.1, 0.35), sweep('sine', 700, 130, 0.13, 0.35)],
      puffin: [
        ...['F4', 'A4'].flatMap((note) => phrase({ ...TOY, gain: 0.2 }, 0.35, note)),
        held(hiss(1500, 600, 0.45)),
      ],
      mottle: [held(hiss(1200, 300, 0.5))],
    }),
    pitchRange: 1,
    rank: 5,
  },
  surface: cue(5, held(sweep('triangle', 140, 460, 0.35, 0.25), [15, 3])),

  // Rocks, and the ground.
  scrape: cue(5, held(hiss(300, 480, 1.1, 0.24), [9, 7])),
  drop: cue(4, held(sweep('sine', 1700, 600, 0.4, 0.18))),
  thump: { ...cue(3, sweep('triangle', 150, 40, 0.3, 0.45), hiss(500, 120, 0.3)), ducks: true },
  rescue: { ...cue(3, held(hiss(200, 900, 0.6)), ...phrase(BLIP, 0.1, 'C4 G4 C5')), gap: 1 },

  // What pays.
  gem: {
    variants: [[...phrase(BELL, 0, 'C6'), ...phrase({ ...BELL, gain: 0.1 }, 0, 'G7')]],
    scale: [0, 2, 4, 6, 8, 10],
    step: ({ placeInChain }) => placeInChain,
    rank: 3,
  },
  points: cue(-1, ...phrase({ ...BLIP, gain: 0.13 }, 0.12, '. G6')),

  // Between the action.
  ready: { variants: [phrase(TOY, 0.11, '. . . G4 . G4 C5 -')], bus: 'stingers', rank: 4 },
  stageclear: {
    variants: [
      [
        ...phrase(TOY, 0.08, 'E5 G5 A5 . G5 C6 - - -'),
        ...phrase(BASS, 0.08, 'F3 - - G3 - C3 - - -'),
      ],
    ],
    ...STINGER,
    gain: 0.7,
    rank: 7,
  },
  record: {
    variants: [
      [
        ...phrase(TOY, 0.1, 'C5 E5 G5 A5 - G5 A5 C6 - A5 D6 - E6 - - - - -'),
        ...phrase({ ...BRASS, gain: 0.16 }, 0.3, 'G4 A4 C5 B4 C5 -'),
        ...phrase(BASS, 0.3, 'C3 F3 A3 G3 C3 -'),
      ],
    ],
    ...STINGER,
    gain: 0.65,
    rank: 9,
  },
  gameover: {
    variants: [
      [
        ...phrase(BRASS, 0.16, 'C4 - G3 A3 - E3'),
        { ...BRASS, pitch: 175, slideTo: 123, at: 0.96, length: 1, vibrato: [6, 0.5] },
      ],
    ],
    ...STINGER,
    rank: 8,
  },
};

export const digSounds: Sounds<DigState, DigEffect> = {
  cues: CUES,
  pan: (column) => (2 * column) / (COLUMNS - 1) - 1,
  tune: ({ wave, lives }) => (lives > 0 ? BACKGROUND_TUNES[biomeOf(wave)] : undefined),
  ambience: ({ wave }) => AMBIENT_TUNES[biomeOf(wave)],
  loops: AMBIENT_DRONES.map((air, biome) => ({
    drones: [air],
    level: ({ wave }) => Number(biomeOf(wave) === biome),
    ambient: true,
  })),
};
