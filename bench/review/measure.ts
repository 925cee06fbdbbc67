/** Prints the review's tables. Its argument is the number of seeds. */
import { readFileSync } from 'node:fs';
import type { ReplayClaims } from 'arcade-elements/headless';
import { evidenceOf } from '../../leaderboard/dist/review/comparison.js';
import { fingerprintsOf } from '../../leaderboard/dist/review/copies.js';
import { compareWithPilots, standingsOf } from '../../leaderboard/dist/review/pilots.js';
import { times } from '../../src/core/math.js';
import { seconds } from '../../src/core/time.js';
import { percentile, whole } from '../stats.js';
import { printTable } from '../table.js';
import { CHEATS, withExtraPress, withNewEnding } from './cheats.js';
import { HANDS } from './hands.js';
import { BROWSER_RUNS, finish, gameOf, NAMES, play } from './runs.js';
import type { GameName, PlayerMaker } from './runs.js';

const LENGTH = seconds(120);
const SEEDS = times(Number(process.argv[2]), (index) => `review-${index + 1}`);
/** Pointer steering comes nearest to a pilot, so its hands play this many times as many seeds. */
const POINTER_ROUNDS = 3;

interface Checked {
  kind: string;
  name: GameName;
  claims: ReplayClaims;
  isHeld: boolean;
  milliseconds: number;
}

function check(kind: string, name: GameName, claims: ReplayClaims): Checked {
  const before = process.cpuUsage();
  const isHeld = finish(compareWithPilots(gameOf(name), claims)) !== undefined;
  const { user, system } = process.cpuUsage(before);
  return { kind, name, claims, isHeld, milliseconds: (user + system) / 1000 };
}

function checkAll(makers: Record<string, PlayerMaker>): Checked[] {
  return Object.entries(makers).flatMap(([kind, make]) => {
    const rounds = kind === 'mouse' || kind === 'finger' ? POINTER_ROUNDS : 1;
    const seeds = times(rounds * SEEDS.length, (index) => `review-${index + 1}`);
    return NAMES.flatMap((name) =>
      seeds.flatMap((seed) => {
        const player = make(name, `${kind} ${seed}`);
        return player ? check(kind, name, play(name, seed, player, LENGTH)) : [];
      }),
    );
  });
}

/** The most evidence in any stretch, and the largest share of all moves that one pilot made at one delay. */
function nearnessOf({ name, claims }: Checked): { evidence: number; share: number } {
  const matchesSoFar = new Map<string, number>();
  const matchedTicks = new Map<string, Set<number>>();
  let [evidence, moves] = [0, 0];
  for (const standing of standingsOf(gameOf(name), claims)) {
    if (!standing) continue;
    moves ||= standing.movesLeft + 1;
    for (const stretch of standing.stretches) {
      const { skill, delay, from, to, matches } = stretch;
      const pilot = `${skill} ${delay}`;
      evidence = Math.max(evidence, evidenceOf(stretch));
      if (matches <= (matchesSoFar.get(`${pilot} ${from}`) ?? 0)) continue;
      matchesSoFar.set(`${pilot} ${from}`, matches);
      matchedTicks.set(pilot, (matchedTicks.get(pilot) ?? new Set<number>()).add(to));
    }
  }
  const most = Math.max(0, ...[...matchedTicks.values()].map(({ size }) => size));
  return { evidence, share: most / (moves || 1) };
}

const countOf = <Item>(items: readonly Item[], test: (item: Item) => boolean): string =>
  `${items.filter(test).length} of ${items.length}`;
const byKind = (runs: readonly Checked[]): Checked[][] =>
  [...new Set(runs.map(({ kind }) => kind))].map((kind) => runs.filter((run) => run.kind === kind));

function share(one: ReplayClaims, other: ReplayClaims): boolean {
  const digests = fingerprintsOf(one);
  return fingerprintsOf(other).some((digest) => digests.includes(digest));
}

const cheats = checkAll(CHEATS);
printTable(
  byKind(cheats).map((runs) => ({
    cheat: runs[0].kind,
    held: countOf(runs, ({ isHeld }) => isHeld),
    missed: runs
      .filter(({ isHeld }) => !isHeld)
      .map(({ name, claims }) => `${name} (${claims.score} points, ${whole(claims.ticks / 60)} s)`)
      .join(', '),
  })),
);

const hands = checkAll(HANDS);
const recorded: { name: GameName; device: string; replay: string }[] = JSON.parse(
  readFileSync(BROWSER_RUNS, 'utf8'),
);
const browser = recorded.map(({ name, device, replay }) =>
  check(`Chromium, ${device}`, name, gameOf(name).inspect(replay)),
);
printTable(
  byKind([...hands, ...browser]).map((runs) => {
    const near = runs.map((run) => ({ name: run.name, ...nearnessOf(run) }));
    const [byShare] = near.toSorted((one, other) => other.share - one.share);
    const [byEvidence] = near.toSorted((one, other) => other.evidence - one.evidence);
    return {
      hand: runs[0].kind,
      held: countOf(runs, ({ isHeld }) => isHeld),
      'highest share': `${whole(100 * byShare.share)}% (${byShare.name})`,
      'most evidence': `${byEvidence.evidence} (${byEvidence.name})`,
    };
  }),
);

printTable(
  NAMES.map((name) => {
    const timesOf = (runs: readonly Checked[]): string => {
      const all = runs.filter((run) => run.name === name).map((run) => run.milliseconds);
      return [0.5, 1].map((part) => whole(percentile(all, part))).join(', ');
    };
    const runs = [...hands, ...browser].filter((run) => run.name === name).map((run) => run.claims);
    const marked = runs.filter((run) => fingerprintsOf(run).length > 0);
    const pairs = runs.flatMap((one, index) =>
      runs.slice(0, index).flatMap((other) => (one.seed === other.seed ? { one, other } : [])),
    );
    return {
      game: name,
      "a cheat's check, ms: median, worst": timesOf(cheats),
      "a hand's check": timesOf(hands),
      'runs with digests': `${marked.length} of ${runs.length}`,
      'new ending found': countOf(marked, (run) => share(run, withNewEnding(name, run))),
      'extra press found': countOf(marked, (run) => share(run, withExtraPress(name, run))),
      'pairs taken for copies': countOf(pairs, ({ one, other }) => share(one, other)),
    };
  }),
);
