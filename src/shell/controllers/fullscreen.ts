import type { Signal } from '../contract/snapshot.js';
import { Controller, type PageWindow } from './controller.js';

export class Fullscreen extends Controller {
  get #isOn(): boolean {
    return (this.host.getRootNode() as Document | ShadowRoot).fullscreenElement === this.host;
  }

  protected connect(_pageWindow: PageWindow, signal: AbortSignal): void {
    this.host.addEventListener('fullscreenchange', () => this.host.requestUpdate(), { signal });
  }

  hostUpdate(): void {
    const state = this.#isOn ? 'on' : 'off';
    const fullscreen = this.pageWindow?.document.fullscreenEnabled ? state : 'impossible';
    if (fullscreen !== this.machine.model.page.fullscreen) this.updatePage({ fullscreen });
  }

  protected override onSignal({ type }: Signal): void {
    if (type !== 'toggleFullscreen') return;
    const change = this.#isOn
      ? this.host.ownerDocument.exitFullscreen()
      : this.host.requestFullscreen();
    // A browser may refuse, and then the game simply stays as it is.
    change.catch(() => {});
  }
}
