import type { Signal } from '../contract/snapshot.js';
import { Controller, onAbort, type PageWindow } from './controller.js';

/** Finds out whether anyone can see the game. */
export class Visibility extends Controller {
  #observer: IntersectionObserver | undefined;

  protected connect(pageWindow: PageWindow, signal: AbortSignal): void {
    let isOnScreen: boolean | undefined;
    let isPageGone = false;
    const report = (): void => {
      if (isOnScreen === undefined) return this.updatePage({ visibility: 'unknown' });
      this.updatePage({
        visibility: isOnScreen && !isPageGone && !pageWindow.document.hidden ? 'seen' : 'hidden',
      });
    };
    const observer = new pageWindow.IntersectionObserver((entries) => {
      if (signal.aborted) return;
      isOnScreen = entries[entries.length - 1].isIntersecting;
      report();
    });
    observer.observe(this.host);
    this.#observer = observer;

    const onPageTransition = ({ type }: Event): void => {
      isPageGone = type === 'pagehide';
      report();
    };
    pageWindow.document.addEventListener('visibilitychange', report, { signal });
    pageWindow.addEventListener('pagehide', onPageTransition, { signal });
    pageWindow.addEventListener('pageshow', onPageTransition, { signal });
    onAbort(signal, () => observer.disconnect());
  }

  /** The last report may be stale when play begins: a host often reveals a game and starts it at once. */
  protected override onSignal({ type }: Signal): void {
    if (type !== 'entered' || !this.machine.model.mode.isSteering) return;
    this.#observer?.unobserve(this.host);
    this.#observer?.observe(this.host);
  }
}
