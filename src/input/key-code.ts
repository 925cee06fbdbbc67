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
