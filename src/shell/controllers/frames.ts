import type { HostElement } from '../host-element.js';
import { Controller, onAbort, type View } from './controller.js';

/** A longer gap is a hiccup, not time to be made up. */
const LONGEST_FRAME = 0.1;

/** Asks for animation frames for as long as they are wanted, and no longer. */
export class Frames extends Controller {
  readonly #isWanted: () => boolean;
  readonly #onFrame: (seconds: number) => void;
  #request: number | undefined;
  #lastTime: number | undefined;

  constructor(host: HostElement, isWanted: () => boolean, onFrame: (seconds: number) => void) {
    super(host);
    this.#isWanted = isWanted;
    this.#onFrame = onFrame;
  }

  get areRunning(): boolean {
    return this.#request !== undefined;
  }

  protected connect(view: View, signal: AbortSignal): void {
    onAbort(signal, () => this.#cancel(view));
  }

  /** Call when the wish for frames may have changed. */
  sync(): void {
    const { view } = this;
    if (!view) return;
    if (this.#isWanted()) this.#request ??= view.requestAnimationFrame((time) => this.#frame(time));
    else this.#cancel(view);
  }

  #frame(time: number): void {
    const seconds = Math.min(Math.max(time - (this.#lastTime ?? time), 0) / 1000, LONGEST_FRAME);
    this.#lastTime = time;
    this.#request = undefined;
    this.#onFrame(seconds);
    this.sync();
  }

  #cancel(view: View): void {
    if (this.#request !== undefined) view.cancelAnimationFrame(this.#request);
    this.#request = this.#lastTime = undefined;
  }
}
