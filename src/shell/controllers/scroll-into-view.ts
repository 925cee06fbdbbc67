import type { Signal } from '../contract/snapshot.js';
import { showsPads } from '../play/selectors.js';
import { Controller, type PageWindow } from './controller.js';

/** Brings the whole game into view for its player, who needs its toolbar and cannot scroll across it in play. */
export class ScrollIntoView extends Controller {
  protected connect(pageWindow: PageWindow, signal: AbortSignal): void {
    const { model, dispatch } = this.machine;
    const onTurn = (): void => {
      if (!model.mode.isSteering || !showsPads(model)) return;
      dispatch({ type: 'pause' });
      this.#reveal();
    };
    pageWindow.matchMedia('(orientation: portrait)').addEventListener('change', onTurn, { signal });
  }

  protected override onSignal({ type }: Signal): void {
    if (type === 'tookControls') this.#reveal();
  }

  #reveal(): void {
    // At once: a thumb on a pad would stop a smooth scroll half way.
    this.host.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  }
}
