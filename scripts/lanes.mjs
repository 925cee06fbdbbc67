/** Runs checks side by side. What failed is printed last, where the end of a long log shows it. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ROOT } from './commands.mjs';

async function check(command) {
  console.log(`Running "${command}".`);
  // A file, because a pipe would fill up while this process waits for a build.
  const folder = mkdtempSync(path.join(tmpdir(), 'arcade-elements-'));
  const log = path.join(folder, 'log');
  const file = openSync(log, 'w');
  const child = spawn(command, { cwd: ROOT, shell: true, stdio: ['ignore', file, file] });
  // Windows removes no folder with an open file in it.
  closeSync(file);
  const [status] = await once(child, 'exit');
  const output = readFileSync(log, 'utf8');
  rmSync(folder, { recursive: true, force: true });
  return { command, output, hasPassed: status === 0 };
}

/** Runs commands one after the other, and gives those that failed. */
export async function lane(...commands) {
  const failures = [];
  for (const command of commands) {
    const result = await check(command);
    if (result.hasPassed) console.log(result.output);
    else failures.push(result);
  }
  return failures;
}

/** Waits for the lanes, and gives this process their verdict. */
export async function finish(lanes) {
  const failures = (await Promise.all(lanes)).flat();
  for (const { output } of failures) console.log(output);
  for (const { command } of failures) console.log(`"${command}" failed.`);
  if (failures.length === 0) console.log('All checks passed.');
  // Unlike an exit, this lets a pipe take all of the output first.
  else process.exitCode = 1;
}
