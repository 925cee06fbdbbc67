/** Times the rules alone, by replaying recorded games with no pilot. */
import { advance, type RunState, type SimEvent } from '../src/core/sim.js';
import { percentile } from './stats.js';
import type { PlayedRun, BenchedGame } from './benched-game.js';

const GAMES = 10;
const REPEATS = 5;
const CLONES_PER_SAMPLE = 200;

export interface Speed {
  ticksPerSecond: number;
  cloneMicroseconds: number;
}

function measureOnce(subject: BenchedGame, games: readonly PlayedRun[]): Speed {
  const { sim } = subject;
  const samples: RunState[] = [];
  const events: SimEvent[] = [];
  let liveTicks = 0;
  let liveTime = 0;
  for (const { seed, inputs } of games.slice(0, GAMES)) {
    const state = sim.start({ seed, pace: 'standard', startStage: 1 });
    while (state.tick < inputs.length) {
      const isLive = subject.isLive(state);
      const firstTick = state.tick;
      const began = performance.now();
      while (state.tick < inputs.length && subject.isLive(state) === isLive) {
        advance(sim, state, inputs[state.tick], events);
        if (events.length > 0) events.length = 0;
      }
      if (!isLive) continue;
      liveTime += performance.now() - began;
      liveTicks += state.tick - firstTick;
      samples.push(sim.clone(state));
    }
  }

  const began = performance.now();
  for (let round = 0; round < CLONES_PER_SAMPLE; round++) {
    for (let i = 0; i < samples.length; i++) samples[i] = sim.clone(samples[i]);
  }
  const cloneTime = (performance.now() - began) / (CLONES_PER_SAMPLE * samples.length);
  return { ticksPerSecond: (liveTicks / liveTime) * 1000, cloneMicroseconds: cloneTime * 1000 };
}

/** The median of a few replays, as one alone is over in a fraction of a second. */
export function measureSpeed(subject: BenchedGame, games: readonly PlayedRun[]): Speed {
  const speeds = Array.from({ length: REPEATS }, () => measureOnce(subject, games));
  const median = (figure: keyof Speed): number =>
    percentile(
      speeds.map((speed) => speed[figure]),
      0.5,
    );
  return {
    ticksPerSecond: median('ticksPerSecond'),
    cloneMicroseconds: median('cloneMicroseconds'),
  };
}
