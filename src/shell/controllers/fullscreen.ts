import type { Signal } from '../contract/snapshot.js';
import { Controller, type View } from './controller.js';

export class Fullscreen extends Controller {
  get #isOn(): boolean {
    return (this.host.getRootNode() as Document | ShadowRoot).fullscreenElement === this.host;
  }

  protected connect({ document }: View, signal: AbortSignal): void {
    const report = (): void => {
      if (document.fullscreenEnabled) this.sense({ fullscreen: this.#isOn ? 'on' : 'off' });
      else this.sense({ fullscreen: 'impossible' });
    };
    this.host.addEventListener('fullscreenchange', report, { signal });
    report();
  }

  protected override hear({ type }: Signal): void {
    if (type !== 'toggleFullscreen') return;
    const change = this.#isOn
      ? this.host.ownerDocument.exitFullscreen()
      : this.host.requestFullscreen();
    // A browser may refuse, and then the game simply stays as it is.
    change.catch(() => {});
  }
}
