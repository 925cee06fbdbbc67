import { DEFAULT_DATABASE } from '../database/database.js';

export const FLAGS = {
  config: { type: 'string' },
  port: { type: 'string', default: '8787' },
  host: { type: 'string', default: '127.0.0.1' },
  database: { type: 'string', default: process.env.DATABASE_URL || DEFAULT_DATABASE },
  date: { type: 'string' },
  'min-score': { type: 'string' },
  winners: { type: 'string' },
  to: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

export interface Flags {
  config?: string;
  port: string;
  host: string;
  database: string;
  date?: string;
  'min-score'?: string;
  winners?: string;
  to?: string;
}
