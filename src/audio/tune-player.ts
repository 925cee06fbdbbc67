import { LEAD } from './clock.js';
import type { Tune } from './sounds.js';
import { Voice } from './voice.js';

/** Seconds of music kept scheduled: enough to ride out a few slow frames. */
const LOOK_AHEAD = 0.3;
const FADE = 0.15;

/** Plays one tune at a time, a little ahead on the audio clock. */
export class TunePlayer {
  readonly #output: AudioNode;
  #tune?: Tune;
  #voice?: Voice;
  /** When the tune began, or would have had it never rested. */
  #origin = 0;
  /** Seconds into the tune, repeats included, at which it last rested. */
  #position = 0;
  /** Seconds into the tune, repeats included, up to which it is scheduled. */
  #scheduled = 0;

  constructor(output: AudioNode) {
    this.#output = output;
  }

  follow(tune: Tune | undefined): void {
    if (tune !== this.#tune) {
      this.rest();
      this.#tune = tune;
      this.#position = 0;
    }
    if (!tune) return;
    const now = this.#output.context.currentTime;
    if (!this.#voice) {
      this.#voice = new Voice(this.#output);
      this.#origin = now + LEAD - this.#position;
      this.#scheduled = this.#position;
    }
    // Notes missed during a stall are dropped, not played in a heap.
    const from = Math.max(this.#scheduled, now - this.#origin);
    const until = (this.#scheduled = now - this.#origin + LOOK_AHEAD);
    const lastRepeat = tune.once ? 0 : until / tune.length;
    for (let repeat = Math.floor(from / tune.length); repeat <= lastRepeat; repeat++) {
      const top = repeat * tune.length;
      for (const tone of tune.tones) {
        const time = top + (tone.at ?? 0);
        if (time >= from && time < until) this.#voice.play(tone, this.#origin + top);
      }
    }
  }

  /** Fades out, and keeps the place for the next `follow`. */
  rest(): void {
    if (!this.#voice) return;
    this.#position = Math.max(0, this.#output.context.currentTime - this.#origin);
    this.#voice.release(FADE);
    this.#voice = undefined;
  }
}
