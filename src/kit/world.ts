import type { Point } from '../core/game.js';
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
import { check, oneOf, TEXT, wholeNumber } from './checks.js';
import type { World } from './definition.js';

/** A cue's type is its name after this prefix, so that none is taken for one of the run's events. */
export const CUE_PREFIX = 'cue ';

export const MEDAL_PREFIX = 'medal ';

const NOWHERE = { x: 0, y: 0 };
const COUNT = /* @__PURE__ */ wholeNumber(1, 2 ** 32);
const POINTS = /* @__PURE__ */ wholeNumber(0);

/** With no `events`, as in `start`, nothing can happen yet. */
export function worldOf(
  run: RunState,
  pointer: Point,
  medals: string[],
  events?: SimEvent<AnyEffect>[],
): World {
  function changeRun(name: string, change: (events: SimEvent[]) => unknown): void {
    if (!events) throw new TypeError(`world.${name} cannot be called in start.`);
    // Nothing may follow the end of a run.
    if (!run.over) change(events);
  }
  return {
    seed: run.seed,
    rules: run.rules,
    tick: run.tick,
    pace: run.pace,
    // A copy, which the game may keep in its state.
    pointer: { x: pointer.x, y: pointer.y },
    get stage() {
      return run.stage;
    },
    get lives() {
      return run.lives;
    },
    random(count) {
      check("world.random's count", count, COUNT);
      return below(run.luck, count);
    },
    award(points, reason) {
      check("world.award's points", points, POINTS);
      check("world.award's reason", reason, TEXT);
      changeRun('award', (events) => award(run, events, points, reason));
    },
    gainLife: () => changeRun('gainLife', () => run.lives++),
    loseLife(cause) {
      check("world.loseLife's cause", cause, TEXT);
      changeRun('loseLife', (events) => {
        loseLife(run, events, cause);
        if (run.lives === 0) endRun(run, events, 'lives');
      });
    },
    clearStage: () => changeRun('clearStage', (events) => clearStage(run, events)),
    win: () => changeRun('win', (events) => endRun(run, events, 'won')),
    cue(name) {
      check("world.cue's name", name, TEXT);
      changeRun('cue', (events) => events.push({ type: CUE_PREFIX + name, at: NOWHERE }));
    },
    medal(id) {
      if (!medals.includes(id)) check("world.medal's id", id, oneOf(medals));
      changeRun('medal', (events) => events.push({ type: MEDAL_PREFIX + id, at: NOWHERE }));
    },
  };
}
