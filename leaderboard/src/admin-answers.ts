/** What the admin routes answer. The admin page is built with these types too, so this imports nothing. */

/** `other-options` has the shown entries that were played before a change of the board. */
export const LISTS = ['held', 'waiting', 'ranked', 'hidden', 'banned', 'other-options'] as const;
export type List = (typeof LISTS)[number];

export const PAGE_SIZE = 50;

export interface AdminPeriod {
  /** Its first day, or `null` on a board that has only one period. */
  date: string | null;
  held: number;
  /** The time until which it takes scores, if it ever closes. */
  finalAt: string | null;
}

export interface AdminBoard {
  name: string;
  title: string;
  game: string;
  period: string;
  /** Whether the server has the game's element, and not only its rules. */
  canWatch: boolean;
  /** The present one and those with entries, newest first. */
  periods: AdminPeriod[];
}

export interface AdminEntry {
  id: string;
  board: string;
  period: string;
  player: string;
  name: string;
  score: number;
  time: string;
  status: 'shown' | 'hidden' | 'banned' | 'held' | 'waiting';
  /** Only in the list `ranked`. */
  rank: number | null;
  reason: string | null;
  realSeconds: number | null;
  contact: string | null;
  isChecked: boolean;
  isPlayerBanned: boolean;
}

export interface AdminEntries {
  counts: Record<List, number>;
  entries: AdminEntry[];
}
