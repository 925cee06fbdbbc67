import type { Player } from '../../core/game.js';
import type { RunState, SimRules } from '../../core/sim.js';
import { ScoreRecord } from '../storage/records.js';
import type { Store } from '../storage/store.js';
import { roundMarks } from './rounds.js';

/** How one run stands against the record for its pace, its player and its kind of round. */
export class RunRecord {
  /** The run's score can still become the record. */
  isRanked: boolean;

  readonly #state: RunState;
  readonly #recordOf: (player: Player) => ScoreRecord;
  #record: ScoreRecord;
  /** The record when play began, and as last read. A title screen's board keeps none, and so is never stale. */
  #scores: { toBeat: number; best: number } | undefined;

  constructor(
    store: Store,
    sim: SimRules<RunState>,
    state: RunState,
    player: Player,
    isRanked: boolean,
  ) {
    this.#state = state;
    this.#recordOf = (who) =>
      new ScoreRecord(store, sim.name, [state.pace, who, ...roundMarks(state, sim)]);
    this.#record = this.#recordOf(player);
    this.isRanked = isRanked;
  }

  get best(): number {
    const best = this.#scores?.best ?? this.#record.read();
    return Math.max(best, this.isRanked ? this.#state.score : 0);
  }

  /** There was a record to beat, and this run has passed it. */
  get leads(): boolean {
    return this.#hasPassed && this.#scores?.toBeat !== 0;
  }

  /** The run ended with a score above every one before, another tab's included. */
  get isNew(): boolean {
    return this.#state.over && this.#hasPassed && this.#state.score >= this.best;
  }

  /** From now on the run plays against this player's record. */
  playFor(player: Player): void {
    this.#record = this.#recordOf(player);
    const best = this.#record.read();
    this.#scores = { toBeat: best, best };
  }

  /** Stores the score so far, if it is the best. */
  write(): void {
    if (this.isRanked && this.#scores) this.#scores.best = this.#record.offer(this.#state.score);
  }

  get #hasPassed(): boolean {
    return this.isRanked && this.#state.score > (this.#scores?.toBeat ?? 0);
  }
}
