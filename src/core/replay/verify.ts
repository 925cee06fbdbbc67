/** Playing a replay, to see whether it comes out as it says. */
import type { ReplayClaims, Verified, VerifyOptions } from '../game.js';
import { MedalTracker } from '../medals.js';
import { badOption } from '../options.js';
import { advance, endRun, type RunState, type SimRules, type SimEvent } from '../sim.js';
import { ReplayError } from './error.js';
import { endingOf, readReplay, type Replay } from './format.js';

/** Takes the state that all of a replay's inputs led to, and throws if it is not as claimed. */
export function checkOutcome(replay: Replay, state: RunState): void {
  if (state.tick < replay.ticks)
    throw new ReplayError(
      'mismatch',
      `its run is over after ${state.tick} of ${replay.ticks} ticks`,
    );
  if (state.score !== replay.score)
    throw new ReplayError(
      'mismatch',
      `it claims ${replay.score} points, but scores ${state.score}`,
    );
  if (endingOf(state) !== replay.ending)
    throw new ReplayError('mismatch', 'its run does not end as it claims');
}

export function playThrough<State extends RunState>(
  sim: SimRules<State>,
  replay: Replay,
  medals: MedalTracker,
): State {
  const state = sim.start(replay.options);
  const events: SimEvent[] = [];
  for (const [input, ticks] of replay.inputs()) {
    for (let left = ticks; left > 0 && !state.over; left--) {
      advance(sim, state, input, events);
      if (events.length === 0) continue;
      medals.observe(events, state);
      events.length = 0;
    }
  }
  if (replay.ending === 'ended' && !state.over) endRun(state, events, 'ended');
  medals.observe(events, state);
  checkOutcome(replay, state);
  return state;
}

function readWithin(sim: SimRules<RunState>, text: string, options?: VerifyOptions): Replay {
  const maxTicks = options?.maxTicks;
  if (maxTicks !== undefined && !(typeof maxTicks === 'number' && maxTicks >= 0))
    throw badOption('maxTicks', maxTicks, 'a number, 0 or more');
  return readReplay(sim, text, maxTicks);
}

export function inspect(
  sim: SimRules<RunState>,
  text: string,
  options?: VerifyOptions,
): ReplayClaims {
  const { options: played, ...claims } = readWithin(sim, text, options);
  return { game: sim.name, ...played, ...claims };
}

export function verify(sim: SimRules<RunState>, text: string, options?: VerifyOptions): Verified {
  const replay = readWithin(sim, text, options);
  const tracker = new MedalTracker(sim.medals);
  const { tick: ticks, score, stage, over, won, reason } = playThrough(sim, replay, tracker);
  const played = { ...replay.options, player: replay.player };
  return {
    game: sim.name,
    ...played,
    ticks,
    score,
    stage,
    over,
    won,
    reason,
    medals: tracker.earned,
  };
}
