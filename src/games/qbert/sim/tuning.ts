/** Every number of DinoQbert's rules. Times are in ticks. */
import type { Pace } from '../../../core/game.js';
import { lerp } from '../../../core/math.js';
import { seconds } from '../../../core/time.js';

export const TUNING = {
  rules: 2,
  lives: 3,
  firstExtraLife: 8000,
  extraLifeEvery: 14_000,
  roundsPerLevel: 4,
  points: { goal: 25, middle: 15, ball: 100, slick: 300, lure: 500, disc: 50 },
  roundBonus: { base: 750, perStage: 250, most: 5000 },
  paidCatches: 3,
  /** Slick's visits in a round, unless the board is dead. Without a limit he undoes more than anyone can stomp. */
  slickVisits: 1,

  /** The length of each phase in which play stands still. */
  pause: { ready: seconds(1), dying: seconds(2), cleared: seconds(2) },

  heroHop: 40,
  /** From landing on a disc to landing on the top cube. */
  ride: 130,
  /** A press this near the end of a hop or a ride was aimed from the landing. */
  aimedPress: 15,
  enemyHop: 30,
  /** An enemy is on its way in, and harmless. Long enough to finish one hop and leave on the next. */
  arrival: 60,
  hatching: 60,
  freeze: seconds(4),

  /** In the first round no enemy is sent until this many rocks are coloured, or a life is this old. */
  practice: { rocks: 12, ticks: seconds(20) },
  firstCoily: seconds(2.5),
  firstSpawn: seconds(5),
  /** Added to the waits for the first enemies after a lure. */
  lull: seconds(5),
  /** How often each kind comes, against the others, and from which stage. */
  spawns: [
    { kind: 'dark-ball', weight: 5, from: 1 },
    { kind: 'light-ball', weight: 1, from: 2 },
    { kind: 'ugg', weight: 1.5, from: 3 },
    { kind: 'wrongway', weight: 1.5, from: 3 },
    { kind: 'slick', weight: 1, from: 4 },
  ],

  /** On level 1, and from `hardestLevel` on; the levels between are interpolated. */
  hardestLevel: 9,
  coilyHopRate: [0.75, 0.95],
  othersHopRate: [0.66, 0.9],
  spawnSeconds: [4.5, 2.4],
  relaxed: 1.5,
} as const;

export type Colour = 0 | 1 | 2;

export interface ColourRule {
  /** What a landing turns each colour into. */
  readonly after: readonly Colour[];
  readonly goal: Colour;
}

/** By level; the last holds from there on. */
const COLOUR_RULES: readonly ColourRule[] = [
  { after: [1, 1], goal: 1 },
  { after: [1, 2, 2], goal: 2 },
  { after: [1, 0], goal: 1 },
  { after: [1, 2, 1], goal: 2 },
  { after: [1, 2, 0], goal: 2 },
];

/** All that depends on the stage and the pace. */
export interface Course {
  /** The stage on the board. It is one behind the run's while the round's end is celebrated. */
  readonly stage: number;
  readonly level: number;
  /** 1 to 4. */
  readonly round: number;
  readonly rule: ColourRule;
  /** Ticks between one hop's end and the next one's start. */
  readonly coilyRest: number;
  readonly othersRest: number;
  readonly spawnGap: number;
  /** What the waits for the first enemies are multiplied by. */
  readonly stretch: number;
}

export function courseOf(stage: number, pace: Pace): Course {
  const { roundsPerLevel, hardestLevel, heroHop, enemyHop } = TUNING;
  const level = Math.ceil(stage / roundsPerLevel);
  const stretch = pace === 'relaxed' ? TUNING.relaxed : 1;
  const atLevel = ([easy, hard]: readonly number[]): number =>
    lerp(easy, hard, (Math.min(level, hardestLevel) - 1) / (hardestLevel - 1));
  const rest = (rates: readonly number[]): number =>
    Math.round((heroHop / atLevel(rates) - enemyHop) * stretch);
  return {
    stage,
    level,
    round: stage - (level - 1) * roundsPerLevel,
    rule: COLOUR_RULES[Math.min(level, COLOUR_RULES.length) - 1],
    coilyRest: rest(TUNING.coilyHopRate),
    othersRest: rest(TUNING.othersHopRate),
    spawnGap: seconds(atLevel(TUNING.spawnSeconds) * stretch),
    stretch,
  };
}
