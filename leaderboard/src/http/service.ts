import type { Context } from 'hono';
import type { Board } from '../board.js';
import type { Settings } from '../config.js';
import type { Database } from '../database/database.js';
import type { Accounts } from '../players.js';
import { Refusal } from '../refusal.js';
import type { Submissions } from '../submit.js';
import type { Limits } from './limits.js';
import type { Connection } from './visitors.js';

export interface Env {
  Bindings: Connection;
  Variables: { visitor: string };
}
export type RequestContext = Context<Env>;

/** All that the routes are given. */
export interface Service extends Settings {
  database: Database;
  submissions: Submissions;
  limits: Limits;
  adminToken: string | undefined;
  accounts: Accounts | undefined;
  onError(error: Error): void;
}

export function boardIn({ boards }: Service, context: Context): Board {
  const board = boards.get(context.req.param('board') ?? '');
  if (!board) throw new Refusal('not-found', 'There is no such board.');
  return board;
}

export function bearerIn(context: Context): string | undefined {
  return /^Bearer +(.+)$/i.exec(context.req.header('Authorization') ?? '')?.[1];
}
