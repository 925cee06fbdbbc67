import type { HostElement } from '../host-element.js';
import { Controller, onAbort, type View } from './controller.js';

/** Knows whether anyone can see the game. */
export class Visibility extends Controller {
  readonly #onChange: (seen: boolean) => void;
  #observer: IntersectionObserver | undefined;
  /** Unknown until the observer's first report. */
  #onScreen: boolean | undefined;
  #pageGone = false;

  constructor(host: HostElement, onChange: (seen: boolean) => void) {
    super(host);
    this.#onChange = onChange;
  }

  get isSeen(): boolean {
    return this.#onScreen === true && !this.#pageGone && !this.host.ownerDocument.hidden;
  }

  /** Guesses while the first report is on its way, so that the board is there in the first frame. */
  get isWorthPainting(): boolean {
    if (this.#onScreen !== undefined || !this.view) return this.isSeen;
    const { top, bottom } = this.host.getBoundingClientRect();
    return bottom > 0 && top < this.view.innerHeight;
  }

  protected connect(view: View, signal: AbortSignal): void {
    const report = (): void => this.#onChange(this.isSeen);
    const observer = new view.IntersectionObserver((entries) => {
      if (signal.aborted) return;
      this.#onScreen = entries[entries.length - 1].isIntersecting;
      report();
    });
    observer.observe(this.host);
    this.#observer = observer;
    this.#pageGone = false;

    const onPageTransition = ({ type }: Event): void => {
      this.#pageGone = type === 'pagehide';
      report();
    };
    view.document.addEventListener('visibilitychange', report, { signal });
    view.addEventListener('pagehide', onPageTransition, { signal });
    view.addEventListener('pageshow', onPageTransition, { signal });
    onAbort(signal, () => {
      observer.disconnect();
      this.#observer = undefined;
      this.#onScreen = undefined;
    });
  }

  /** Asks for a fresh report. The last one may be stale: a host often reveals a game and starts it at once. */
  lookAgain(): void {
    this.#observer?.unobserve(this.host);
    this.#observer?.observe(this.host);
  }
}
