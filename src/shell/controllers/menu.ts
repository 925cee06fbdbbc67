import type { Signal } from '../contract/snapshot.js';
import { Controller } from './controller.js';

/** Lets a d-pad or the game's keys work whichever menu is showing. Its first button is the default. */
export class Menu extends Controller {
  protected connect(): void {}

  protected override hear(signal: Signal): void {
    if (signal.type !== 'moveInMenu' && signal.type !== 'chooseInMenu') return;
    const buttons = [...this.host.renderRoot.querySelectorAll<HTMLElement>('[data-menu] button')];
    const focused = this.host.shadowRoot?.activeElement;
    const current = Math.max(
      buttons.findIndex((button) => button === focused),
      0,
    );
    if (signal.type === 'moveInMenu') reveal(buttons.at((current + signal.step) % buttons.length));
    else buttons[signal.button === 'first' ? 0 : current]?.click();
  }
}

function reveal(button: HTMLElement | undefined): void {
  const menu = button?.closest('[data-menu]');
  if (!button || !menu) return;
  // The option shows the ring to a gamepad's player too.
  button.focus({ preventScroll: true, focusVisible: true } as FocusOptions);
  // Not scrollIntoView, which would scroll the host page as well.
  menu.scrollTop = button.offsetTop - (menu.clientHeight - button.offsetHeight) / 2;
}
