import type { Input } from '../../core/input.js';
import type { Keymap } from '../../input/actions.js';
import type { Cabinet } from '../cabinet.js';
import type { Commands } from '../commands.js';
import type { Fullscreen } from '../controllers/fullscreen.js';
import type { Say } from '../labels.js';
import type { Machine } from '../play/machine.js';
import type { Settings } from '../settings.js';

/** What templates read. They act only through `commands`, `press` and `fullscreen`. */
export interface Context {
  cabinet: Cabinet;
  machine: Machine;
  settings: Settings;
  commands: Commands;
  fullscreen: Fullscreen;
  keys(): Keymap;
  say: Say;
  /** Taps an input for the person. */
  press(input: Input): void;
  /** Every button that the person has tried in this element. */
  used: Input;
  /** The on-screen pads are showing. */
  touch: boolean;
}
