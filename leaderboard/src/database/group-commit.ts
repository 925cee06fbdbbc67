import { setImmediate } from 'node:timers/promises';
import type { Sql } from './schema.js';

export type Work<Result = unknown> = (sql: Sql) => Promise<Result>;
export type Commit = <Result>(work: Work<Result>) => Promise<Result>;

/**
 * SQLite stops the whole process while it waits for the disk, so work that arrives together shares
 * one transaction. Nothing is answered before that is committed, and if one part throws, all fail.
 */
export function groupCommit(sql: Sql): Commit {
  let open: { works: Work[]; results: Promise<unknown[]> } | undefined;

  async function commitSoon(works: Work[]): Promise<unknown[]> {
    await setImmediate();
    open = undefined;
    return sql.transaction().execute(async (within) => {
      const results = [];
      for (const work of works) results.push(await work(within));
      return results;
    });
  }

  return async <Result>(work: Work<Result>) => {
    const works = open?.works ?? [];
    open ??= { works, results: commitSoon(works) };
    const index = works.push(work) - 1;
    return (await open.results)[index] as Result;
  };
}
