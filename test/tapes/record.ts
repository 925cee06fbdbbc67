/**
 * Records the tapes of a new rules number: `node --import tsx test/tapes/record.ts`. A file that
 * exists is left alone, since it is the proof that its rules have not changed.
 */
import { existsSync, writeFileSync } from 'node:fs';
import { below, randomFrom } from '../../src/core/random.js';
import { fileOf, GAMES, packInputs, play } from './tape.js';

const MINUTE = 3600;

/** Holds any mix of buttons, purchases included, for up to `longest` ticks at a time. */
function masher(seed, longest) {
  const random = randomFrom(seed);
  let input = 0;
  let ticksLeft = 0;
  return {
    act() {
      if (ticksLeft-- === 0) {
        input = below(random, 2) ? 1 << below(random, 5) : below(random, 4096);
        ticksLeft = below(random, longest);
      }
      return input;
    },
  };
}

/** Each take is a list of turns at the controls: a player, and the tick at which they let go. */
function takesOf({ game, sim }) {
  const pilot = (skill) => game.pilot({ skill });
  const later = (stage) => Math.min(stage, sim.lastStartStage);
  const expertTicks = sim.name === 'deep-miner' ? 60 * MINUTE : 4 * MINUTE;
  return {
    expert: [{}, [pilot('expert'), expertTicks]],
    'basic, then random': [
      { pace: 'relaxed' },
      [pilot('basic'), 3 * MINUTE],
      [masher('after basic', 60), 8 * MINUTE],
    ],
    'basic, from a later stage': [{ startStage: later(11) }, [pilot('basic'), 3 * MINUTE]],
    random: [{}, [masher('random', 90), 8 * MINUTE]],
    'a timed round': [{ timeLimit: 60, startLives: 1 }, [pilot('basic'), 2 * MINUTE]],
    mashing: [{ pace: 'relaxed', startStage: later(5) }, [masher('mashing', 8), 2 * MINUTE]],
  };
}

function record(subject, name, [given, ...turns]) {
  const options = { seed: `tape ${name}`, pace: 'standard', startStage: 1, ...given };
  const run = subject.game.start(options);
  const played = [];
  for (const [player, lastTick] of turns) {
    while (!run.over && run.tick < lastTick) {
      played.push(player.act(run));
      run.step(played.at(-1));
    }
  }
  const tape = { name, options, inputs: packInputs(played) };
  return { ...tape, log: play(subject, tape, subject.sim.rules) };
}

for (const subject of GAMES) {
  const file = new URL(
    `../fixtures/tapes/${fileOf(subject.sim, subject.sim.rules)}`,
    import.meta.url,
  );
  if (existsSync(file)) continue;
  const tapes = Object.entries(takesOf(subject)).map((take) => record(subject, ...take));
  writeFileSync(file, `${JSON.stringify(tapes, null, 2)}\n`);
  console.log(`Recorded ${fileOf(subject.sim, subject.sim.rules)}`);
}
