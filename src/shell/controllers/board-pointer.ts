import type { Action } from '../../input/actions.js';
import type { PointerReport } from '../../input/pointer.js';
import { isOnBoard } from '../../input/touch.js';
import type { Signal } from '../contract/snapshot.js';
import { sizeOf, takesPointer } from '../play/selectors.js';
import { Controller, onAbort, type PageWindow } from './controller.js';

const EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'];
/** Bits of `PointerEvent.buttons`. A finger and a pen's tip count as the left button. */
const [LEFT, RIGHT] = [1, 2];

/** Hears the mouse, fingers and pens on the board, and on the hints that lie over it. */
export class BoardPointer extends Controller {
  /** The pointer that steers. */
  #steerer: number | undefined;
  /** Those that hold a button: the right mouse button, a second finger, or one on a hint. */
  readonly #holders = new Set<string>();

  protected connect(_pageWindow: PageWindow, signal: AbortSignal): void {
    const listener = (event: Event): void => this.#onEvent(event as PointerEvent);
    for (const type of EVENTS) this.host.renderRoot.addEventListener(type, listener, { signal });
    const onOut = (event: Event): void => this.#onOut(event as PointerEvent);
    this.host.renderRoot.addEventListener('pointerout', onOut, { signal });
    onAbort(signal, () => this.#releaseAll());
  }

  protected override onSignal({ type }: Signal): void {
    if (type === 'released' || type === 'entered') this.#releaseAll();
  }

  #onEvent(event: PointerEvent): void {
    const { model } = this.machine;
    if (!isOnBoard(event) || !model.mode.isSteering) return;
    const { type, pointerId, pointerType, buttons, button } = event;
    // A made-up event has no pointer to capture.
    if (type === 'pointerdown' && event.isTrusted)
      (event.target as Element).setPointerCapture(pointerId);
    // A finger that has moved makes no click, and sound may start only when it lifts.
    if (type === 'pointerup' && event.isTrusted) this.machine.dispatch({ type: 'gesture' });

    // A mouse's second button comes as a move. A button that went down before play began is no press.
    const isChange = type !== 'pointermove' || button >= 0;
    const down = type === 'pointerup' || type === 'pointercancel' ? 0 : buttons;
    const [left, right] = [`pointer ${pointerId}`, `right button ${pointerId}`];
    if (!(down & RIGHT)) this.#release(right);
    else if (isChange && takesPointer(model)) this.#hold(right, 'action');
    if (!(down & LEFT)) this.#release(left);

    if (pointerId === this.#steerer) {
      if (!(down & LEFT)) this.#steerer = undefined;
      this.#report(down & LEFT ? 'move' : 'up', event);
    } else if (down & LEFT && isChange && button === 0) this.#press(left, event);
    else if (pointerType !== 'touch' && this.#steerer === undefined) this.#report('move', event);
  }

  /** A quick mouse leaves the board between two moves, and would seem to stop short of its edge. */
  #onOut(event: PointerEvent): void {
    if (event.pointerType === 'mouse' && this.#steerer === undefined && isOnBoard(event))
      this.#report('move', event);
  }

  #press(source: string, event: PointerEvent): void {
    const { model } = this.machine;
    const canSteer = takesPointer(model) && model.run.pointer !== undefined;
    const hint = this.#hintAt(event);
    // An arrow stands where it leads, so steering to it goes that way, and goes on after a tap.
    if (hint && (hint === 'action' || !canSteer)) return this.#hold(source, hint);
    if (!canSteer) return;
    if (this.#steerer !== undefined) return this.#hold(source, 'action');
    this.#steerer = event.pointerId;
    this.#report('down', event);
  }

  /** Hints let events through to the canvas, which stays when a hint that was pressed goes. */
  #hintAt({ clientX, clientY }: PointerEvent): Action | undefined {
    const hints = [...this.host.renderRoot.querySelectorAll<HTMLElement>('[data-hint]')];
    return hints.find((hint) => {
      const { left, right, top, bottom } = hint.getBoundingClientRect();
      return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
    })?.dataset.hint as Action | undefined;
  }

  #report(type: PointerReport['type'], event: PointerEvent): void {
    const { model, dispatch } = this.machine;
    if (!takesPointer(model) && type !== 'up') return;
    const canvas = event.target as HTMLCanvasElement;
    const { width, height } = sizeOf(model);
    // Offsets are in the canvas's own space, under any transform. They include its zoom, and its size does not.
    const scale = width / (canvas.clientWidth * (canvas.currentCSSZoom ?? 1));
    const shown = canvas.getBoundingClientRect();
    const report = {
      type,
      at: { x: event.offsetX * scale, y: event.offsetY * scale },
      isTouch: event.pointerType !== 'mouse',
      pixel: (width + height) / (shown.width + shown.height),
    };
    dispatch({ type: 'pointer', report });
  }

  #hold(source: string, action: Action): void {
    if (this.#holders.has(source)) return;
    this.#holders.add(source);
    this.machine.input.press(source, [action]);
  }

  #release(source: string): void {
    if (this.#holders.delete(source)) this.machine.input.release(source);
  }

  #releaseAll(): void {
    this.#steerer = undefined;
    for (const source of this.#holders) this.#release(source);
  }
}
