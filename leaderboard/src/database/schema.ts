import type { Kysely } from 'kysely';

/** The values of an entry's `hidden`. */
export const SHOWN = 0;
export const HIDDEN = 1;
export const BANNED = 2;

/** An entry's `options`, while they have not been read from its replay. */
export const UNKNOWN_OPTIONS = '';

export interface Entry {
  id: string;
  board: string;
  period: string;
  /** A hash of the run's game, rules and options. Only entries that agree in it are ranked together. */
  options: string;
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
  arcade_tallies: Pick<Entry, 'board' | 'period' | 'options' | 'score'> & { entries: number };
  /** `request` is a digest of what the ticket was used for. */
  arcade_used_tickets: { id: string; request: string; expires_at: number };
  arcade_bans: { player: string };
  arcade_secrets: { name: string; value: string };
  /** One row, which `/health` rewrites to see whether writes work. */
  arcade_health: { padding: string };
  arcade_migrations: { name: string; timestamp: string };
}

export type Sql = Kysely<Tables>;
