import { ACTIONS, type ActionSink, type Keymap } from './actions.js';

const ACTIVATES_BUTTON = /^(Space|(Numpad)?Enter)$/;
const MOVES_SLIDER = /^(Arrow|Home|End|Page)/;

/** Whether the key belongs to the page, the browser or a focused control instead of the game. */
function isForeign(event: KeyboardEvent): boolean {
  const target = event.target as Element;
  return (
    event.code === 'Tab' ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    // Slotted content sends its events through the game without being part of it.
    !(event.currentTarget as Element).contains(target) ||
    (target.localName === 'button' && !event.repeat && ACTIVATES_BUTTON.test(event.code)) ||
    (target.localName === 'input' && MOVES_SLIDER.test(event.code))
  );
}

/** Turns key events into actions, by physical position. */
export class Keyboard {
  readonly #sink: ActionSink;
  /** Keys whose press was put to use; their repeats must not scroll the page either. */
  readonly #used = new Set<string>();

  constructor(sink: ActionSink) {
    this.#sink = sink;
  }

  /** With `playing`, no bound key reaches the page. */
  down(event: KeyboardEvent, keys: Keymap, playing: boolean): void {
    if (isForeign(event)) return;
    const { code } = event;
    const actions = ACTIONS.filter((action) => keys[action].includes(code));
    if (!event.repeat) {
      if (this.#sink.press(code, actions)) this.#used.add(code);
      else this.#used.delete(code);
    }
    if (actions.length > 0 && (playing || this.#used.has(code))) event.preventDefault();
  }

  up(event: KeyboardEvent): void {
    // macOS reports no release for keys let go while Command was down.
    const released = event.key === 'Meta' ? [...this.#used] : [event.code];
    for (const code of released) {
      this.#used.delete(code);
      this.#sink.release(code);
    }
  }
}
