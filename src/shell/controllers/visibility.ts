import type { Signal } from '../contract/snapshot.js';
import { isSteering } from '../play/model.js';
import { Controller, onAbort, type View } from './controller.js';

/** Finds out whether anyone can see the game. */
export class Visibility extends Controller {
  #observer: IntersectionObserver | undefined;

  protected connect(view: View, signal: AbortSignal): void {
    let isOnScreen: boolean | undefined;
    let isPageGone = false;
    const report = (): void => {
      if (isOnScreen === undefined) return this.sense({ sight: 'unknown' });
      this.sense({ sight: isOnScreen && !isPageGone && !view.document.hidden ? 'seen' : 'hidden' });
    };
    const observer = new view.IntersectionObserver((entries) => {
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
    view.document.addEventListener('visibilitychange', report, { signal });
    view.addEventListener('pagehide', onPageTransition, { signal });
    view.addEventListener('pageshow', onPageTransition, { signal });
    onAbort(signal, () => observer.disconnect());
  }

  /** The last report may be stale when play begins: a host often reveals a game and starts it at once. */
  protected override hear({ type }: Signal): void {
    if (type !== 'entered' || !isSteering(this.machine.model)) return;
    this.#observer?.unobserve(this.host);
    this.#observer?.observe(this.host);
  }
}
