import type { Action, ActionSink } from './actions.js';

/**
 * The key of a pad that lies nearest to the finger. Around four keys this makes four wedges with
 * no gap, and comparing on-screen boxes keeps it right under any transform or zoom.
 */
function nearestKey(pad: Element, event: PointerEvent): HTMLElement {
  const distance = (key: Element): number => {
    const { x, y, width, height } = key.getBoundingClientRect();
    return Math.hypot(x + width / 2 - event.clientX, y + height / 2 - event.clientY);
  };
  const keys = [...pad.querySelectorAll<HTMLElement>('[data-action]')];
  return keys.reduce((best, key) => (distance(key) < distance(best) ? key : best));
}

export function padOf({ target }: Event): Element | null {
  return (target as Element).closest('[data-pad]');
}

export function isOnBoard({ target }: Event): boolean {
  return (target as Element).matches('[part=canvas]');
}

const sourceOf = (finger: number, key: Element): string =>
  `${key.closest('[data-second-seat]') ? 'second ' : ''}finger ${finger}`;

/** Follows each finger on the on-screen pads. A pad is a `data-pad` element with `data-action` keys inside. */
export class Fingers {
  readonly #sink: ActionSink;
  readonly #keys = new Map<number, HTMLElement>();

  constructor(sink: ActionSink) {
    this.#sink = sink;
  }

  /** Listens to the pointer events of all the pads. */
  handle(event: PointerEvent): void {
    const pad = padOf(event);
    if (!pad) return;
    const finger = event.pointerId;
    if (event.type === 'pointerdown') {
      this.#hold(finger, nearestKey(pad, event));
      // A made-up event has no pointer to capture.
      if (event.isTrusted) pad.setPointerCapture(finger);
    } else if (event.type !== 'pointermove') this.#lift(finger);
    else if (this.#keys.has(finger)) this.#hold(finger, nearestKey(pad, event));
  }

  liftAll(): void {
    for (const finger of this.#keys.keys()) this.#lift(finger);
  }

  #hold(finger: number, key: HTMLElement): void {
    if (this.#keys.get(finger) === key) return;
    this.#lift(finger);
    this.#keys.set(finger, key);
    key.toggleAttribute('data-held', true);
    this.#sink.press(sourceOf(finger, key), [key.dataset.action as Action]);
  }

  #lift(finger: number): void {
    const key = this.#keys.get(finger);
    if (!key) return;
    key.removeAttribute('data-held');
    this.#keys.delete(finger);
    this.#sink.release(sourceOf(finger, key));
  }
}
