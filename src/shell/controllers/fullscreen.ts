import { Controller, type View } from './controller.js';

export class Fullscreen extends Controller {
  get isPossible(): boolean {
    return this.view?.document.fullscreenEnabled ?? false;
  }

  get isOn(): boolean {
    return (this.host.getRootNode() as Document | ShadowRoot).fullscreenElement === this.host;
  }

  protected connect(_view: View, signal: AbortSignal): void {
    this.host.addEventListener('fullscreenchange', () => this.host.requestUpdate(), { signal });
  }

  toggle(): void {
    const change = this.isOn
      ? this.host.ownerDocument.exitFullscreen()
      : this.host.requestFullscreen();
    // A browser may refuse, and then the game simply stays as it is.
    change.catch(() => {});
  }
}
