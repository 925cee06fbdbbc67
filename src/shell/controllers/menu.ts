import type { Signal } from '../contract/snapshot.js';
import { openPanel } from '../play/selectors.js';
import { Controller } from './controller.js';
import { focusInPlace } from '../page/focus-in-place.js';

/** Not a form's, which a player who is still steering and firing would send or dismiss. */
const BUTTONS = '[data-menu] button:not(form *)';

/** Lets a d-pad or the game's keys work whichever menu is showing. Its first button is the default. */
export class Menu extends Controller {
  protected connect(): void {}

  protected override onSignal(signal: Signal): void {
    if (signal.type !== 'moveInMenu' && signal.type !== 'chooseInMenu') return;
    const buttons = [...this.host.renderRoot.querySelectorAll<HTMLElement>(BUTTONS)];
    const focused = this.host.shadowRoot?.activeElement;
    const current = buttons.findIndex((button) => button === focused);
    if (signal.type === 'moveInMenu') {
      const from = signal.entersFirst ? current : Math.max(current, 0);
      return reveal(buttons.at((from + signal.step) % buttons.length));
    }
    const button = buttons[signal.button === 'first' ? 0 : Math.max(current, 0)];
    // A panel stays open, and the next step goes on from this button.
    const isPanel = openPanel(this.machine.model) !== undefined;
    if (isPanel) reveal(button);
    // A panel's buttons spend something, so none is pressed before the player has selected it.
    if (!isPanel || current >= 0) button?.click();
  }
}

function reveal(button: HTMLElement | undefined): void {
  const menu = button?.closest('[data-menu]');
  if (!button || !menu) return;
  // The option shows the ring to a gamepad's player too.
  focusInPlace(button, { focusVisible: true });
  // Not scrollIntoView, which would scroll the host page as well.
  menu.scrollTop = button.offsetTop - (menu.clientHeight - button.offsetHeight) / 2;
}
