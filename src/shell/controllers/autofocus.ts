import { Controller, type PageWindow } from './controller.js';

/** A browser reads `autofocus` as an element enters the page, when a game has nothing to focus yet. */
export class Autofocus extends Controller {
  #hasHadItsTurn = false;

  protected connect(pageWindow: PageWindow, signal: AbortSignal): void {
    const onToggle = ({ target, newState }: ToggleEvent): void => {
      const isOurs = (target as Element).matches('dialog, [popover]');
      if (isOurs && newState === 'open' && (target as Element).contains(this.host)) this.#focus();
    };
    this.host
      .getRootNode()
      .addEventListener('toggle', onToggle as EventListener, { signal, capture: true });
    if (this.#hasHadItsTurn) return;
    this.#hasHadItsTurn = true;
    // Later, so that a framework can finish setting attributes and putting the game in place.
    queueMicrotask(() => signal.aborted || this.#focusUnlessTaken(pageWindow));
  }

  #focusUnlessTaken(pageWindow: PageWindow): void {
    const { activeElement, body } = pageWindow.document;
    const isForeignFrame = pageWindow !== pageWindow.top && !pageWindow.frameElement;
    if (!this.host.autofocus || isForeignFrame || (activeElement ?? body) !== body) return;
    if (pageWindow.document.querySelector(':target')) return;
    this.#focus();
    // A visitor who has scrolled while the script loaded is left where they are.
    if (pageWindow.scrollY === 0) this.host.scrollIntoView({ block: 'nearest' });
  }

  #focus(): void {
    if (this.host.autofocus) this.host.focus();
  }
}
