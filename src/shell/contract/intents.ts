/** All that can be asked of a machine, by a key, a pad, a button, a method or the page. */
import type { Input } from '../../core/input.js';
import type { SavedRun, SaveFault } from '../../core/save.js';
import type { RunState } from '../../core/sim.js';
import type { SettingChange } from './events.js';
import type { LabelValues } from './labels.js';
import type { PageFacts } from './page.js';
import type { SettingName } from './settings.js';

export type Intent = Change | Command | SaveCommand | ViewerCommand | ShareCommand | PageRequest;
export type Dispatch = (intent: Intent) => void;

/** What can be laid over a screen. `fault` is why an import failed. */
export type Card =
  | { name: 'help' }
  | { name: 'saves'; fault?: SaveFault }
  | { name: 'question'; question: Question };

/** What a player is asked before something is lost. Its texts are keys of the labels. */
export interface Question {
  text: string;
  /** What would go. */
  loss: string;
  values?: LabelValues;
  yes: string;
  onYes: Intent;
}

/** One change of the machine's state. */
export type Change =
  | { type: 'start' | 'pause' | 'resume' | 'stop' | 'demo' | 'end' }
  | { type: 'restart'; seed?: string; replacesSave?: boolean }
  | { type: 'load'; saved: SavedRun<RunState>; replacesSave?: boolean }
  /** Goes on with the stored save. */
  | { type: 'continue'; saved: SavedRun<RunState> }
  /** Puts this run in the place of the stored save, or of a damaged entry, which is set aside. */
  | { type: 'saveOver' }
  /** Another tab has changed what is stored. */
  | { type: 'checkSave' }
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
  | { type: 'updatePage'; facts: Partial<PageFacts> }
  /** Pauses a run that was handed to a person who is not at the game. */
  | { type: 'checkPresence' }
  /** A source is one key, finger or gamepad button. */
  | { type: 'hold'; source: string; input: Input }
  | { type: 'release'; source: string }
  | { type: 'tap'; input: Input };

/** What a player's press means. It comes to a few changes, which depend on how things stand. */
export type Command =
  | { type: 'play' | 'watchAi' | 'askRestart' | 'askQuit' }
  /** A new run, once the present one is over or has been given up. */
  | { type: 'playAgain'; sameSeed: boolean }
  | { type: 'answer'; isYes: boolean; byPointer: boolean }
  | { type: 'togglePause' | 'toggleHelp' | 'toggleAi' | 'toggleOverlay' | 'toggleMute' }
  | { type: 'nextSpeed' | 'pressBoard' }
  | { type: 'setVolume'; volume: number };

export type SaveCommand =
  | { type: 'continueSave' | 'askSaveOver' | 'exportSave' }
  | { type: 'importSave'; text: string };

export type ViewerCommand =
  | { type: 'watch'; what: 'run' | 'link' }
  /** Both come from an element beside the game, through the seam. */
  | { type: 'watchReplay' | 'raceReplay'; replay: string }
  | { type: 'toggleReplay' | 'closeReplay' }
  | { type: 'seekReplay'; tick: number }
  /** The timeline is being dragged, or has been let go. */
  | { type: 'dragReplay'; isDragging: boolean }
  | { type: 'stepReplay'; step: 1 | -1 }
  | { type: 'changeReplaySpeed'; step: 1 | -1; wraps?: boolean };

export type ShareCommand =
  | { type: 'shareRun' | 'shareFile' | 'raceLink' }
  /** The `#` part of the address that the visitor has opened. */
  | { type: 'openFragment'; fragment: string }
  | { type: 'shared'; outcome: Shared }
  | { type: 'openReplay'; text: string };

/** What became of a link where the system had no share sheet for it. */
export interface Shared {
  url: string;
  isCopied: boolean;
}

/** What only the browser can do. The machine passes these on to its subscribers. */
export type PageRequest =
  | { type: 'toggleFullscreen' }
  /** The player did something on purpose, so sound may start. */
  | { type: 'gesture' }
  /** With `entersFirst`, a step from nowhere lands on the first button, instead of leaving it. */
  | { type: 'moveInMenu'; step: 1 | -1; entersFirst?: boolean }
  | { type: 'download'; name: string; text: string }
  /** The file's text comes back in a command of the type `then`. */
  | { type: 'pickFile'; then: 'importSave' | 'openReplay' }
  | { type: 'share'; url: string; text: string }
  | { type: 'chooseInMenu'; button: 'focused' | 'first' };
