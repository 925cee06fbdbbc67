import type { Kysely } from 'kysely';

/** The values of an entry's `hidden`. */
export const SHOWN = 0;
export const HIDDEN = 1;
export const BANNED = 2;

export interface Entry {
  id: string;
  board: string;
  period: string;
  player: string;
  name: string;
  score: number;
  /** Minus the microsecond of its arrival, so that one descending order ranks the earlier first. */
  seniority: number;
  hidden: number;
  replay: string;
}

/** Prefixed, so that they can share a host's own database. */
export interface Tables {
  arcade_entries: Entry;
  /** How many shown entries have each score. Triggers keep it, whoever changes the entries. */
  arcade_tallies: Pick<Entry, 'board' | 'period' | 'score'> & { entries: number };
  /** `request` is a digest of what the ticket was used for. */
  arcade_used_tickets: { id: string; request: string; expires_at: number };
  arcade_bans: { player: string };
  arcade_secrets: { name: string; value: string };
}

export type Sql = Kysely<Tables>;
