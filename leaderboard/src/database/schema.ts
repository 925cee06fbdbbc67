import type { Kysely } from 'kysely';

/** The values of an entry's `hidden`. */
export const SHOWN = 0;
export const HIDDEN = 1;
export const BANNED = 2;
/** Its check found it suspect, and the operator decides. */
export const HELD = 3;
/** It would enter the top 100, and has not been checked yet. */
export const WAITING = 4;
/** Its player's better run is shown and has not been checked yet. If that is held, this comes back. */
export const REPLACED = 5;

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
  /** Empty once `keepReplaysDays` has dropped it. */
  replay: string;
  /** The time from which any instance may check it, or `null` once that is done or not needed. */
  check_after: number | null;
  /** Why it was held. This stays after an approval. */
  reason: string | null;
  /** From its ticket's issue to its arrival. Entries from before the fourth migration have none. */
  real_seconds: number | null;
}

/** Prefixed, so that they can share a host's own database. */
export interface Tables {
  arcade_entries: Entry;
  /** How many shown entries have each score. Triggers keep it, whoever changes the entries. */
  arcade_tallies: Pick<Entry, 'board' | 'period' | 'options' | 'score'> & { entries: number };
  /** `request` is a digest of what the ticket was used for. */
  arcade_used_tickets: { id: string; request: string; expires_at: number };
  /** Digests of stretches of input, each with the first player who sent it. */
  arcade_fingerprints: Pick<Entry, 'board' | 'player'> & {
    digest: string;
    expires_at: number | null;
  };
  /** `consent` is the text that the player agreed to. */
  arcade_contacts: Pick<Entry, 'board' | 'player'> & {
    contact: string;
    consent: string;
    given_at: number;
  };
  /** `serial` counts a period's draws from 1. */
  arcade_draws: Pick<Entry, 'board' | 'period'> & {
    id: string;
    serial: number;
    drawn_at: number;
    min_score: number;
    candidates: number;
    held: number;
  };
  /** As they were at their draw. */
  arcade_winners: Pick<Entry, 'player' | 'name' | 'score'> & {
    draw: string;
    place: number;
    entry: string;
    contact: string | null;
  };
  /** A transaction that writes a row here keeps others from it until it ends. */
  arcade_locks: { name: string };
  arcade_bans: { player: string };
  arcade_secrets: { name: string; value: string };
  /** One row, which `/health` rewrites to see whether writes work. */
  arcade_health: { padding: string };
  arcade_migrations: { name: string; timestamp: string };
}

export type Sql = Kysely<Tables>;
