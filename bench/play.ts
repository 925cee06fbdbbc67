/** Lets a pilot play one seed, and keeps what the tables need. */
import type { Skill } from '../src/core/game.js';
import { stateOf } from '../src/core/run.js';
import { seconds } from '../src/core/time.js';
import type { Subject } from './subject.js';

const LONGEST_RUN = seconds(3600);

export interface Played {
  seed: string;
  score: number;
  stage: number;
  deaths: number;
  stalls: number;
  /** The reason of every award. */
  awards: string[];
  inputs: number[];
  /** Milliseconds spent on each live tick's `act`. */
  decisions: number[];
}

export function play(subject: Subject, skill: Skill, seed: string): Played {
  const run = subject.game.start({ seed });
  const state = stateOf(subject.sim, run);
  const pilot = subject.game.pilot({ skill });
  const awards: string[] = [];
  const inputs: number[] = [];
  const decisions: number[] = [];
  let deaths = 0;
  let stalls = 0;
  let idleTicks = 0;
  while (!run.over && run.tick < LONGEST_RUN) {
    const began = performance.now();
    const input = pilot.act(run);
    if (subject.isLive(state)) {
      decisions.push(performance.now() - began);
      if (++idleTicks === subject.stallTicks) stalls++;
    }
    inputs.push(input);
    for (const event of run.step(input)) {
      if (event.type === 'score') awards.push(event.reason);
      if (event.type === 'death') deaths++;
      if (['score', 'death', 'stageclear'].includes(event.type)) idleTicks = 0;
    }
  }
  return { seed, score: run.score, stage: run.stage, deaths, stalls, awards, inputs, decisions };
}
