import type { Loop } from './sounds.js';
import { Voice } from './voice.js';

/** Seconds. */
const FADE = 0.2;

/** Keeps one continuous sound in step with the state. It has no nodes while it is off. */
export class LoopPlayer<State> {
  readonly #output: AudioNode;
  readonly #loop: Loop<State>;
  #voice?: Voice;

  constructor(output: AudioNode, loop: Loop<State>) {
    this.#output = output;
    this.#loop = loop;
  }

  follow(state: State): void {
    const level = this.#loop.level(state);
    if (level <= 0) return this.rest();
    if (!this.#voice) {
      this.#voice = new Voice(this.#output, 0);
      for (const drone of this.#loop.drones) this.#voice.sustain(drone);
    }
    this.#voice.glide(level, this.#loop.bend?.(state) ?? 0);
  }

  rest(): void {
    this.#voice?.release(FADE);
    this.#voice = undefined;
  }
}
