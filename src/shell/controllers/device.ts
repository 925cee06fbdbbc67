import { Controller, type View } from './controller.js';

const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';
const FINGER = '(pointer: coarse)';

/** What the player's device has and prefers. A change updates the host. */
export class Device extends Controller {
  #reducedMotion: MediaQueryList | undefined;
  #finger: MediaQueryList | undefined;
  #prefersCalm = false;
  #wasTouched = false;

  get prefersCalm(): boolean {
    return this.#prefersCalm;
  }

  get hasTouch(): boolean {
    return this.#wasTouched || (this.#finger?.matches ?? false);
  }

  protected connect(view: View, signal: AbortSignal): void {
    // Kept, not read each frame: Chromium drops the change event once `matches` has been read.
    const update = (): void => {
      this.#prefersCalm = this.#reducedMotion?.matches ?? false;
      this.host.requestUpdate();
    };
    this.#reducedMotion = view.matchMedia(REDUCED_MOTION);
    this.#finger = view.matchMedia(FINGER);
    this.#reducedMotion.addEventListener('change', update, { signal });
    this.#finger.addEventListener('change', update, { signal });
    update();

    // A laptop with a touch screen gets the pads once a tap is over, so that it does not miss.
    let byTouch = false;
    this.host.addEventListener(
      'pointerdown',
      (event) => (byTouch = event.pointerType === 'touch'),
      { signal },
    );
    const afterTap = (): void => {
      if (!byTouch || this.#wasTouched) return;
      this.#wasTouched = true;
      update();
    };
    this.host.addEventListener('click', afterTap, { signal });
  }
}
