/** Lets a d-pad or the game's keys work whichever menu is showing. Its first button is the default. */
import { Input } from '../core/input.js';

type Root = HTMLElement | DocumentFragment;

function buttonsOf(root: Root): { buttons: HTMLElement[]; current: number } {
  const buttons = [...root.querySelectorAll<HTMLElement>('.menu button')];
  return {
    buttons,
    current: Math.max(buttons.indexOf((root as ShadowRoot).activeElement as HTMLElement), 0),
  };
}

export function moveInMenu(root: Root, direction: Input): void {
  const { buttons, current } = buttonsOf(root);
  const step = direction & (Input.Up | Input.Left) ? -1 : 1;
  const button = buttons.at((current + step) % buttons.length);
  const scroller = button?.closest('.scrolls');
  // The option shows the ring to a gamepad's player too.
  button?.focus({ preventScroll: true, focusVisible: true } as FocusOptions);
  // Not scrollIntoView, which would scroll the host page as well.
  if (button && scroller)
    scroller.scrollTop = button.offsetTop - (scroller.clientHeight - button.offsetHeight) / 2;
}

export function chooseInMenu(root: Root, wantsDefault = false): void {
  const { buttons, current } = buttonsOf(root);
  buttons[wantsDefault ? 0 : current]?.click();
}
