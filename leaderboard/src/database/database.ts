import { randomBytes } from 'node:crypto';
import type { Board } from '../board.js';
import { Refusal } from '../refusal.js';
import type { Driver, Work } from './driver.js';
import { fillInOptions, migrate, NewerDatabase } from './migrations.js';
import { isPostgres, postgresDriver } from './postgres.js';
import { sqliteDriver } from './sqlite.js';

export const DEFAULT_DATABASE = 'file:leaderboard.db';

/** Milliseconds for which a test write vouches for the database, since anyone may ask for one. */
const HEALTHY_FOR = 1000;
/** More than a score needs, so that a disk with a few bytes left does not pass for a working one. */
const PADDING_BYTES = 64_000;

/** A database that may be down at any time, even at the start, and is used again once it is back. */
export class Database {
  readonly #driver: Driver;
  readonly #boards: readonly Board[];
  #ready: Promise<string> | undefined;
  #testWrite: Promise<void> | undefined;
  #testedAt = -Infinity;
  #hasWriteFailed = false;

  private constructor(address: string, boards: readonly Board[]) {
    this.#driver = isPostgres(address) ? postgresDriver(address) : sqliteDriver(address);
    this.#boards = boards;
  }

  /** Throws for what waiting will not mend. `onDown` hears of a PostgreSQL that does not answer yet. */
  static async open(
    address: string,
    boards: readonly Board[],
    onDown: (error: Error) => void,
  ): Promise<Database> {
    const database = new Database(address, boards);
    try {
      await database.secret();
    } catch (error) {
      const { cause } = error as { cause: Error };
      if (!(cause instanceof NewerDatabase) && database.#driver.isTemporary(cause))
        onDown(error as Error);
      else await database.close().then(() => Promise.reject(cause));
    }
    return database;
  }

  /** What signs tickets and draws seeds. It is in the database, so that all instances agree. */
  secret(): Promise<string> {
    return (this.#ready ??= this.#prepare().catch((cause: unknown) => {
      this.#ready = undefined;
      return refuse(cause);
    }));
  }

  async read<Result>(work: Work<Result>): Promise<Result> {
    await this.secret();
    return this.#driver.read(work).catch(refuse);
  }

  /** See `Driver.write`. */
  async write<Result>(lock: string, work: Work<Result>): Promise<Result> {
    await this.secret();
    return this.#driver.write(lock, work).catch((cause: unknown) => {
      this.#hasWriteFailed ||= !(cause instanceof Refusal);
      return refuse(cause);
    });
  }

  purgeLog(): Promise<void> {
    return this.#driver.purgeLog();
  }

  /** Throws unless a score could be stored now. */
  async checkHealth(): Promise<void> {
    if (!this.#hasWriteFailed && Math.abs(Date.now() - this.#testedAt) < HEALTHY_FOR) return;
    await (this.#testWrite ??= this.#tryWriting().finally(() => (this.#testWrite = undefined)));
  }

  close(): Promise<void> {
    return this.#driver.close();
  }

  async #tryWriting(): Promise<void> {
    const padding = randomBytes(this.#hasWriteFailed ? PADDING_BYTES / 2 : 4).toString('hex');
    await this.write('health', async (sql) => {
      await sql.deleteFrom('arcade_health').execute();
      await sql.insertInto('arcade_health').values({ padding }).execute();
    });
    this.#hasWriteFailed = false;
    this.#testedAt = Date.now();
  }

  /** Writes nothing to a database that is up to date, so that a full disk can still be read. */
  async #prepare(): Promise<string> {
    const driver = this.#driver;
    await migrate(driver);
    for (const board of this.#boards) await fillInOptions(driver, board);
    const storedSecret: Work<string | undefined> = async (sql) => {
      const query = sql.selectFrom('arcade_secrets').select('value').where('name', '=', 'signing');
      return (await query.executeTakeFirst())?.value;
    };
    const newSecret: Work<string> = async (sql) => {
      const value = randomBytes(32).toString('hex');
      await sql.insertInto('arcade_secrets').values({ name: 'signing', value }).execute();
      return value;
    };
    return (
      (await driver.read(storedSecret)) ??
      driver.write('secret', async (sql) => (await storedSecret(sql)) ?? newSecret(sql))
    );
  }
}

function refuse(cause: unknown): never {
  if (cause instanceof Refusal) throw cause;
  throw new Refusal('unavailable', 'The database is unavailable. Try again soon.', { cause });
}
