/** A game's sound, as data. Times are in seconds and pitches in hertz. */
import type { RunEvent } from '../core/game.js';
import type { AnyEffect } from '../core/sim.js';

/** `pulse` is a thin square wave; `noise` is a band of noise around the pitch. */
export type Wave = 'square' | 'pulse' | 'sawtooth' | 'triangle' | 'sine' | 'noise';

/** How something sounds, whatever its pitch and length. */
export interface Timbre {
  wave: Wave;
  gain?: number;
  vibrato?: readonly [hertz: number, semitones: number];
  /** The pitch above which a low-pass filter dulls it. */
  cutoff?: number;
}

/** A sound that goes on until it is stopped. */
export interface Drone extends Timbre {
  pitch: number;
}

/** One note or noise. It rises over `attack`, stays for `hold`, and has died away at `length`. */
export interface Tone extends Drone {
  length: number;
  /** When it begins, from the start of its cue or tune. */
  at?: number;
  attack?: number;
  /** The share of its length, 0 to 1, that it stays at full strength. */
  hold?: number;
  /** The pitch that it has slid to by its end. */
  slideTo?: number;
}

/** Tones in order of time, played over and over unless `once`. */
export interface Tune {
  tones: readonly Tone[];
  length: number;
  once?: boolean;
}

/** Only one stinger sounds at a time. */
export type Bus = 'effects' | 'interface' | 'stingers';

export interface Cue<Effect = AnyEffect> {
  /** Each variant is a set of tones. They take turns, unless there is a `variant` to pick one. */
  variants: readonly (readonly Tone[])[];
  /** The address of an audio file, which takes the variants' place once it has loaded. */
  file?: string;
  variant?(effect: Effect): number;
  /** Semitones to add, indexed by `step`. Steps past the end stay on the last. */
  scale?: readonly number[];
  step?(effect: Effect): number;
  /** Default `effects`. */
  bus?: Bus;
  gain?: number;
  /** The most semitones by which a play strays up or down. */
  pitchRange?: number;
  /** The least time between two plays. */
  gap?: number;
  /** The most plays that sound together; one more cuts off the oldest. */
  voices?: number;
  /** When voices run out, the lowest rank gives way. Default 0. */
  rank?: number;
  /** Tunes and ambience dip while it sounds. */
  ducks?: boolean;
}

/** A continuous sound that tracks the state, such as an engine or the wind. */
export interface Loop<State> {
  drones: readonly Drone[];
  /** How loud it is now, from 0 (off) to 1. */
  level(state: State): number;
  /** Semitones above its written pitch now. */
  bend?(state: State): number;
  /** It is background, which dips under a cue that ducks. */
  ambient?: boolean;
}

export type InterfaceCue = 'select' | 'start' | 'pause' | 'record' | 'medal' | 'countdown';

/** What a host's skin can give a file for. */
export const SOUND_ROLES = [
  'start',
  'score',
  'death',
  'stageclear',
  'gameover',
  'record',
  'medal',
  'countdown',
] as const;

/** The addresses of a host's audio files. */
export interface HostAudio {
  sounds: Readonly<Partial<Record<string, string>>>;
  music?: string;
}

/**
 * A cue for each type of effect, and for any of the run's events. One named for an `InterfaceCue`
 * replaces the shared one.
 */
export type Cues<Effect extends AnyEffect = AnyEffect> = {
  readonly [Each in Effect as Each['type']]: Cue<Each>;
} & { readonly [Name in RunEvent['type'] | InterfaceCue]?: Cue };

export interface Sounds<State, Effect extends AnyEffect = AnyEffect> {
  cues: Cues<Effect>;
  /** Where an effect's `at.x` is on the screen, from -1 (left edge) to 1. */
  pan?(x: number, state: State): number;
  /** The tune for this moment. Returning another object starts that one from its top. */
  tune?(state: State): Tune | undefined;
  /** Like `tune`, and heard along with it: drips, gusts, a tonal bed. */
  ambience?(state: State): Tune | undefined;
  loops?: readonly Loop<State>[];
  /** The address of an audio file that loops during play. */
  music?: string;
}

/** The addresses of all the audio files that these sounds use. */
export function filesOf({ cues, music }: Sounds<never>, host?: HostAudio): string[] {
  const files = Object.values<Cue | undefined>(cues).map((cue) => cue?.file);
  const hostFiles = [...Object.values(host?.sounds ?? {}), host?.music];
  return [...files, music, ...hostFiles].filter((file) => file !== undefined);
}

/** The part of a cue that has a variant for each name that a field of its effect can hold. */
export function variantsBy<Field extends string, Name extends string>(
  field: Field,
  table: Record<Name, readonly Tone[]>,
): Cue<Record<Field, Name>> {
  const names = Object.keys(table);
  return { variants: Object.values(table), variant: (effect) => names.indexOf(effect[field]) };
}
