import { Input } from '../core/input.js';

/** Everything that a key can be bound to. */
export type Action =
  | 'up'
  | 'down'
  | 'left'
  | 'right'
  | 'action'
  | 'start'
  | 'pause'
  | 'restart'
  | 'ai'
  | 'speed1'
  | 'speed2'
  | 'speed4'
  | 'overlay'
  | 'mute';

/** For each action, the `KeyboardEvent.code` values that trigger it. */
export type Keymap = Readonly<Record<Action, readonly string[]>>;

export const DEFAULT_KEYS: Keymap = {
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  action: ['Space', 'KeyF'],
  start: ['Enter', 'Space', 'NumpadEnter'],
  pause: ['KeyP', 'Escape'],
  restart: ['KeyR'],
  ai: ['KeyI'],
  speed1: ['Digit1', 'Numpad1'],
  speed2: ['Digit2', 'Numpad2'],
  speed4: ['Digit3', 'Numpad3'],
  overlay: ['KeyV'],
  mute: ['KeyM'],
};

export const ACTIONS = Object.keys(DEFAULT_KEYS) as Action[];

const BITS: Partial<Record<Action, Input>> = {
  up: Input.Up,
  down: Input.Down,
  left: Input.Left,
  right: Input.Right,
  action: Input.Action,
};

/** The bits that these actions hold in the game itself; `None` for those meant for the shell. */
export function inputOf(actions: readonly Action[]): Input {
  return actions.reduce<Input>((input, action) => input | (BITS[action] ?? 0), Input.None);
}

/** Lays `changes` over `base`. A key given a new job loses its old ones. */
export function rebind(base: Keymap, changes: Partial<Keymap> = {}): Keymap {
  const taken = Object.values(changes).flat();
  const keys = { ...base };
  for (const action of ACTIONS) {
    keys[action] = changes[action] ?? base[action].filter((code) => !taken.includes(code));
  }
  return keys;
}

/** Where a device reports to. A source is one key, finger or button. */
export interface ActionSink {
  /** Returns whether the press was put to use. */
  press(source: string, actions: readonly Action[]): boolean;
  /** A key that was put to use is still held, and the system repeats it. */
  repeat?(actions: readonly Action[]): void;
  release(source: string): void;
}
