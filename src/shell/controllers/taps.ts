import { isOnBoard, padOf } from '../../input/touch.js';
import { takesPointer } from '../play/selectors.js';
import { Controller, type PageWindow } from './controller.js';

/** What a page's swipes, drags and carousels listen for. */
const GESTURES = [
  ...['pointerdown', 'pointermove', 'pointerup', 'pointercancel'],
  ...['touchstart', 'touchmove', 'touchend', 'touchcancel'],
  ...['mousedown', 'mouseup'],
];
/**
 * Only these can delay scrolling. No other may be passive: zone.js, as in Angular, gives all
 * listeners of one type the options of the first, and a passive one cannot prevent a default.
 */
const PASSIVE = ['touchstart', 'touchmove'];
/** CSS pixels by which a finger may slip and still have tapped. */
const SLIP = 12;

/**
 * Keeps steering on the pads and the board from the page, and makes the clicks that a browser leaves out: while a
 * second finger is down, or after the page has cancelled the touch.
 */
export class Taps extends Controller {
  protected connect(_pageWindow: PageWindow, signal: AbortSignal): void {
    const root = this.host.renderRoot;
    const isPlay = (event: Event): boolean =>
      padOf(event) !== null || (isOnBoard(event) && takesPointer(this.machine.model));
    const keepFromPage = (event: Event): void => void (isPlay(event) && event.stopPropagation());
    for (const type of GESTURES)
      root.addEventListener(type, keepFromPage, { signal, passive: PASSIVE.includes(type) });

    const starts = new Map<number, { touch: Touch; event: TouchEvent }>();
    let isCrowded = false;
    const onStart = (event: TouchEvent): void => {
      isCrowded = event.touches.length > 1;
      if (!isCrowded) starts.clear();
      for (const touch of event.changedTouches) starts.set(touch.identifier, { touch, event });
    };
    const onEnd = (event: TouchEvent): void => {
      const target = event.target as Element;
      if (isPlay(event) || !root.contains(target)) return;
      for (const { identifier, screenX, screenY } of event.changedTouches) {
        const start = starts.get(identifier);
        starts.delete(identifier);
        if (!start || !(isCrowded || event.touches.length || start.event.defaultPrevented))
          continue;
        if (Math.hypot(screenX - start.touch.screenX, screenY - start.touch.screenY) > SLIP)
          continue;
        // In case this browser would have clicked after all.
        if (event.cancelable) event.preventDefault();
        target.dispatchEvent(
          new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1, screenX, screenY }),
        );
        this.machine.dispatch({ type: 'gesture' });
      }
    };
    root.addEventListener('touchstart', onStart as EventListener, { signal, passive: true });
    root.addEventListener('touchend', onEnd as EventListener, { signal });
  }
}
