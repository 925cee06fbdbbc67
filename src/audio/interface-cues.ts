import { phrase, type Instrument } from './notation.js';
import type { Cue, InterfaceCue } from './sounds.js';

const CHIME: Instrument = { wave: 'pulse', gain: 0.3, hold: 0.4, cutoff: 5000 };
const BASS: Instrument = { wave: 'triangle', gain: 0.35, hold: 0.6 };

/** What every game's buttons and screens sound like, unless its own table says otherwise. */
export const INTERFACE_CUES: Record<InterfaceCue, Cue> = {
  select: { bus: 'interface', rank: 5, variants: [phrase(CHIME, 0.035, 'G5 C6 -')] },
  start: { bus: 'interface', rank: 5, variants: [phrase(CHIME, 0.06, 'C5 E5 G5 C6 - - -')] },
  pause: { bus: 'interface', rank: 5, variants: [phrase(CHIME, 0.07, 'G5 C5 -')] },
  countdown: { bus: 'interface', rank: 8, gap: 0.2, variants: [phrase(CHIME, 0.07, 'A5 - -')] },
  medal: {
    bus: 'interface',
    rank: 8,
    gap: 0.3,
    variants: [phrase(CHIME, 0.06, 'E5 B5 G5 E6 - - -')],
  },
  record: {
    bus: 'stingers',
    rank: 9,
    ducks: true,
    variants: [
      [
        ...phrase(CHIME, 0.09, 'G4 C5 E5 G5 - E5 Ab5 - C6 Bb5 - D6 E6 - - - - - - -'),
        ...phrase(BASS, 0.09, 'C3 - - C3 - - Ab3 - - Bb3 - - C4 - - - - - - -'),
      ],
    ],
  },
};
