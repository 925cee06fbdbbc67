import { randomBytes } from 'node:crypto';
import { Kysely } from 'kysely';
import { Refusal } from '../refusal.js';
import { dialectFor, isPostgres } from './dialects.js';
import { groupCommit, type Commit, type Work } from './group-commit.js';
import { migrate, NewerDatabase } from './migrations.js';
import type { Sql } from './schema.js';

export const DEFAULT_DATABASE = 'file:leaderboard.db';

/** A database that may be down at any time, even at the start, and is used again once it is back. */
export class Database {
  readonly #address: string;
  readonly #sql: Sql;
  readonly #commit: Commit;
  #ready: Promise<string> | undefined;

  private constructor(address: string) {
    this.#address = address;
    this.#sql = new Kysely({ dialect: dialectFor(address) });
    // PostgreSQL groups commits by itself, and long transactions of two instances could deadlock.
    this.#commit = isPostgres(address)
      ? (work) => this.#sql.transaction().execute(work)
      : groupCommit(this.#sql);
  }

  /** Throws for what waiting will not mend. `onDown` hears of a PostgreSQL that does not answer yet. */
  static async open(address: string, onDown: (error: Error) => void): Promise<Database> {
    const database = new Database(address);
    try {
      await database.secret();
    } catch (error) {
      const { cause } = error as { cause: Error };
      if (isPostgres(address) && !(cause instanceof NewerDatabase)) onDown(error as Error);
      else await database.close().then(() => Promise.reject(cause));
    }
    return database;
  }

  /** What signs tickets and draws seeds. It is in the database, so that all instances agree. */
  secret(): Promise<string> {
    return (this.#ready ??= this.#prepare().catch((cause: unknown) => {
      this.#ready = undefined;
      throw unavailable(cause);
    }));
  }

  async use<Result>(query: Work<Result>): Promise<Result> {
    await this.secret();
    return query(this.#sql).catch((cause: unknown) => {
      throw cause instanceof Refusal ? cause : unavailable(cause);
    });
  }

  /** In a transaction, which other work may share: so to refuse, return and do not throw. */
  commit<Result>(work: Work<Result>): Promise<Result> {
    return this.use(() => this.#commit(work));
  }

  async check(): Promise<void> {
    await this.use((sql) => sql.selectFrom('arcade_secrets').select('name').execute());
  }

  close(): Promise<void> {
    return this.#sql.destroy();
  }

  async #prepare(): Promise<string> {
    await migrate(this.#sql, this.#address);
    await this.#sql
      .insertInto('arcade_secrets')
      .values({ name: 'signing', value: randomBytes(32).toString('hex') })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const { value } = await this.#sql
      .selectFrom('arcade_secrets')
      .select('value')
      .where('name', '=', 'signing')
      .executeTakeFirstOrThrow();
    return value;
  }
}

function unavailable(cause: unknown): Refusal {
  return new Refusal('unavailable', 'The database does not answer. Try again soon.', { cause });
}
