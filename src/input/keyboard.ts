import { ACTIONS, inputOf, type Action, type ActionSink, type Keymap } from './actions.js';
import { keyboardLayout } from './layout.js';

/** By `key`, in its old spellings too, and by `keyCode`. */
const NAMED: Readonly<Record<string, string>> = {
  ' ': 'Space',
  Spacebar: 'Space',
  Esc: 'Escape',
  Up: 'ArrowUp',
  Down: 'ArrowDown',
  Left: 'ArrowLeft',
  Right: 'ArrowRight',
};
const NUMBERED: Readonly<Record<number, string>> = {
  9: 'Tab',
  13: 'Enter',
  27: 'Escape',
  37: 'ArrowLeft',
  38: 'ArrowUp',
  39: 'ArrowRight',
  40: 'ArrowDown',
};

const isKnown = (name: string | undefined): name is string => !!name && name !== 'Unidentified';

/** Remote controls and on-screen keyboards leave out `code`, and some leave out `key` as well. */
export function codeOf({ code, key, keyCode = 0 }: Partial<KeyboardEvent>): string {
  if (isKnown(code)) return code;
  // Above Z, a key's number is no longer its character's.
  const character = keyCode >= 32 && keyCode <= 90 ? String.fromCharCode(keyCode) : '';
  const name = isKnown(key) ? key : (NUMBERED[keyCode] ?? character);
  if (/^[a-z]$/i.test(name)) return `Key${name.toUpperCase()}`;
  return /^\d$/.test(name) ? `Digit${name}` : (NAMED[name] ?? name);
}

/** The letter of a shortcut with Ctrl or Command, in lower case: as typed, or by position in other alphabets. */
export function shortcutLetter(event: Partial<KeyboardEvent>): string | undefined {
  // Windows reports AltGr, which types letters such as ż, as Ctrl with Alt.
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  const { key = '' } = event;
  if (/^[ -~]$/.test(key)) return /[a-z]/i.test(key) ? key.toLowerCase() : undefined;
  return /^Key(.)$/.exec(codeOf(event))?.[1].toLowerCase();
}

const ACTIVATES_BUTTON = /^(Space|(Numpad)?Enter)$/;
const MOVES_SLIDER = /^(Arrow|Home|End|Page)/;

/** Whether the key belongs to the page or the browser. */
function isForeign(event: KeyboardEvent, code: string): boolean {
  // Slotted content sends its events through the game without being part of it.
  const isSlotted = !(event.currentTarget as Element).contains(event.target as Element);
  return code === 'Tab' || event.ctrlKey || event.metaKey || event.altKey || isSlotted;
}

/** Whether the key works the game's own button, slider or form that has the focus. */
function worksControl({ target, repeat }: KeyboardEvent, code: string): boolean {
  if ((target as Element).closest('form')) return true;
  const { localName } = target as Element;
  if (localName === 'button') return !repeat && ACTIVATES_BUTTON.test(code);
  return localName === 'input' && MOVES_SLIDER.test(code);
}

/**
 * Keys go by position. A shortcut such as P also goes by the letter typed, if that key is free, or
 * if the layout is unknown, since the key caps then show that letter.
 */
function actionsOf({ key }: KeyboardEvent, code: string, keys: Keymap): Action[] {
  const boundTo = (name: string): Action[] => ACTIONS.filter((each) => keys[each].includes(name));
  const byPosition = boundTo(code);
  const isTaken = keyboardLayout() ? byPosition.length > 0 : inputOf(byPosition) !== 0;
  if (isTaken || !/^[a-z]$/i.test(key)) return byPosition;
  const byLetter = boundTo(`Key${key.toUpperCase()}`);
  return byLetter.length > 0 && inputOf(byLetter) === 0 ? byLetter : byPosition;
}

/** Turns key events into actions. Each method tells whether the key is the game's. */
export class Keyboard {
  readonly #sink: ActionSink;
  /** Keys whose press was put to use; their repeats must not scroll the page either. */
  readonly #used = new Set<string>();
  /** The game's keys that are down. */
  readonly #own = new Set<string>();

  constructor(sink: ActionSink) {
    this.#sink = sink;
  }

  /** With `playing`, no bound key has its usual effect on the page. */
  down(event: KeyboardEvent, keys: Keymap, playing: boolean): boolean {
    const code = codeOf(event);
    if (isForeign(event, code)) return false;
    const isOwn = worksControl(event, code) || this.#press(event, code, keys, playing);
    this.#own[isOwn ? 'add' : 'delete'](code);
    return isOwn;
  }

  isOwn(event: KeyboardEvent): boolean {
    return this.#own.has(codeOf(event));
  }

  up(event: KeyboardEvent): boolean {
    // macOS reports no release for keys let go while Command was down.
    const released = event.key === 'Meta' ? [...this.#used] : [codeOf(event)];
    for (const code of released) {
      this.#used.delete(code);
      this.#sink.release(code);
    }
    return this.#own.delete(codeOf(event));
  }

  #press(event: KeyboardEvent, code: string, keys: Keymap, playing: boolean): boolean {
    const actions = actionsOf(event, code, keys);
    if (!event.repeat) this.#used[this.#sink.press(code, actions) ? 'add' : 'delete'](code);
    else if (this.#used.has(code)) this.#sink.repeat?.(actions);
    if (actions.length === 0) return false;
    const isClaimed = playing || this.#used.has(code);
    if (isClaimed) event.preventDefault();
    // An Escape that did nothing here may close the page's dialog.
    return isClaimed || code !== 'Escape';
  }
}
