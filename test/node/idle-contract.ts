/**
 * Nobody is safe by doing nothing, and nobody is stuck: for the games that press on the player.
 * `SWEEP=20` makes each search twenty times as wide.
 */
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { PACES, SKILLS } from '../../src/core/game.js';
import { below, pick, randomFrom } from '../../src/core/random.js';
import { seconds } from '../../src/core/time.js';
import { masher } from './headless-contract.js';

const SWEEP = Number(process.env.SWEEP ?? 1);
const IDLE_LIMIT = seconds(3 * 60);
const STAGE_LIMIT = seconds(10 * 60);
const LAST_HELD_STAGE = 3;
const EVERY_INPUT = Array.from({ length: 32 }, (_, input) => input);
/** A game is left alone at its start and after each of this many spells of play. */
const SPELLS = 6;
const LONGEST_SPELL = seconds(10);

/** Start options for `count` games, which take the paces in turn. */
function startsOf(name, count, lastStartStage) {
  const random = randomFrom(name);
  return Array.from({ length: count * SWEEP }, (_, index) => ({
    seed: `${name}-${index}`,
    pace: PACES[index % PACES.length],
    startStage: 1 + below(random, lastStartStage),
  }));
}

/** Copies of one game, at moments along its play. */
function* positionsOf(run, player) {
  const random = randomFrom(run.seed, 'spells');
  for (let spell = 0; spell <= SPELLS && !run.over; spell++) {
    yield run.clone();
    // Short spells too, to stop in the middle of a move.
    const end = run.tick + 1 + below(random, pick(random, [seconds(1), LONGEST_SPELL]));
    while (spell < SPELLS && !run.over && run.tick < end) run.step(player.act(run));
  }
}

/** How long a player who presses nothing keeps a life. It gives up just past the limit. */
function ticksLeftAlone(run) {
  const began = run.tick;
  while (!run.over && run.tick - began <= IDLE_LIMIT)
    if (run.step(0).some(({ type }) => type === 'death')) break;
  return run.tick - began;
}

/** Plays until the stage or the game ends, or until just past the limit, and returns the ticks. */
function ticksInStage(run, player) {
  const { tick, stage } = run;
  while (!run.over && run.stage === stage && run.tick - tick <= STAGE_LIMIT)
    run.step(player.act(run));
  return run.tick - tick;
}

function stageReachedHolding(run, input) {
  const holder = { act: () => input };
  while (!run.over && run.stage <= LAST_HELD_STAGE)
    if (ticksInStage(run, holder) > STAGE_LIMIT) break;
  return run.stage;
}

function report(context, times, what) {
  const longest = times.reduce((most, ticks) => Math.max(most, ticks));
  context.diagnostic(`${times.length} ${what}, the longest ${(longest / seconds(1)).toFixed(1)} s`);
}

/**
 * Games start on stages up to `lastStartStage`. The rest size the searches: `idleGames` for each
 * kind of player, `heldGames` for each input and pace, and `pilotGames` of `pilotStages` for each skill.
 */
export function idleContract(
  name,
  game,
  { lastStartStage, idleGames = 8, heldGames = 5, pilotGames = 4, pilotStages = 2 },
) {
  const players = {
    'the basic pilot': () => game.pilot({ skill: 'basic' }),
    'the expert': () => game.pilot({ skill: 'expert' }),
    'random input': masher,
  };

  describe(`${name}, left alone`, () => {
    for (const [who, newPlayer] of Object.entries(players)) {
      test(`pressing nothing after ${who} loses a life within three minutes`, (context) => {
        const times = [];
        for (const options of startsOf(`idle ${who}`, idleGames, lastStartStage)) {
          for (const position of positionsOf(game.start(options), newPlayer(options.seed))) {
            const where = `${JSON.stringify(options)}, from tick ${position.tick}`;
            times.push(ticksLeftAlone(position));
            assert.ok(times.at(-1) <= IDLE_LIMIT, `still alive: ${where}`);
          }
        }
        report(context, times, 'positions');
      });
    }

    for (const pace of PACES) {
      test(`no held input gets past stage 3 at the median, at the ${pace} pace`, (context) => {
        const medians = EVERY_INPUT.map((input) => {
          const stages = startsOf('held', heldGames, 1)
            .map(({ seed }) => stageReachedHolding(game.start({ seed, pace }), input))
            .sort((a, b) => a - b);
          return stages[stages.length >> 1];
        });
        assert.deepEqual(
          EVERY_INPUT.filter((input) => medians[input] > LAST_HELD_STAGE),
          [],
        );
        context.diagnostic(`${heldGames * SWEEP} seeds, the best median ${Math.max(...medians)}`);
      });
    }

    for (const skill of SKILLS) {
      test(`the ${skill} pilot never stays in one stage for ten minutes`, (context) => {
        const times = [];
        for (const options of startsOf(`stuck ${skill}`, pilotGames, lastStartStage)) {
          const [run, pilot] = [game.start(options), game.pilot({ skill })];
          for (let stages = 0; stages < pilotStages && !run.over; stages++) {
            times.push(ticksInStage(run, pilot));
            assert.ok(times.at(-1) <= STAGE_LIMIT, `${JSON.stringify(options)}, in ${run.stage}`);
          }
        }
        report(context, times, 'stages');
      });
    }
  });
}
