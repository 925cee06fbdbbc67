import { Controller, type View } from './controller.js';

/** Milliseconds after game over in which a finger is still aiming at the pads under the card. */
const STILL_TAPPING = 700;

/** Drops the clicks around a form in the frame that were meant for what was there a moment ago. */
export class FormGuard extends Controller {
  protected connect(_view: View, signal: AbortSignal): void {
    const { model } = this.machine;
    let firstOfDouble: Element | null = null;
    let isTouch = false;

    const onClick = (event: MouseEvent): void => {
      const target = event.target as Element;
      if (event.detail === 0 || this.host.contains(target)) return;
      const isInForm = target.closest('form') !== null;
      const button = target.closest('button');
      if (event.detail === 1) firstOfDouble = isInForm ? button : null;
      // The first click has changed the card, and another button has moved under the pointer.
      const hasMoved = firstOfDouble !== null && firstOfDouble !== button;
      const isEarly = isInForm && isTouch && model.world.now() - model.enteredAt < STILL_TAPPING;
      if (!hasMoved && !isEarly) return;
      event.preventDefault();
      event.stopPropagation();
    };
    const onPointer = (event: PointerEvent): void => void (isTouch = event.pointerType === 'touch');

    const root = this.host.renderRoot;
    root.addEventListener('pointerdown', onPointer as EventListener, { signal, capture: true });
    root.addEventListener('click', onClick as EventListener, { signal, capture: true });
  }
}
