import { Controller, type PageWindow } from './controller.js';

const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';
const FINGER = '(pointer: coarse)';

/** What the player's device has and prefers. */
export class Device extends Controller {
  #wasTouched = false;

  protected connect(pageWindow: PageWindow, signal: AbortSignal): void {
    const motion = pageWindow.matchMedia(REDUCED_MOTION);
    const finger = pageWindow.matchMedia(FINGER);
    // Read only on a change: Chromium drops the change event once `matches` has been read.
    const update = (): void =>
      this.updatePage({
        reducedMotion: motion.matches,
        hasTouch: this.#wasTouched || finger.matches,
      });
    motion.addEventListener('change', update, { signal });
    finger.addEventListener('change', update, { signal });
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
