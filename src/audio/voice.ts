import { after } from './clock.js';
import type { Drone, Tone } from './sounds.js';
import { startWave } from './waves.js';

const CENTS_PER_SEMITONE = 100;
/** The shortest rise, in seconds, that does not click. */
const ATTACK = 0.004;
/** Seconds in which a loop follows its level and bend. */
const GLIDE = 0.04;
/** After this many time constants a fade is at -52 dB. */
const FADE_SPAN = 6;

/** One running generator, with its vibrato and filter. */
interface Layer {
  tuned: OscillatorNode | BiquadFilterNode;
  envelope: AudioParam;
  peak: number;
  stop(time: number): void;
  free(): void;
}

/** The synth: tones, drones and files that share a level and a pan, and are stopped together. */
export class Voice {
  readonly #context: BaseAudioContext;
  readonly #level: GainNode;
  readonly #panner: StereoPannerNode;
  readonly #layers = new Set<Layer>();
  readonly #files: AudioBufferSourceNode[] = [];
  #cancelRelease?: () => void;

  constructor(output: AudioNode, gain = 1, pan = 0) {
    this.#context = output.context;
    this.#level = new GainNode(output.context, { gain });
    this.#panner = new StereoPannerNode(output.context, { pan });
    this.#level.connect(this.#panner).connect(output);
  }

  /** Schedules a tone at its own time after `origin`, and returns when it will end. */
  play(tone: Tone, origin: number, semitones = 0): number {
    const { at = 0, length, attack = ATTACK, hold = 0, slideTo } = tone;
    const start = origin + at;
    const end = start + length;
    const fall = start + attack + (length - attack) * hold;
    const { tuned, envelope, peak, stop } = this.#addLayer(tone, start);
    tuned.detune.value = semitones * CENTS_PER_SEMITONE;
    if (slideTo) {
      tuned.frequency.setValueAtTime(tone.pitch, start).exponentialRampToValueAtTime(slideTo, end);
    }
    // Quickly at first and then slowly, as a struck thing dies away, and all the way to zero.
    envelope
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(peak, start + attack)
      .setValueAtTime(peak, fall)
      .linearRampToValueAtTime(peak / 3, fall + (end - fall) / 3)
      .linearRampToValueAtTime(0, end + ATTACK);
    stop(end + ATTACK);
    return end;
  }

  sustain(drone: Drone): void {
    const { envelope, peak } = this.#addLayer(drone, this.#context.currentTime);
    envelope.value = peak;
  }

  /** Schedules an audio file, and returns when it will end. */
  playFile(buffer: AudioBuffer, start: number): number {
    this.#addFile({ buffer }).start(start);
    return start + buffer.duration;
  }

  /** Plays an audio file over and over, beginning so many seconds into it. */
  loopFile(buffer: AudioBuffer, offset: number): void {
    this.#addFile({ buffer, loop: true }).start(0, offset);
  }

  /** Moves smoothly to a level, and to a pitch so many semitones above the written one. */
  glide(level: number, semitones: number): void {
    const now = this.#context.currentTime;
    this.#level.gain.setTargetAtTime(level, now, GLIDE);
    for (const { tuned } of this.#layers) {
      tuned.detune.setTargetAtTime(semitones * CENTS_PER_SEMITONE, now, GLIDE);
    }
  }

  /** Fades out over so many seconds, beginning after `wait`, and then frees every node. */
  release(seconds: number, wait = 0): void {
    const context = this.#context;
    this.#level.gain.setTargetAtTime(0, context.currentTime + wait, seconds / FADE_SPAN);
    this.#cancelRelease?.();
    this.#cancelRelease = after(context, wait + seconds, () => {
      for (const layer of this.#layers) {
        layer.stop(0);
        layer.free();
      }
      for (const file of this.#files) {
        file.stop();
        file.disconnect();
      }
      this.#level.disconnect();
      this.#panner.disconnect();
    });
  }

  #addFile(options: AudioBufferSourceOptions): AudioBufferSourceNode {
    const file = new AudioBufferSourceNode(this.#context, options);
    file.connect(this.#level);
    this.#files.push(file);
    return file;
  }

  #addLayer(drone: Drone, start: number): Layer {
    const context = this.#context;
    const { gain = 1, vibrato, cutoff } = drone;
    const { source, tuned, trim } = startWave(context, drone, start);
    const envelope = new GainNode(context, { gain: 0 });
    const sources = [source];
    const nodes: AudioNode[] = [source, tuned, envelope];
    let last: AudioNode = tuned;
    if (cutoff) {
      last = tuned.connect(new BiquadFilterNode(context, { frequency: cutoff }));
      nodes.push(last);
    }
    last.connect(envelope).connect(this.#level);
    if (vibrato) {
      const wobble = new OscillatorNode(context, { frequency: vibrato[0] });
      const depth = new GainNode(context, { gain: vibrato[1] * CENTS_PER_SEMITONE });
      wobble.connect(depth).connect(tuned.detune);
      wobble.start(start);
      sources.push(wobble);
      nodes.push(wobble, depth);
    }
    const layer: Layer = {
      tuned,
      envelope: envelope.gain,
      peak: gain * trim,
      stop: (time) => sources.forEach((each) => each.stop(time)),
      free: () => {
        this.#layers.delete(layer);
        for (const node of nodes) node.disconnect();
      },
    };
    this.#layers.add(layer);
    source.onended = layer.free;
    return layer;
  }
}
