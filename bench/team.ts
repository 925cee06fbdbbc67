/** How two of Digger's pilots do together, against one alone. */
import type { Skill } from '../src/core/game.js';
import { times } from '../src/core/math.js';
import { digger } from '../src/headless.js';
import { percentile, sum, whole } from './stats.js';
import { printTable, type Row } from './table.js';

const LEVELS = 5;

function rowOf(skill: Skill, players: number, seeds: number): Row {
  const [seconds, causes, scores]: [number[], string[], number[]] = [[], [], [0, 0]];
  for (let seed = 1; seed <= seeds; seed++) {
    const run = digger.start({ seed: `bench-${seed}`, players });
    const pilots = times(players, (seat) => digger.pilot({ skill, seat }));
    for (let began = 0; !run.over && run.stage <= LEVELS;) {
      for (const event of run.step(pilots.map((pilot) => pilot.act(run)))) {
        if (event.type === 'death') causes.push(event.cause);
        if (event.type === 'score') scores[event.seat ?? 0] += event.points;
        if (event.type !== 'stageclear') continue;
        seconds.push((run.tick - began) / 60);
        began = run.tick;
      }
    }
  }
  return {
    pilots: `${players} ${skill}`,
    levels: whole(seconds.length),
    'median seconds a level': percentile(seconds, 0.5).toFixed(1),
    deaths: whole(causes.length),
    'by a bag': whole(causes.filter((cause) => cause === 'bag').length),
    "first seat's share": `${Math.round((100 * scores[0]) / sum(scores))}%`,
  };
}

export function benchTeam(seeds = 10): void {
  printTable(
    (['basic', 'expert'] as const).flatMap((skill) =>
      [1, 2].map((players) => rowOf(skill, players, seeds)),
    ),
  );
}
