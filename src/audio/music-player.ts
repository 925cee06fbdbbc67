import { Voice } from './voice.js';

/** A file is usually mastered near full scale, and must lie under the effects. */
const GAIN = 0.3;
/** Seconds. */
const FADE = 0.15;

/** Loops an audio file. */
export class MusicPlayer {
  readonly #output: AudioNode;
  #voice?: Voice;
  #file?: AudioBuffer;
  /** When the file began, or would have had it never rested. */
  #origin = 0;
  /** Seconds into the file, repeats included, at which it last rested. */
  #position = 0;

  constructor(output: AudioNode) {
    this.#output = output;
  }

  follow(file: AudioBuffer | undefined): void {
    if (file !== this.#file) {
      this.rest();
      [this.#file, this.#position] = [file, 0];
    }
    if (!file || this.#voice) return;
    this.#origin = this.#output.context.currentTime - this.#position;
    // It fades in, since it may begin in the middle of a wave.
    this.#voice = new Voice(this.#output, 0);
    this.#voice.loopFile(file, this.#position % file.duration);
    this.#voice.glide(GAIN, 0);
  }

  /** Fades out, and keeps the place for the next `follow`. */
  rest(): void {
    if (!this.#voice) return;
    this.#position = this.#output.context.currentTime - this.#origin;
    this.#voice.release(FADE);
    this.#voice = undefined;
  }
}
