/** Plays the pilots over fixed seeds and prints how well and how fast, then the download sizes. */
import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { SKILLS, type Skill } from '../src/core/game.js';
import { play, type Played } from './play.js';
import { measureSizes } from './sizes.js';
import { measureSpeed } from './speed.js';
import type { Subject } from './subject.js';
import { printTable, type Row } from './table.js';

const GAMES = readdirSync(new URL('games', import.meta.url)).map((file) => file.split('.')[0]);
const USAGE = `Usage: npm run bench -- [${GAMES.join('] [')}] [--seeds N] [--no-sizes]`;

function readArguments(): { names: string[]; seedCount: number; wantsSizes: boolean } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { seeds: { type: 'string', default: '40' }, 'no-sizes': { type: 'boolean' } },
    });
    const unknown = positionals.find((name) => !GAMES.includes(name));
    if (unknown) throw new Error(`There is no game named ${unknown}.`);
    if (!/^[1-9]\d*$/.test(values.seeds)) throw new Error('--seeds takes a whole number above 0.');
    const names = positionals.length > 0 ? positionals : GAMES;
    return { names, seedCount: Number(values.seeds), wantsSizes: !values['no-sizes'] };
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

const whole = (value: number): string => Math.round(value).toLocaleString('en');
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function percentile(sorted: Float64Array, share: number): number {
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

function pilotRow(subject: Subject, skill: Skill, games: Played[]): Row {
  const mean = (measure: (game: Played) => number): number =>
    sum(games.map(measure)) / games.length;
  const stages = Float64Array.from(games, (game) => game.stage).sort();
  const decisions = Float64Array.from(games.flatMap((game) => game.decisions)).sort();
  const ownColumns = Object.entries(subject.columns).map(([heading, reasons]) => [
    heading,
    mean((game) => game.awards.filter((reason) => reasons.includes(reason)).length).toFixed(1),
  ]);
  return {
    pilot: skill,
    'mean score': whole(mean((game) => game.score)),
    'median stage': `${percentile(stages, 0.5)} (${stages[0]} to ${percentile(stages, 1)})`,
    deaths: mean((game) => game.deaths).toFixed(1),
    'all stalls': whole(sum(games.map((game) => game.stalls))),
    ...Object.fromEntries(ownColumns),
    'decision ms: p50, p99, worst': [0.5, 0.99, 1]
      .map((share) => percentile(decisions, share).toFixed(3))
      .join(', '),
  };
}

function benchGame(subject: Subject, seeds: string[]): void {
  console.log(`## ${subject.name}, ${seeds.length} seeds\n`);
  const played = SKILLS.map((skill) => seeds.map((seed) => play(subject, skill, seed)));
  printTable(SKILLS.map((skill, index) => pilotRow(subject, skill, played[index])));
  const speed = measureSpeed(subject, played[0]);
  printTable([
    {
      'live ticks a second': whole(speed.ticksPerSecond),
      'clone µs': speed.cloneMicroseconds.toFixed(2),
    },
  ]);
}

const { names, seedCount, wantsSizes } = readArguments();
const seeds = Array.from({ length: seedCount }, (_, index) => `bench-${index + 1}`);
for (const name of names) {
  const { subject } = (await import(`./games/${name}.js`)) as { subject: Subject };
  benchGame(subject, seeds);
}
if (wantsSizes) {
  console.log('## Download sizes\n');
  printTable(measureSizes());
}
