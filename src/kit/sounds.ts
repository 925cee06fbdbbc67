import * as v from 'valibot';
import type { Cue, Sounds } from '../audio/sounds.js';
import { ADDRESS, isAddress } from './address.js';
import { check, checkFields, numberBetween, oneOf } from './checks.js';
import type { Address, ArcadeOptions, Sound } from './options.js';
import { CUE_PREFIX } from './world.js';

const notes = (wave: Sound['wave'], gap: number, ...pitches: number[]): Sound[] =>
  pitches.map((pitch, index) => ({ wave, pitch, at: index * gap, length: 2 * gap }));

const DEFAULT_SOUNDS: Record<string, Sound | readonly Sound[]> = {
  score: notes('pulse', 0.05, 880, 1175),
  death: { wave: 'sawtooth', pitch: 330, slideTo: 55, length: 0.5 },
  stageclear: notes('pulse', 0.08, 523, 659, 784, 1047),
  gameover: notes('triangle', 0.18, 392, 330, 262, 196),
};

function cueOf(name: string, given: Sound | readonly Sound[] | Address): Cue {
  if (isAddress(given)) {
    check(`defineArcade: sounds.${name}`, given, ADDRESS);
    const standIn = Object.hasOwn(DEFAULT_SOUNDS, name) ? DEFAULT_SOUNDS[name] : [];
    return { ...cueOf(name, standIn), file: String(given) };
  }
  const tones = [given].flat().map((sound) => {
    checkFields(`defineArcade: sounds.${name}.`, sound, {
      pitch: numberBetween(20, 20_000),
      length: numberBetween(0.01, 10),
      wave: v.optional(oneOf(['square', 'pulse', 'sawtooth', 'triangle', 'sine', 'noise'])),
      slideTo: v.optional(numberBetween(20, 20_000)),
      at: v.optional(numberBetween(0, 10)),
      gain: v.optional(numberBetween(0, 1)),
    });
    return { ...sound, wave: sound.wave ?? 'square', gain: sound.gain ?? 0.3, hold: 0.3 };
  });
  // In fast play some repeats are skipped, so that they do not overlap.
  return { variants: [tones], gap: 0.04, voices: 3 };
}

export function soundsOf({ sounds, music }: ArcadeOptions<never>): Sounds<unknown> {
  const cues = Object.entries({ ...DEFAULT_SOUNDS, ...sounds })
    .filter(([, given]) => [given].flat().length > 0)
    .map(([name, given]) => [
      Object.hasOwn(DEFAULT_SOUNDS, name) ? name : CUE_PREFIX + name,
      cueOf(name, given),
    ]);
  return { cues: Object.fromEntries(cues), music: music?.toString() };
}
