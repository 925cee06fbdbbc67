import { Controller, type PageWindow } from './controller.js';
import { focusInPlace } from '../page/focus-in-place.js';

/** Keeps the focus in the game while its screens come and go, and tells when it really leaves. */
export class Focus extends Controller {
  /** The element, ours or slotted, that last had the focus; `null` once the focus has left. */
  #holder: Element | null = null;

  get #frame(): HTMLElement | null {
    return this.host.renderRoot.querySelector('.frame');
  }

  protected connect(_pageWindow: PageWindow, signal: AbortSignal): void {
    const root = this.host.renderRoot;
    this.#holder = null;
    root.addEventListener('focusin', (event) => this.#arrive(event.target as Element), { signal });
    root.addEventListener('focusout', (event) => void this.#depart(event as FocusEvent, signal), {
      signal,
    });
    root.addEventListener('slotchange', () => this.hostUpdated(), { signal });
    root.addEventListener('mousedown', (event) => this.#press(event), { signal });
    // After a drag on a slider, the keys do what they did before it.
    for (const type of ['pointerup', 'click'])
      root.addEventListener(type, (event) => this.#leaveSlider(event as PointerEvent), { signal });
    // The page's own handlers may cancel the press that would have brought the focus.
    for (const type of ['pointerdown', 'click'])
      root.addEventListener(type, (event) => this.#ensureFocus(event as PointerEvent), {
        signal,
        capture: true,
      });
  }

  take(): void {
    if (this.pageWindow && this.#frame) focusInPlace(this.#frame);
  }

  hostUpdated(): void {
    if (
      this.pageWindow &&
      this.#holder &&
      !this.#isShown(this.#holder) &&
      !this.#hasGoneElsewhere()
    )
      this.take();
  }

  #arrive(target: Element): void {
    this.#holder = target;
    const outsideForm = target.matches('[data-menu] button') ? 'menu' : 'game';
    const ours = target.closest('form') ? 'form' : outsideForm;
    this.updatePage({ focus: this.host.contains(target) ? 'slot' : ours });
  }

  async #depart({ target, relatedTarget }: FocusEvent, signal: AbortSignal): Promise<void> {
    const next = relatedTarget as Node | null;
    if (this.host.contains(next) || this.host.renderRoot.contains(next)) return;
    // Removing the focused element reports a departure too, which can be told apart once it is gone.
    // Not `queueMicrotask`: zone.js would run that as this listener returns, before the removal.
    await Promise.resolve();
    if (signal.aborted || this.#holder !== target) return;
    if (!next) this.hostUpdated();
    if (this.host.matches(':focus-within') && this.host.ownerDocument.hasFocus()) return;
    this.#holder = null;
    this.updatePage({ focus: 'outside' });
  }

  /** A click on a button leaves the keys with the game, so that Space does not press it again. */
  #press(event: Event): void {
    const button = (event.target as Element).closest('button');
    if (!button || !this.host.renderRoot.contains(button)) return;
    event.preventDefault();
    this.take();
  }

  #leaveSlider({ type, target, detail }: PointerEvent): void {
    const isOwnSlider =
      (target as Element).matches('[type=range]') && !this.host.contains(target as Node);
    if (isOwnSlider && (type === 'pointerup' || detail > 0)) this.take();
  }

  #ensureFocus({ type, target, pointerType, detail }: PointerEvent): void {
    // A finger that lands may only be scrolling, and a script's click is no press.
    const isPress = type === 'click' ? detail > 0 : pointerType !== 'touch';
    if (isPress && !this.#holder && this.#frame?.contains(target as Element))
      focusInPlace(this.#frame, { focusVisible: false });
  }

  #isShown(element: Element): boolean {
    // The frame is always there, and asking costs a layout.
    return element === this.#frame || element.getClientRects().length > 0;
  }

  #hasGoneElsewhere(): boolean {
    const { activeElement, body } = this.host.ownerDocument;
    return activeElement !== body && !this.host.matches(':focus-within');
  }
}
