import type { Signal } from '../contract/snapshot.js';
import { Controller, onAbort, type View } from './controller.js';

/** A longer gap is a hiccup, not time to be made up. */
const LONGEST_FRAME = 0.1;

/** Asks for animation frames for as long as the machine needs them, and no longer. */
export class Frames extends Controller {
  #request: number | undefined;
  #lastTime: number | undefined;

  protected connect(view: View, signal: AbortSignal): void {
    onAbort(signal, () => this.#cancel(view));
  }

  protected override hear({ type }: Signal): void {
    if (type === 'changed') this.#sync();
  }

  #sync(): void {
    const { view } = this;
    if (!view) return;
    if (this.machine.needsFrames)
      this.#request ??= view.requestAnimationFrame((time) => this.#frame(time));
    else this.#cancel(view);
  }

  #frame(time: number): void {
    const seconds = Math.min(Math.max(time - (this.#lastTime ?? time), 0) / 1000, LONGEST_FRAME);
    this.#lastTime = time;
    this.#request = undefined;
    this.machine.advance(seconds);
    this.#sync();
  }

  #cancel(view: View): void {
    if (this.#request !== undefined) view.cancelAnimationFrame(this.#request);
    this.#request = this.#lastTime = undefined;
  }
}
