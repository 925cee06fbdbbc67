/** All that can be asked of a machine, by a key, a pad, a button, a method or the page. */
import type { Input } from '../../core/input.js';
import type { RunState } from '../../core/sim.js';
import type { Player, SettingChange } from './events.js';
import type { PageFacts } from './page.js';
import type { Card } from './screen.js';
import type { SettingName } from './settings.js';

export type Intent = Change | Command | PageRequest;
export type Dispatch = (intent: Intent) => void;

export interface SavedRun {
  state: RunState;
  player: Player;
}

/** One change of the machine's state. */
export type Change =
  | { type: 'start' | 'pause' | 'resume' | 'stop' | 'demo' | 'end' }
  | { type: 'restart'; seed?: string; replacesSave?: boolean }
  | { type: 'load'; saved: SavedRun }
  /** Goes on with the stored save. */
  | { type: 'continue'; saved: SavedRun }
  /** Puts this run in the place of the stored save. */
  | { type: 'saveOver' }
  | { type: 'open'; card: Card }
  | { type: 'close' }
  /** Someone is there: the demo ends, and the wait for the next begins again. */
  | { type: 'wake' }
  /** The host gave a setting, as an attribute or a property. */
  | { type: 'set'; name: SettingName; value: unknown }
  /** The player chose a setting. */
  | { type: 'choose'; change: SettingChange }
  | { type: 'loadPreferences' }
  /** A task's settings have all been given, and now count together. */
  | { type: 'applySettings' }
  | { type: 'sense'; facts: Partial<PageFacts> }
  /** Pauses a run that was handed to a person who is not at the game. */
  | { type: 'checkPresence' }
  /** A source is one key, finger or gamepad button. */
  | { type: 'hold'; source: string; input: Input }
  | { type: 'release'; source: string }
  | { type: 'tap'; input: Input };

/** What a player's press means. It comes to a few changes, which depend on how things stand. */
export type Command =
  | { type: 'play' | 'continueSave' | 'watchAi' | 'askRestart' | 'askQuit' | 'confirm' }
  | { type: 'playAgain'; sameSeed: boolean }
  | { type: 'togglePause' | 'toggleHelp' | 'toggleAi' | 'toggleOverlay' | 'toggleMute' }
  | { type: 'nextSpeed' | 'pressBoard' }
  | { type: 'setVolume'; volume: number };

/** What only the browser can do. The machine passes these on to its subscribers. */
export type PageRequest =
  | { type: 'toggleFullscreen' }
  /** The player did something on purpose, so sound may start. */
  | { type: 'gesture' }
  | { type: 'moveInMenu'; step: 1 | -1 }
  | { type: 'chooseInMenu'; button: 'focused' | 'first' };
