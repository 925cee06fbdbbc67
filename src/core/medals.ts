/** Medals follow from a run's events alone, and never change its outcome. */
import type { AnyEffect, Medal, RunState, SimEvent, Watcher } from './sim.js';

export function is<State, Effect extends AnyEffect>(
  type: SimEvent<NoInfer<Effect>>['type'],
): Watcher<State, Effect> {
  return (event) => event.type === type;
}

/** Counts the stages in a row that were cleared with no life lost. */
export function watchUntouched<State, Effect extends AnyEffect>(): Watcher<State, Effect> {
  let count = 0;
  return ({ type }) => {
    // The stage on which the life was lost only brings the count back to 0.
    if (type === 'death') count = -1;
    return type === 'stageclear' && ++count;
  };
}

/** A `watch` that adds up what `counts` gives, and begins again at each event that `resets`. */
export function tally<State, Effect extends AnyEffect>(
  counts: Watcher<State, Effect>,
  resets?: Watcher<State, Effect>,
): () => Watcher<State, Effect> {
  return () => {
    let count = 0;
    return (event, state) =>
      (count = resets?.(event, state) ? 0 : count + Number(counts(event, state)));
  };
}

/** The medals of one run. */
export class MedalTracker {
  /** In the order in which they were earned. */
  readonly earned: string[] = [];
  /** The highest count for each medal, up to its goal. */
  readonly counts: Record<string, number> = {};
  #open: { id: string; goal: number; watcher: Watcher<RunState, AnyEffect> }[];

  constructor(medals: readonly Medal[] = []) {
    this.#open = medals.map((medal) => ({
      id: medal.id,
      goal: medal.goal ?? 1,
      watcher: medal.watch(),
    }));
    for (const { id } of medals) this.counts[id] = 0;
  }

  observe(events: readonly SimEvent[], state: RunState): void {
    for (const event of events) {
      for (const { id, goal, watcher } of this.#open) {
        const count = Number(watcher(event, state));
        if (count > this.counts[id]) this.counts[id] = Math.min(count, goal);
        if (count < goal) continue;
        this.earned.push(id);
        this.#open = this.#open.filter((medal) => medal.id !== id);
      }
    }
  }
}
