import { isOnBoard, padOf } from '../../input/touch.js';
import { DOUBLE_PRESS, openPanel, phaseOf, takesPointer } from '../play/selectors.js';
import { Controller, type PageWindow } from './controller.js';

/** Screen pixels between the two halves of a double click or a double tap. */
const SAME_PLACE = { mouse: 8, touch: 32 };
/** Milliseconds. A press on a card that has just come up, this soon after one made in play, is still meant for play. */
const STILL_TAPPING = 700;

/** Drops a click that was meant for what was under the pointer a moment ago. */
export class RepeatedClicks extends Controller {
  #pointer: keyof typeof SAME_PLACE = 'mouse';
  #lastClick: { button: Element; x: number; y: number; time: number } | undefined;
  #lastInPlay = { time: -Infinity, isOnBoard: false };

  protected connect(_pageWindow: PageWindow, signal: AbortSignal): void {
    const listen = (type: string, listener: (event: PointerEvent) => void): void =>
      this.host.renderRoot.addEventListener(type, listener as EventListener, {
        signal,
        capture: true,
      });
    for (const type of ['pointerdown', 'pointerup'])
      listen(type, (event) => {
        this.#pointer = event.pointerType === 'touch' ? 'touch' : 'mouse';
        const isSteering = isOnBoard(event) && takesPointer(this.machine.model);
        // The second half of a double click on Play is not the first move.
        if (isSteering && this.#followsClick(event)) event.stopPropagation();
        else if (isSteering || padOf(event))
          this.#lastInPlay = { time: this.#now, isOnBoard: isSteering };
      });
    // This would give a field the focus, and open a phone's keyboard.
    listen('mousedown', (event) => this.#isRepeat(event) && event.preventDefault());
    listen('click', (event) => this.#onClick(event));
  }

  get #now(): number {
    return this.machine.model.environment.now();
  }

  get #isStillTapping(): boolean {
    const { model } = this.machine;
    const { time, isOnBoard } = this.#lastInPlay;
    // A game's panel covers the board, but not the pads.
    const isCovered = phaseOf(model) === 'over' || (isOnBoard && openPanel(model) !== undefined);
    return isCovered && this.#now - time < STILL_TAPPING;
  }

  #onClick(event: MouseEvent): void {
    if (this.#isRepeat(event)) {
      if (this.#isStillTapping) this.#lastInPlay.time = this.#now;
      event.preventDefault();
      event.stopPropagation();
    } else if (event.detail > 0) {
      const button = (event.target as Element).closest('button');
      const place = { x: event.screenX, y: event.screenY, time: this.#now };
      this.#lastClick = button ? { button, ...place } : undefined;
    }
  }

  #isRepeat(event: MouseEvent): boolean {
    // A key or a script makes a click with no count.
    if (event.detail === 0) return false;
    return (
      (this.#isStillTapping && (event.target as Element).closest('[data-menu]') !== null) ||
      this.#followsClick(event)
    );
  }

  #followsClick({ target, screenX, screenY }: MouseEvent): boolean {
    const last = this.#lastClick;
    if (!last || this.#now - last.time >= DOUBLE_PRESS) return false;
    const isNear = Math.hypot(screenX - last.x, screenY - last.y) <= SAME_PLACE[this.#pointer];
    return isNear && (target as Element).closest('button') !== last.button;
  }
}
