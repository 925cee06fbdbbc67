/** Medals follow from a run's events alone, and never change its outcome. */
import type { AnyEffect, RunState, SimEvent } from './sim.js';

/** Hears each event of one run, with the state after its tick, and tells how far the run has got. */
export type Watcher<State, Effect extends AnyEffect> = {
  // Taken from a method, so that any game's medal is also a plain `Medal`.
  hear(event: SimEvent<Effect>, state: Readonly<State>): number | boolean;
}['hear'];

export interface Medal<State = RunState, Effect extends AnyEffect = AnyEffect> {
  /** It is stored, so it never changes. */
  readonly id: string;
  /** The count that earns it; 1 by default. */
  readonly goal?: number;
  /** Makes the watcher for a run. */
  watch(): Watcher<State, Effect>;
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
