import { below } from '../core/random.js';
import {
  award,
  clearStage,
  endRun,
  loseLife,
  type AnyEffect,
  type RunState,
  type SimEvent,
} from '../core/sim.js';
import { check, TEXT, whole, type World } from './definition.js';

/** A cue's type is its name behind this, so that none is taken for one of the run's events. */
export const CUE = 'cue ';

/** With no `events`, as in `start`, nothing can happen yet. */
export function worldOf(run: RunState, events?: SimEvent<AnyEffect>[]): World {
  function happen(name: string, change: (events: SimEvent[]) => unknown): void {
    if (!events) throw new TypeError(`world.${name} cannot be called in start.`);
    // Nothing may follow the end of a run.
    if (!run.over) change(events);
  }
  return {
    seed: run.seed,
    rules: run.rules,
    tick: run.tick,
    pace: run.pace,
    get stage() {
      return run.stage;
    },
    get lives() {
      return run.lives;
    },
    random(count) {
      check("world.random's count", count, whole(1, 2 ** 32));
      return below(run.luck, count);
    },
    award(points, reason) {
      check("world.award's points", points, whole(0));
      check("world.award's reason", reason, TEXT);
      happen('award', (events) => award(run, events, points, reason));
    },
    gainLife: () => happen('gainLife', () => run.lives++),
    loseLife(cause) {
      check("world.loseLife's cause", cause, TEXT);
      happen('loseLife', (events) => {
        loseLife(run, events, cause);
        if (run.lives === 0) endRun(run, events, 'lives');
      });
    },
    clearStage: () => happen('clearStage', (events) => clearStage(run, events)),
    win: () => happen('win', (events) => endRun(run, events, 'won')),
    cue(name) {
      check("world.cue's name", name, TEXT);
      happen('cue', (events) => events.push({ type: CUE + name, at: { x: 0, y: 0 } }));
    },
  };
}
