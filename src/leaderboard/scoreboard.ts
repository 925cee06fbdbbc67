/** What the element asks of a hall of fame and of a server's contest alike. */
import type { ArcadeEventMap, Standing } from '../shell/contract/events.js';
import type { LabelValues } from '../shell/contract/labels.js';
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

/** All that the template knows. */
export interface Standings {
  title: LabelKey;
  state: 'loading' | 'shown' | 'offline' | 'noBoard';
  /** By rank, with a gap between the top and the visitor's neighbours. */
  rows: readonly Row[];
  ownId?: string;
  total?: number;
  /** In milliseconds. */
  resetsIn?: number;
  last?: { title: LabelKey; rows: readonly Row[]; isFinal: boolean };
  note?: Note;
  /** A score that waits for its name, or to be sent again. */
  form?: { score: number; name: string; isSending: boolean; fault?: LabelKey };
}

export interface Scoreboard {
  readonly standings: Standings;
  /** Brings the table up to date. */
  refresh(): void;
  runStarted(run: Standing): void;
  runEnded(run: GameOver): void;
  /** Enters the waiting score. */
  submit(name: string): void;
  discard(): void;
  replayOf(id: string): Promise<string>;
}

/** How a scoreboard reaches its element. */
export interface Listener {
  changed(): void;
  submitted(place: Place): void;
}

export const TOP = 10;
