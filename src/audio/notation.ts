/**
 * Notes as text, one word to a step: `C4`, `F#5` or `Bb2` is a note, `-` holds it a step longer,
 * `.` is a rest and `x` strikes the instrument at its own pitch. Bar lines, `|`, are for the eye.
 */
import type { Timbre, Tone, Tune, Wave } from './sounds.js';

/** One with a `length` of its own, such as a drum or a bell, rings that long on every note. */
export type Instrument = Timbre & Partial<Tone>;
export type Part = readonly [instrument: Instrument, notes: string];

const stepsOf = (notes: string): string[] => notes.match(/[^\s|]+/g) ?? [];

export function pitchOf(note: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  if (!letter) throw new RangeError(`${note} is not a note.`);
  const shift = accidental === '#' ? 1 : accidental ? -1 : 0;
  const aboveA4 = 'C D EF G A B'.indexOf(letter) + shift + Number(octave) * 12 - 57;
  return 440 * 2 ** (aboveA4 / 12);
}

/** A tone that slides from one pitch to another as it dies away. */
export function sweep(
  wave: Wave,
  pitch: number,
  slideTo: number,
  length: number,
  gain: number,
): Tone {
  return { wave, pitch, slideTo, length, gain };
}

/** The tones of one line of notes, with `step` seconds to a word. */
export function phrase(instrument: Instrument, step: number, notes: string): Tone[] {
  return stepsOf(notes).flatMap((word, index, words) => {
    if (word === '-' || word === '.') return [];
    let held = 1;
    while (words[index + held] === '-') held++;
    const pitch = (word === 'x' && instrument.pitch) || pitchOf(word);
    return { length: held * step, ...instrument, pitch, at: index * step };
  });
}

/** Parts played together. Shorter ones repeat to fill the longest, so a drum bar is written once. */
export function tune(step: number, ...parts: Part[]): Tune {
  const steps = Math.max(...parts.map(([, notes]) => stepsOf(notes).length));
  const filled = parts.map(([instrument, notes]): Part => {
    const repeats = steps / stepsOf(notes).length;
    if (repeats % 1) throw new RangeError(`${steps} steps do not divide into parts of: ${notes}`);
    return [instrument, `${notes} `.repeat(repeats)];
  });
  let tones: Tone[] | undefined;
  return {
    length: steps * step,
    // On first use, because a title screen plays no tune.
    get tones(): Tone[] {
      return (tones ??= filled
        .flatMap(([instrument, notes]) => phrase(instrument, step, notes))
        .sort((a, b) => (a.at ?? 0) - (b.at ?? 0)));
    },
  };
}
