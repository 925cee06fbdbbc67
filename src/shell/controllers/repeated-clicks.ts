import { padOf } from '../../input/touch.js';
import { DOUBLE_PRESS, phaseOf } from '../play/selectors.js';
import { Controller, type PageWindow } from './controller.js';

/** Screen pixels between the two halves of a double click or a double tap. */
const SAME_PLACE = { mouse: 8, touch: 32 };
/** Milliseconds. A tap on the game-over card this soon after one on a pad is still meant for the pad. */
const STILL_TAPPING = 700;

/** Drops a click that was meant for what was under the pointer a moment ago. */
export class RepeatedClicks extends Controller {
  #pointer: keyof typeof SAME_PLACE = 'mouse';
  #lastClick: { button: Element; x: number; y: number; time: number } | undefined;
  #padPressedAt = -Infinity;

  protected connect(_pageWindow: PageWindow, signal: AbortSignal): void {
    const listen = (type: string, listener: (event: PointerEvent) => void): void =>
      this.host.renderRoot.addEventListener(type, listener as EventListener, {
        signal,
        capture: true,
      });
    for (const type of ['pointerdown', 'pointerup'])
      listen(type, (event) => {
        this.#pointer = event.pointerType === 'touch' ? 'touch' : 'mouse';
        if (padOf(event)) this.#padPressedAt = this.#now;
      });
    // This would give a field the focus, and open a phone's keyboard.
    listen('mousedown', (event) => this.#isRepeat(event) && event.preventDefault());
    listen('click', (event) => this.#onClick(event));
  }

  get #now(): number {
    return this.machine.model.environment.now();
  }

  get #isStillTapping(): boolean {
    const isOver = phaseOf(this.machine.model) === 'over';
    return isOver && this.#pointer === 'touch' && this.#now - this.#padPressedAt < STILL_TAPPING;
  }

  #onClick(event: MouseEvent): void {
    if (this.#isRepeat(event)) {
      if (this.#isStillTapping) this.#padPressedAt = this.#now;
      event.preventDefault();
      event.stopPropagation();
    } else if (event.detail > 0) {
      const button = (event.target as Element).closest('button');
      const place = { x: event.screenX, y: event.screenY, time: this.#now };
      this.#lastClick = button ? { button, ...place } : undefined;
    }
  }

  #isRepeat({ target, detail, screenX, screenY }: MouseEvent): boolean {
    // A key or a script makes a click with no count.
    if (detail === 0) return false;
    if (this.#isStillTapping) return true;
    const last = this.#lastClick;
    if (!last || this.#now - last.time >= DOUBLE_PRESS) return false;
    const isNear = Math.hypot(screenX - last.x, screenY - last.y) <= SAME_PLACE[this.#pointer];
    return isNear && (target as Element).closest('button') !== last.button;
  }
}
