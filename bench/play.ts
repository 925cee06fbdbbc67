/** Lets a pilot play one seed, and keeps what the tables need. */
import type { Skill } from '../src/core/game.js';
import { stateOf } from '../src/core/run.js';
import { advance, type SimEvent } from '../src/core/sim.js';
import type { LoggedEvent, PlayedRun, BenchedGame } from './benched-game.js';

/** Milliseconds. An `act` that only steers takes far less. */
const SEARCHING = 0.1;

// Little is kept, because a large heap makes long collections, which land in the timed decisions.
export function play(
  subject: BenchedGame,
  skill: Skill,
  seed: string,
  startStage = 1,
  isFinished = subject.isFinished,
): PlayedRun {
  const run = subject.game.start({ seed, startStage });
  const state = stateOf(subject.sim, run);
  const pilot = subject.game.pilot({ skill });
  const log: LoggedEvent[] = [];
  const inputs: number[] = [];
  const decisions: number[] = [];
  const kept = ['death', 'stageclear', ...subject.effects];
  let stalls = 0;
  let idleTicks = 0;
  while (!run.over && !isFinished(state, skill)) {
    const { thought } = pilot;
    const began = performance.now();
    const input = pilot.act(run);
    const took = performance.now() - began;
    if (took > SEARCHING || (pilot.thought && pilot.thought !== thought)) decisions.push(took);
    if (subject.isLive(state) && ++idleTicks === subject.stallTicks) stalls++;
    inputs.push(input);
    const { stage } = run;
    const events: SimEvent[] = [];
    advance(subject.sim, state, input, events);
    for (const event of events) {
      const { type, cause, upgrade } = event as Omit<LoggedEvent, 'tick' | 'stage'>;
      if (kept.includes(type)) log.push({ type, tick: run.tick, stage, cause, upgrade });
      if (['score', 'death', 'stageclear'].includes(type)) idleTicks = 0;
    }
  }
  return {
    seed,
    score: run.score,
    stage: run.stage,
    won: run.won,
    stalls,
    log,
    inputs: Int32Array.from(inputs),
    decisions,
  };
}

export function eventsOf(games: readonly PlayedRun[], type: string): LoggedEvent[] {
  return games.flatMap(({ log }) => log.filter((event) => event.type === type));
}
