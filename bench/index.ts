/** Plays the pilots over fixed seeds and prints how well and how fast, then sizes, frames and memory. */
import { parseArgs } from 'node:util';
import type { Skill } from '../src/core/game.js';
import { builtCdn } from './cdn.js';
import { benchClips } from './clips.js';
import { benchFrames, benchPhoneFrames } from './frames.js';
import { deepMiner } from './games/deep-miner.js';
import { digger } from './games/digger.js';
import { justDig } from './games/just-dig.js';
import { qbert } from './games/qbert.js';
import { benchLeaderboard } from './leaderboard.js';
import { benchMemory } from './memory.js';
import { eventsOf, play } from './play.js';
import { benchPointer } from './pointer/index.js';
import { benchRace } from './race.js';
import { benchReplays } from './replays.js';
import { benchReview } from './review/index.js';
import { benchReviewServer } from './review/server.js';
import { benchRooms } from './rooms.js';
import { measureSizes } from './sizes.js';
import { benchSkins } from './skins.js';
import { measureSpeed } from './speed.js';
import { benchStartUp } from './start-up.js';
import { mean, percentile, sum, whole } from './stats.js';
import { benchTeam } from './team.js';
import type { PlayedRun, BenchedGame } from './benched-game.js';
import { printTable, type Row } from './table.js';

const BENCHED_GAMES: BenchedGame[] = [digger, qbert, deepMiner, justDig];
const SKILLS: Skill[] = ['basic', 'expert'];
/** Milliseconds: a decision that takes most of a frame. */
const LONG = 12;
const PARTS = [
  ...BENCHED_GAMES.map(({ name }) => name),
  'team',
  'race',
  'rooms',
  'pointer',
  'replays',
  'clips',
  'leaderboard',
  'review',
  'review-server',
  'sizes',
  'start-up',
  'phone-frames',
  'frames',
  'skins',
  'memory',
];
const USAGE = `Usage: npm run bench -- [${PARTS.join('] [')}] [--seeds N] [--skill basic|expert]`;

function readArguments(): { parts: string[]; skills: Skill[]; seeds?: number } {
  try {
    const options = { seeds: { type: 'string' }, skill: { type: 'string' } } as const;
    const { values, positionals } = parseArgs({ allowPositionals: true, options });
    const unknown = positionals.find((name) => !PARTS.includes(name));
    const skills = SKILLS.filter((skill) => skill === (values.skill ?? skill));
    if (unknown) throw new Error(`There is no bench named ${unknown}.`);
    if (skills.length === 0) throw new Error(`There is no skill named ${values.skill}.`);
    if (!/^[1-9]\d*$/.test(values.seeds ?? '1'))
      throw new Error('--seeds takes a whole number above 0.');
    return {
      parts: positionals.length > 0 ? positionals : PARTS,
      skills,
      seeds: Number(values.seeds) || undefined,
    };
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

function pilotRow(subject: BenchedGame, skill: Skill, games: PlayedRun[]): Row {
  const stages = games.map(({ stage }) => stage);
  const decisions = games.flatMap((game) => game.decisions);
  const times = [0.5, 0.99, 0.9999, 1].map((share) => percentile(decisions, share));
  return {
    pilot: skill,
    seeds: whole(games.length),
    'mean score': whole(mean(games.map(({ score }) => score))),
    'median stage': `${percentile(stages, 0.5)} (${Math.min(...stages)} to ${Math.max(...stages)})`,
    deaths: (eventsOf(games, 'death').length / games.length).toFixed(1),
    'all stalls': whole(sum(games.map(({ stalls }) => stalls))),
    ...subject.columns(games, skill),
    'decision ms: p50, p99, p99.99, worst': times.map((time) => time.toFixed(2)).join(', '),
    [`over ${LONG} ms`]: `${decisions.filter((time) => time > LONG).length} of ${whole(decisions.length)}`,
  };
}

function speedRow(subject: BenchedGame, skill: Skill, games: PlayedRun[]): Row {
  const { ticksPerSecond, cloneMicroseconds } = measureSpeed(subject, games);
  return {
    'replayed games': skill,
    'live ticks a second': whole(ticksPerSecond),
    'clone µs': cloneMicroseconds.toFixed(2),
  };
}

function benchGame(subject: BenchedGame, skills: Skill[], seeds?: number): void {
  console.log(`## ${subject.name}\n`);
  const played = skills.map((skill) => {
    // So that the times are those of compiled code, in the late stages too.
    for (const seed of ['warm-up-1', 'warm-up-2']) play(subject, skill, seed);
    return Array.from({ length: seeds ?? subject.seeds[skill] }, (_, index) =>
      play(subject, skill, `bench-${index + 1}`),
    );
  });
  printTable(skills.map((skill, index) => pilotRow(subject, skill, played[index])));
  const details = skills.flatMap((skill, index) => subject.details?.(played[index], skill) ?? []);
  if (details.length > 0) printTable(details);
  printTable(skills.map((skill, index) => speedRow(subject, skill, played[index])));
}

const { parts, skills, seeds } = readArguments();
for (const subject of BENCHED_GAMES)
  if (parts.includes(subject.name)) benchGame(subject, skills, seeds);
if (parts.includes('team')) {
  console.log('## Two diggers\n');
  benchTeam(seeds);
}
if (parts.includes('race')) {
  console.log('## Races\n');
  await benchRace(builtCdn());
}
if (parts.includes('rooms')) {
  console.log('## Live rooms\n');
  await benchRooms();
}
if (parts.includes('pointer')) {
  console.log('## Pointer play\n');
  benchPointer(seeds);
}
if (parts.includes('replays')) {
  console.log('## Replays\n');
  await benchReplays(BENCHED_GAMES, builtCdn());
}
if (parts.includes('clips')) {
  console.log('## Clips\n');
  await benchClips(builtCdn());
}
if (parts.includes('leaderboard')) {
  console.log('## Leaderboard\n');
  await benchLeaderboard();
}
if (parts.includes('review')) {
  console.log('## Review of runs\n');
  benchReview(seeds);
}
if (parts.includes('review-server')) {
  console.log('## Review on a server\n');
  await benchReviewServer();
}
if (parts.includes('sizes')) {
  console.log('## Download sizes\n');
  printTable(measureSizes(builtCdn()));
}
if (parts.includes('start-up')) {
  console.log('## Start-up\n');
  await benchStartUp(builtCdn());
}
if (parts.includes('phone-frames')) {
  console.log('## Frames on a phone\n');
  await benchPhoneFrames(builtCdn());
}
if (parts.includes('frames')) {
  console.log('## Frames\n');
  await benchFrames(builtCdn());
}
if (parts.includes('skins')) {
  console.log('## Skins\n');
  await benchSkins(builtCdn());
}
if (parts.includes('memory')) {
  console.log('## Memory\n');
  await benchMemory(builtCdn());
}
