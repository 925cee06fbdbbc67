/** The keys and gamepads of a room, which steer the player's own run. There is no pause. */
import { ACTIONS, inputOf, type Action, type ActionSink } from '../input/actions.js';
import { Gamepads } from '../input/gamepad.js';
import { codeOf } from '../input/keyboard.js';
import type { Entrant, Lane } from '../shell/contract/lane.js';

const GAMEPAD_POLL = 16;
const PRESSES_A_BUTTON = /^(Space|(Numpad)?Enter)$/;

export interface Steered {
  /** Nothing unless the player has a run to steer. */
  lane(): Lane | undefined;
  entrant(): Entrant | undefined;
  /** Play ended a moment ago. */
  isJustOver(): boolean;
  toggleMute(): void;
}

export class Controls implements ActionSink {
  readonly #steered: Steered;
  readonly #held = new Set<string>();
  #stopPolling: (() => void) | undefined;

  constructor(steered: Steered) {
    this.#steered = steered;
  }

  keyDown(event: KeyboardEvent): void {
    const code = codeOf(event);
    const keys = this.#steered.entrant()?.keys;
    const { localName } = event.composedPath()[0] as Element;
    if (!keys || event.ctrlKey || event.metaKey || event.altKey) return;
    if (localName === 'input') return;
    if (localName === 'button' && PRESSES_A_BUTTON.test(code)) return;
    const actions = ACTIONS.filter((action) => keys[action].includes(code));
    // A key that is held, or still being tapped as the run ends, must not scroll the page either.
    const isForPlay = this.#steered.lane() || this.#held.has(code) || this.#steered.isJustOver();
    if ((!event.repeat && this.press(code, actions)) || (isForPlay && inputOf(actions)))
      event.preventDefault();
  }

  keyUp(event: KeyboardEvent): void {
    this.release(codeOf(event));
  }

  press(source: string, actions: readonly Action[]): boolean {
    const lane = this.#steered.lane();
    if (!lane) return false;
    lane.allowSound();
    if (actions.includes('mute')) return (this.#steered.toggleMute(), true);
    if (!inputOf(actions)) return false;
    this.#held.add(source);
    lane.keys.press(source, actions);
    return true;
  }

  release(source: string): void {
    this.#held.delete(source);
    this.#steered.lane()?.keys.release(source);
  }

  /** For when the focus has left, and no key will be heard to come up. */
  releaseAll(): void {
    for (const source of this.#held) this.release(source);
  }

  /** Only while the room has the focus. */
  pollGamepads(pageWindow: Window | null): void {
    this.#stopPolling?.();
    this.#stopPolling = undefined;
    if (!pageWindow) return;
    const gamepads = new Gamepads(this, this.#steered.entrant()?.isDiagonal ?? false);
    gamepads.prime(pageWindow.navigator);
    const timer = pageWindow.setInterval(() => gamepads.poll(pageWindow.navigator), GAMEPAD_POLL);
    this.#stopPolling = () => pageWindow.clearInterval(timer);
  }
}
