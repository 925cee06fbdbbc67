/** What the element asks of this browser's hall of fame and of a server's board alike. */
import type { ArcadeEventMap } from '../shell/contract/events.js';
import type { LabelValues } from '../shell/contract/labels.js';
import type { GameEvent } from './game-link.js';
import type { LabelKey } from './labels.js';

export type GameOver = ArcadeEventMap['gameover']['detail'];

export interface Place {
  id: string;
  rank: number;
  score: number;
}

export interface Row extends Place {
  name: string;
  hasReplay: boolean;
}

export interface Note {
  label: LabelKey;
  values?: LabelValues;
  tone?: 'good' | 'bad';
}

/** What a player has put into the form. */
export interface FormValues {
  name: string;
  rename: boolean;
  contact: string;
  hasAgreed: boolean;
}

/** A score that waits for its name, or to be sent. */
export interface NameForm {
  id: string;
  score: number;
  /** The name to offer. */
  name: string;
  /** With this text to agree to, the form also asks for an email address. */
  consent?: string;
  isSending: boolean;
  fault?: LabelKey;
  /** The name of the player whose entry could be renamed to what has been typed. */
  renameFrom?(typed: string): string | undefined;
}

/** All that the templates know. */
export interface BoardView {
  title: LabelKey;
  state: 'loading' | 'shown' | 'offline' | 'noBoard';
  /** By rank, with a gap between the top and the visitor's neighbours. */
  rows: readonly Row[];
  ownId?: string;
  total?: number;
  /** What the board does next: in how many milliseconds, and at what time. */
  next?: { label: 'opens' | 'resets' | 'ends'; after: number; at: number };
  /** The contest has ended, so the rows are its winners. */
  ending?: { isFinal: boolean };
  last?: { title: LabelKey; rows: readonly Row[]; isFinal: boolean };
  /** Whether the run that Play would begin counts, while the title screen shows. */
  nextRun?: Note;
  /** Whether the present run counts. */
  status?: Note;
  /** What became of the last score. It never takes the place of `status`. */
  result?: Note;
  form?: NameForm;
  /** The player whose best the last run did not beat. Someone else may still enter that run. */
  unbeatenPlayer?: string;
}

export interface Board {
  readonly view: BoardView;
  /** The view's `status` alone, which is cheap enough to ask for during play. */
  readonly status?: Note;
  /** Brings the table up to date. */
  refresh?(): void;
  /** Cancels all that is planned, until the next `refresh`. */
  stop?(): void;
  hear(event: GameEvent): void;
  /** The game has been defined, or another has taken its place. */
  gameReplaced?(): void;
  gameChanged?(): void;
  tokenChanged?(): void;
  /** Enters the form's score. */
  submit(values: FormValues): void;
  discard(): void;
  /** Opens the form for a run that did not beat `unbeatenPlayer`. */
  enterAsOther?(): void;
  replayOf(id: string): Promise<string>;
}

/** How a board reaches its element. */
export interface BoardHost {
  token(): string;
  isPageHidden(): boolean;
  changed(): void;
  submitted(place: Place): void;
}

export const TOP = 10;
