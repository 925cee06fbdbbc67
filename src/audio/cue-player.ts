import { clamp } from '../core/math.js';
import { fraction, randomFrom } from '../core/random.js';
import type { AnyEffect } from '../core/sim.js';
import type { AudioFiles } from './audio-files.js';
import { LEAD } from './clock.js';
import type { Mixer } from './mixer.js';
import type { Cue } from './sounds.js';
import { Voice } from './voice.js';

const MOST_VOICES = 8;
const DEFAULT_VOICES = 3;
/** Seconds. */
const DEFAULT_GAP = 0.06;
const CUT_OFF = 0.03;
/** The share of its gain by which a play may be quieter. */
const GAIN_RANGE = 0.15;
/** How much each play already sounding softens a new effect, so that a crowd is no louder. */
const OVERLAP_ATTENUATION = 0.4;
/** A file is usually mastered near full scale, which is far louder than a tone. */
const FILE_GAIN = 0.5;

interface PlayingCue {
  cue: Cue;
  voice: Voice;
  end: number;
}

const rankOf = (cue: Cue): number => cue.rank ?? 0;

function itemAt<Item>(items: readonly Item[], index: number): Item {
  return items[clamp(Math.floor(index), 0, items.length - 1)];
}

/** Plays one-shot cues, and thins them when they come too fast. */
export class CuePlayer {
  readonly #mixer: Mixer;
  readonly #files: AudioFiles;
  readonly #random = randomFrom('cues');
  readonly #history = new Map<Cue, { time: number; plays: number }>();
  /** Oldest first. */
  #playing: PlayingCue[] = [];

  constructor(mixer: Mixer, files: AudioFiles) {
    this.#files = files;
    this.#mixer = mixer;
  }

  play(cue: Cue, effect?: AnyEffect, pan = 0): void {
    const { variants, bus = 'effects', gain = 1, pitchRange = 0, gap = DEFAULT_GAP } = cue;
    const file = this.#files.get(cue.file);
    if (!file && variants.every((tones) => tones.length === 0)) return;
    const output = this.#mixer.inputs[bus];
    const now = output.context.currentTime;
    const { time = -Infinity, plays = 0 } = this.#history.get(cue) ?? {};
    if (now - time < gap || !this.#makeRoom(cue, now)) return;
    this.#history.set(cue, { time: now, plays: plays + 1 });

    const tones = itemAt(variants, (effect && cue.variant?.(effect)) ?? plays % variants.length);
    const stray = (fraction(this.#random) * 2 - 1) * pitchRange;
    const semitones = itemAt(cue.scale ?? [0], (effect && cue.step?.(effect)) ?? 0) + stray;
    const crowd = bus === 'effects' ? this.#playing.length : 0;
    const strength =
      (1 - fraction(this.#random) * GAIN_RANGE) / Math.sqrt(1 + crowd * OVERLAP_ATTENUATION);
    const voice = new Voice(output, gain * strength * (file ? FILE_GAIN : 1), pan);
    const end = file
      ? voice.playFile(file, now + LEAD)
      : Math.max(...tones.map((tone) => voice.play(tone, now + LEAD, semitones)));
    voice.release(CUT_OFF, end - now);
    this.#playing.push({ cue, voice, end });
    if (cue.ducks) this.#mixer.duck(end);
  }

  stop(): void {
    for (const { voice } of this.#playing.splice(0)) voice.release(CUT_OFF);
  }

  /** Cuts off a play if this cue needs its place. False if the cue itself must give way. */
  #makeRoom(cue: Cue, now: number): boolean {
    this.#playing = this.#playing.filter(({ end }) => end > now);
    const [weakest] = this.#competitorsOf(cue).sort((a, b) => rankOf(a.cue) - rankOf(b.cue));
    if (!weakest) return true;
    if (rankOf(weakest.cue) > rankOf(cue)) return false;
    weakest.voice.release(CUT_OFF);
    this.#playing = this.#playing.filter((play) => play !== weakest);
    return true;
  }

  /** The plays of which one must go before this cue can sound; none while there is room. */
  #competitorsOf(cue: Cue): PlayingCue[] {
    const all = this.#playing;
    const stingers = all.filter((play) => play.cue.bus === 'stingers');
    if (cue.bus === 'stingers' && stingers.length) return stingers;
    const twins = all.filter((play) => play.cue === cue);
    if (twins.length >= (cue.voices ?? DEFAULT_VOICES)) return twins;
    return all.length >= MOST_VOICES ? [...all] : [];
  }
}
