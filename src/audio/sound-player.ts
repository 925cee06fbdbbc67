import { clamp } from '../core/math.js';
import { isRunEvent, type SimEvent } from '../core/sim.js';
import { AudioFiles } from './audio-files.js';
import { CuePlayer } from './cue-player.js';
import { INTERFACE_CUES } from './interface-cues.js';
import { LoopPlayer } from './loop-player.js';
import { Mixer } from './mixer.js';
import { MusicPlayer } from './music-player.js';
import type { Cue, HostAudio, InterfaceCue, Sounds } from './sounds.js';
import { TunePlayer } from './tune-player.js';

/** The pan at the screen's edge. All in one ear is tiring on headphones. */
const WIDEST_PAN = 0.6;

/** Turns one game's events and state into sound. */
export class SoundPlayer<State> {
  /** Each of its files takes the place of the game's own sound once it has loaded. */
  hostAudio: HostAudio | undefined;

  readonly #hostCues = new Map<string, Cue>();
  readonly #sounds: Sounds<State>;
  readonly #mixer: Mixer;
  readonly #cues: CuePlayer;
  readonly #tune: TunePlayer;
  readonly #ambience: TunePlayer;
  readonly #music: MusicPlayer;
  readonly #files: AudioFiles;
  readonly #loops: LoopPlayer<State>[];
  #disposed = false;

  constructor(context: BaseAudioContext, sounds: Sounds<State>, files = new AudioFiles()) {
    this.#files = files;
    this.#sounds = sounds;
    this.#mixer = new Mixer(context);
    const { background, effects } = this.#mixer.inputs;
    this.#cues = new CuePlayer(this.#mixer, files);
    this.#music = new MusicPlayer(background);
    this.#tune = new TunePlayer(background);
    this.#ambience = new TunePlayer(background);
    this.#loops = (sounds.loops ?? []).map(
      (loop) => new LoopPlayer(loop.ambient ? background : effects, loop),
    );
  }

  /** From 0 to 1. Squared, so that equal steps sound about equal. */
  set volume(volume: number) {
    if (!this.#disposed) this.#mixer.setGain(clamp(volume, 0, 1) ** 2);
  }

  /** Sounds the events of one tick. */
  hear(events: readonly SimEvent[], state: State): void {
    if (this.#disposed) return;
    // A game sounds a score or a death by the effects that come with it, so those give way too.
    const isReplaced = events.some((event) => isRunEvent(event) && this.#hostCue(event.type));
    for (const event of events) {
      const cue = (isRunEvent(event) && this.#hostCue(event.type)) || this.#sounds.cues[event.type];
      if (!cue) continue;
      if (isRunEvent(event)) {
        this.#cues.play(cue);
      } else if (!isReplaced) {
        const side = clamp(this.#sounds.pan?.(event.at.x, state) ?? 0, -1, 1);
        this.#cues.play(cue, event, side * WIDEST_PAN);
      }
    }
  }

  /** Keeps the music, the ambience and the loops going. Call it once a frame while playing. */
  follow(state: State): void {
    if (this.#disposed) return;
    const hostMusic = this.#files.get(this.hostAudio?.music);
    this.#tune.follow(hostMusic ? undefined : this.#sounds.tune?.(state));
    this.#ambience.follow(hostMusic ? undefined : this.#sounds.ambience?.(state));
    this.#music.follow(hostMusic ?? this.#files.get(this.#sounds.music));
    for (const loop of this.#loops) loop.follow(state);
  }

  cue(name: InterfaceCue): void {
    const hostCue = this.#hostCue(name);
    // A record comes with the end of a run, and ours would play over the host's sound for that.
    if (this.#disposed || (name === 'record' && !hostCue && this.#hostCue('gameover'))) return;
    this.#cues.play(hostCue ?? this.#sounds.cues[name] ?? INTERFACE_CUES[name]);
  }

  /** Fades out all that `follow` keeps going, until it is called again. Cues ring on. */
  rest(): void {
    for (const player of [this.#tune, this.#ambience, this.#music, ...this.#loops]) player.rest();
  }

  /** Falls silent for good, and frees every node. */
  dispose(): void {
    if (this.#disposed) return;
    this.#disposed = true;
    this.rest();
    this.#cues.stop();
    this.#mixer.dispose();
  }

  /** One object for each role and file, since a cue's plays are counted by it. */
  #hostCue(role: string): Cue | undefined {
    const file = this.hostAudio?.sounds[role];
    if (!this.#files.get(file)) return undefined;
    const isStinger = ['death', 'stageclear', 'gameover', 'record'].includes(role);
    const cue: Cue = {
      variants: [[]],
      file,
      ...(isStinger && { bus: 'stingers', rank: 9, ducks: true }),
    };
    if (this.#hostCues.get(role)?.file !== file) this.#hostCues.set(role, cue);
    return this.#hostCues.get(role);
  }
}
