import type { Sql } from './schema.js';

/** Milliseconds, after which a database counts as down. */
export const TIMEOUT = 5000;

export type Work<Result = unknown> = (sql: Sql) => Promise<Result>;

/** All that differs between SQLite and PostgreSQL. */
export interface Driver {
  read<Result>(work: Work<Result>): Promise<Result>;
  /**
   * Resolves once the work is committed. No other write with the same `lock` overlaps it, in any
   * instance. Work that throws a `Refusal` must do so before it changes anything.
   */
  write<Result>(lock: string, work: Work<Result>): Promise<Result>;
  /** As `write`, for a change of the schema, which may take long. */
  migrate(work: Work): Promise<unknown>;
  /** Overwrites what is left of deleted rows in the database's log, where that can be done. */
  purgeLog(): Promise<void>;
  /** Whether an error at the start may go away by itself. */
  isTemporary(error: unknown): boolean;
  close(): Promise<void>;

  /** A query for the `name` of each table. */
  readonly listTables: string;
  /** The statements after which `body` runs for each row that a change, such as `insert on a`, touches. */
  createTrigger(name: string, change: string, body: string): string[];
  dropTrigger(name: string): string;
}
