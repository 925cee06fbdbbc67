import { phrase, sweep, tune, type Instrument } from '../../audio/notation.js';
import type { Cue, Sounds, Tone, Cues } from '../../audio/sounds.js';
import type { MinerEffect } from './sim/effects.js';
import { layerAt } from './sim/ground.js';
import { depthOf, heatOf } from './sim/readings.js';
import type { MinerState } from './sim/state.js';
import { TILES, tileNamed } from './sim/tiles.js';
import { MAGMA, PERMAFROST, TILE, TUNING } from './sim/tuning.js';
import { isFuelLow } from './sim/way-home.js';

const CHIP: Instrument = { wave: 'pulse', gain: 0.21, hold: 0.4, cutoff: 4000 };
const BELL: Instrument = { wave: 'triangle', gain: 0.17, length: 0.3 };
const LEAD: Instrument = { wave: 'triangle', gain: 0.2, hold: 0.3, vibrato: [5, 0.1] };
const BASS: Instrument = { wave: 'triangle', gain: 0.17, hold: 0.6 };
const ECHO: Instrument = { wave: 'sine', gain: 0.14, length: 1.4 };

const SURFACE = tune(
  0.24,
  [
    LEAD,
    `B4 - D5 G5 - - F#5 D5 | E5 - - B4 - - . . | C5 - E5 A5 - G5 E5 C5 | D5 - - - A4 - . . |
     B4 - D5 G5 - - A5 B5 | G5 - - E5 - - . . | E5 G5 E5 C5 - B4 A4 - | F#4 - A4 D5 - - . .`,
  ],
  [BASS, 'G2 - D3 - B3 - D3 - | E2 - B2 - G3 - B2 - | A2 - E3 - C4 - E3 - | D3 - A3 - F#3 - A2 -'],
);
const DEPTHS = tune(
  0.6,
  [ECHO, 'B4 . . G4 . F#4 . . | . E5 . . B4 . . . | C5 . . E4 . G4 . . | . F#4 . . D#4 . . .'],
  [BASS, 'E2 - - - B2 - - - | E2 - - - G2 - - - | A2 - - - C3 - - - | B2 - - - B2 - - -'],
);
const FURNACE = tune(
  0.5,
  [ECHO, '. . E4 . F4 . . . | . . . Bb4 . . A4 . | . . E5 . . . Bb4 . | . F4 . . E4 . . .'],
  [BASS, 'E2 - E2 - - - F2 - | E2 - E2 - - - Bb2 -'],
);
const FANFARE = [
  ...phrase(CHIP, 0.12, 'D5 D5 D5 G5 - - B5 - G5 E5 - G5 C6 - - A5 - F#5 A5 - D6 B5 - - - - - - -'),
  ...phrase(
    LEAD,
    0.12,
    '.  .  .  B4 - - D5 - B4 C5 - E5 G5 - - F#5 - D5 F#5 - A5 G5 - - - - - - -',
  ),
  ...phrase(BASS, 0.12, '.  .  .  G2 - - G3 - -  C3 - -  E3 - - D3 - -  D2 - -  G2 - - - - - - -'),
];
const FUEL_ALARM = tune(0.11, [{ ...CHIP, gain: 0.14 }, 'B5 . B5 . . . . . . . . .']);

const crunch = (pitch: number, length: number, gain: number): Tone[] => [
  sweep('noise', pitch, pitch / 4, length, gain),
  sweep('triangle', 150, 45, length, gain),
];
const jingle = (instrument: Instrument, step: number, notes: string): Cue => ({
  variants: [phrase(instrument, step, notes)],
  rank: 3,
});
const rubble = (pitches: number[], length: number, gain: number): Cue => ({
  variants: pitches.map((pitch) => crunch(pitch, length, gain)),
  pitchRange: 2,
});
/** Semitones above E from which a fifth stays in the key of the tunes. */
const IN_KEY = [0, 3, 5, 7, 8, 10];
/** The dearer the ore, the higher its chime. */
const CHIMES = TILES.map((_, tile) => {
  const step = Math.round(tile * 0.6);
  return IN_KEY[step % IN_KEY.length] + 12 * Math.floor(step / IN_KEY.length - 1);
});
const STINGER = { bus: 'stingers', rank: 7, ducks: true } as const;

