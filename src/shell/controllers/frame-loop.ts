import type { Signal } from '../contract/snapshot.js';
import { Controller, onAbort, type PageWindow } from './controller.js';

/** A longer gap is a hiccup, not time to be made up. */
const LONGEST_FRAME = 0.1;

/** Asks for animation frames for as long as the machine needs them, and no longer. */
export class FrameLoop extends Controller {
  #request: number | undefined;
  #lastTime: number | undefined;

  protected connect(pageWindow: PageWindow, signal: AbortSignal): void {
    onAbort(signal, () => this.#cancel(pageWindow));
  }

  protected override onSignal({ type }: Signal): void {
    if (type === 'changed') this.#sync();
  }

  #sync(): void {
    const { pageWindow } = this;
    if (!pageWindow) return;
    if (this.machine.needsFrames)
      this.#request ??= pageWindow.requestAnimationFrame((time) => this.#frame(time));
    else this.#cancel(pageWindow);
  }

  #frame(time: number): void {
    const seconds = Math.min(Math.max(time - (this.#lastTime ?? time), 0) / 1000, LONGEST_FRAME);
    this.#lastTime = time;
    this.#request = undefined;
    this.machine.advance(seconds);
    this.#sync();
  }

  #cancel(pageWindow: PageWindow): void {
    if (this.#request !== undefined) pageWindow.cancelAnimationFrame(this.#request);
    this.#request = this.#lastTime = undefined;
  }
}
