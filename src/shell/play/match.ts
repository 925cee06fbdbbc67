import type { Run } from '../../core/game.js';
import type { Input } from '../../core/input.js';
import { SimRun } from '../../core/run.js';
import { advance, endRun, type RunState, type Sim, type SimEvent } from '../../core/sim.js';

/** A state being stepped, whoever plays it and whatever comes of it. */
export class Match {
  readonly state: RunState;
  /** The state one tick earlier, to draw between ticks. */
  previous: RunState;
  /** The state's public face, for pilots and for `observe()`. */
  readonly run: Run;
  readonly #sim: Sim<RunState>;

  constructor(sim: Sim<RunState>, state: RunState) {
    this.#sim = sim;
    this.state = this.previous = state;
    this.run = new SimRun(sim, state, null);
  }

  step(input: Input): SimEvent[] {
    const events: SimEvent[] = [];
    this.previous = this.#sim.clone(this.state);
    advance(this.#sim, this.state, input, events);
    return events;
  }

  end(): SimEvent[] {
    const events: SimEvent[] = [];
    endRun(this.state, events, 'ended');
    return events;
  }
}