const CUES: Cues<MinerEffect> = {
  strike: rubble([2200, 1700, 2600], 0.07, 0.2),
  break: rubble([900, 650, 1100], 0.18, 0.2),
  collect: { ...jingle(BELL, 0.06, 'E5 B5'), scale: CHIMES, step: ({ ore }) => tileNamed(ore) },
  discard: jingle(BELL, 0.07, 'G4 D4'),
  full: jingle(CHIP, 0.08, '. . G5 G5 D5 -'),
  locked: { ...jingle({ ...CHIP, length: 0.05 }, 0.03, 'F6 B6'), gap: 0.2 },
  land: rubble([400, 500], 0.12, 0.18),
  dent: { ...rubble([3000], 0.35, 0.24), rank: 4, ducks: true },
  dry: jingle({ ...CHIP, slideTo: 60 }, 0.14, 'E4 C4 G3 - -'),
  dock: jingle(BELL, 0.07, 'G4 D5'),
  refuel: { variants: [[{ ...sweep('sine', 220, 660, 0.5, 0.2), vibrato: [18, 3], hold: 0.6 }]] },
  sell: jingle(BELL, 0.05, '. D6 G6 D6 B6 G6 D7'),
  buy: jingle(CHIP, 0.06, 'G4 D5 G5 B5 D6 - -'),
  refuse: jingle(CHIP, 0.08, 'C3 . C3 -'),
  // It outranks the game-over jingle and the record's, which both follow it at once.
  retire: { ...STINGER, variants: [FANFARE], rank: 10 },
  wreck: { ...rubble([1600], 1.2, 0.28), ...STINGER },
  respawn: jingle(BELL, 0.09, 'G4 B4 D5 G5'),
  stageclear: { ...jingle(CHIP, 0.11, 'E4 B4 E5 F#5 - B5 - - -'), ...STINGER },
  gameover: { ...jingle(CHIP, 0.18, 'B4 - G4 - F#4 D#4 E4 - - -'), ...STINGER },
};

export const minerSounds: Sounds<MinerState, MinerEffect> = {
  cues: CUES,
  pan: (column, { rig }) => (column - rig.x / TILE) / TUNING.sight.columns,
  tune({ rig, deathCause }) {
    if (deathCause) return undefined;
    const layer = layerAt(depthOf(rig));
    return layer < PERMAFROST ? SURFACE : layer < MAGMA ? DEPTHS : FURNACE;
  },
  ambience: (state) => (isFuelLow(state) ? FUEL_ALARM : undefined),
  loops: [
    {
      drones: [{ wave: 'sawtooth', pitch: 48, gain: 0.09, cutoff: 300, vibrato: [11, 1] }],
      level: ({ rig }) => Math.abs(rig.vx) / TUNING.topSide,
      bend: ({ rig }) => (7 * Math.abs(rig.vx)) / TUNING.topSide,
    },
    {
      drones: [{ wave: 'noise', pitch: 420, gain: 0.13 }],
      level: ({ rig }) => Number(rig.thrusting),
    },
    {
      drones: [{ wave: 'sawtooth', pitch: 95, gain: 0.08, cutoff: 900, vibrato: [26, 3] }],
      level: ({ rig }) => Number(rig.drilling !== 0),
      bend: ({ upgrades }) => upgrades.drill,
    },
    {
      drones: [{ wave: 'noise', pitch: 6000, gain: 0.05, vibrato: [7, 4] }],
      level: (state) => Number(state.hull > 0 && heatOf(state) > 0),
      ambient: true,
    },
  ],
};
