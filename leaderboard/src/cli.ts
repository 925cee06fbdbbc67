#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { FLAGS, type Flags } from './commands/flags.js';
import { act, copy, draw, exportBoard, printReplay } from './commands/operate.js';
import { listen } from './commands/serve.js';
import { isAction } from './moderation.js';
import { describeError } from './refusal.js';

const USAGE = `Usage: arcade-leaderboard [--config FILE] [--port N] [--host H] [--database URL]

With a command, it works on the database and ends:
  approve ID                         Ranks a run that is held for review
  hide ID, show ID                   An entry
  ban WHO, unban WHO, erase WHO      A player, as in the export or by an entry's id
  replay ID                          Prints an entry's replay
  export BOARD [--date YYYY-MM-DD]   Prints a period's table as CSV
  draw BOARD [--date YYYY-MM-DD] [--min-score N] [--winners N]
                                     Picks winners at random, and stores the result
  copy --to URL                      Copies an SQLite database into an empty PostgreSQL`;

function run(words: string[], flags: Flags): Promise<void> {
  const [command, target] = words;
  if (words.length === 0) return listen(flags);
  if (words.length === 1 && command === 'copy') return copy(flags);
  if (words.length === 2) {
    if (isAction(command)) return act(command, target.trim(), flags);
    if (command === 'replay') return printReplay(target.trim(), flags);
    if (command === 'export') return exportBoard(target.trim(), flags);
    if (command === 'draw') return draw(target.trim(), flags);
  }
  throw new Error(USAGE);
}

try {
  const { values, positionals } = parseArgs({ options: FLAGS, allowPositionals: true });
  if (values.help) console.log(USAGE);
  else await run(positionals, values);
} catch (error) {
  console.error(describeError(error as Error));
  process.exit(1);
}
