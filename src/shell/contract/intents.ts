/** All that can be asked of a machine, by a key, a pad, a button, a method or the page. */
import type { Input } from '../../core/input.js';
import type { SavedRun, SaveFault } from '../../core/save.js';
import type { RunState } from '../../core/sim.js';
import type { PointerReport } from '../../input/pointer.js';
import type { SettingChange } from './events.js';
import type { LabelValues } from './labels.js';
import type { PageFacts } from './page.js';
import type { Seating, SettingName } from './settings.js';

export type Intent =
  | ModeIntent
  | InputIntent
  | SettingsIntent
  | Command
  | ProgressCommand
  | SaveCommand
  | ShareCommand
  | PageRequest;
export type Dispatch = (intent: Intent) => void;

/** A card that can be laid over a screen. `fault` is why an import failed. */
export type Dialog =
  | { name: 'help' }
  | { name: 'more' }
  | { name: 'medals' }
  | { name: 'share'; copy?: CopyResult }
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

/** What these mean is up to the current play mode. The first three rows are the element's methods. */
export type ModeIntent =
  | { type: 'start' | 'pause' | 'resume' | 'stop' | 'demo' | 'end' }
  | { type: 'restart'; seed?: string; replacesSave?: boolean }
  | { type: 'seek'; tick: number }
  | { type: 'togglePause' | 'pressBoard' | 'closeReplay' | 'leaveLane' }
  /** Makes way for the link that has just been opened. */
  | { type: 'showLink' }
  /** Begins a run against this replay, or else against the link. */
  | { type: 'race'; replay?: string }
  | ReplayControl;

export type ReplayControl =
  | { type: 'seekReplay'; tick: number }
  | { type: 'playReplay'; isPlaying: boolean }
  /** The timeline is being dragged, or has been let go. */
  | { type: 'dragReplay'; isDragging: boolean }
  | { type: 'stepReplay'; step: 1 | -1 }
  | { type: 'changeReplaySpeed'; step: 1 | -1; wraps?: boolean };

/** A source is one key, finger or gamepad button. */
export type InputIntent =
  | { type: 'hold'; source: string; input: Input }
  | { type: 'release'; source: string }
  | { type: 'tap'; input: Input }
  | { type: 'pointer'; report: PointerReport };

export type SettingsIntent =
  /** The host gave a setting, as an attribute or a property. */
  | { type: 'set'; name: SettingName; value: unknown }
  /** The player chose a setting. */
  | { type: 'choose'; change: SettingChange }
  | { type: 'loadPreferences' }
  /** A task's settings have all been given, and now count together. */
  | { type: 'applySettings' }
  | { type: 'updatePage'; facts: Partial<PageFacts> }
  /** Pauses a run that was handed to a person who is not at the game. */
  | { type: 'checkPresence' };

/** A player's button or shortcut. */
export type Command =
  /** Someone is there: the demo ends, and the wait for the next begins again. */
  | { type: 'wake' }
  | { type: 'play' | 'watchAi' | 'askRestart' | 'askQuit' }
  /** A new run, once the present one is over or has been given up. */
  | { type: 'playAgain'; sameSeed: boolean }
  | { type: 'open'; dialog: Dialog }
  | { type: 'close' }
  | { type: 'answer'; isYes: boolean; byPointer: boolean }
  | { type: 'toggleHelp' | 'toggleAi' | 'toggleOverlay' | 'toggleMute' | 'nextSpeed' }
  | { type: 'chooseSeating'; seating: Seating }
  | { type: 'setVolume'; volume: number };

export type ProgressCommand =
  | { type: 'chooseLook'; look: number }
  | { type: 'practise'; stage: number }
  | { type: 'raceBest' };

export type SaveCommand =
  | { type: 'load'; saved: SavedRun<RunState>; replacesSave?: boolean }
  | { type: 'continueSave' | 'askSaveOver' | 'exportSave' }
  /** Puts this run in the place of the stored save, or of a damaged entry, which is set aside. */
  | { type: 'saveOver' }
  /** Another tab has changed what is stored. */
  | { type: 'checkSave' }
  | { type: 'importSave'; text: string };

export type ShareCommand =
  /** Opens this replay, or else the run's own. */
  | { type: 'watch'; replay?: string | null }
  | { type: 'watchLink' | 'raceLink' | 'shareRun' | 'shareFile' }
  | { type: 'copyRun' }
  /** Opens the dialog, which tells what became of a copy if one was tried. */
  | { type: 'offerShare'; copy?: CopyResult }
  | { type: 'setSender'; name: string }
  /** The `#` part of the address that the visitor has opened. */
  | { type: 'openFragment'; fragment: string }
  /** The text of a file. */
  | { type: 'openReplay'; text: string };

export type CopyResult = 'copied' | 'refused';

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
  /** With `copies`, the text goes to the clipboard even where there is a share sheet. */
  | { type: 'share'; url: string; text: string; copies?: boolean }
  | { type: 'savePicture' }
  | { type: 'chooseInMenu'; button: 'focused' | 'first' };
