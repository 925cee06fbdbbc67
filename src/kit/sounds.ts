import type { Cue, Sounds } from '../audio/sounds.js';
import { checkFields, oneOf, optional, type Rule } from './definition.js';
import type { ArcadeOptions, Sound } from './options.js';
import { CUE } from './world.js';

const notes = (wave: Sound['wave'], gap: number, ...pitches: number[]): Sound[] =>
  pitches.map((pitch, index) => ({ wave, pitch, at: index * gap, length: 2 * gap }));

const USUAL: Record<string, Sound | readonly Sound[]> = {
  score: notes('pulse', 0.05, 880, 1175),
  death: { wave: 'sawtooth', pitch: 330, slideTo: 55, length: 0.5 },
  stageclear: notes('pulse', 0.08, 523, 659, 784, 1047),
  gameover: notes('triangle', 0.18, 392, 330, 262, 196),
};

function between(least: number, most: number): Rule {
  return [
    `a number from ${least} to ${most}`,
    (value) => typeof value === 'number' && value >= least && value <= most,
  ];
}

function cueOf(name: string, given: Sound | readonly Sound[]): Cue {
  const tones = [given].flat().map((sound) => {
    checkFields(`defineArcade: sounds.${name}.`, sound, {
      pitch: between(20, 20_000),
      length: between(0.01, 10),
      wave: optional(oneOf(['square', 'pulse', 'sawtooth', 'triangle', 'sine', 'noise'])),
      slideTo: optional(between(20, 20_000)),
      at: optional(between(0, 10)),
      gain: optional(between(0, 1)),
    });
    return { ...sound, wave: sound.wave ?? 'square', gain: sound.gain ?? 0.3, hold: 0.3 };
  });
  // Fast play thins a cue instead of piling it up.
  return { variants: [tones], gap: 0.04, voices: 3 };
}

export function soundsOf({ sounds }: ArcadeOptions<never>): Sounds<unknown> {
  const cues = Object.entries({ ...USUAL, ...sounds })
    .filter(([, given]) => [given].flat().length > 0)
    .map(([name, given]) => [Object.hasOwn(USUAL, name) ? name : CUE + name, cueOf(name, given)]);
  return { cues: Object.fromEntries(cues) };
}
