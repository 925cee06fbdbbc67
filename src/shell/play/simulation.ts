import type { Player, Run } from '../../core/game.js';
import { joinSeats, type Input } from '../../core/input.js';
import { optionsOf } from '../../core/options.js';
import { writeReplay } from '../../core/replay/format.js';
import type { InputLog } from '../../core/replay/input-log.js';
import { SimRun } from '../../core/run.js';
import { advance, endRun, type RunState, type SimRules, type SimEvent } from '../../core/sim.js';
import type { RunSummary } from '../contract/events.js';

/** A state being stepped, whoever plays it and whatever comes of it. */
export class Simulation {
  readonly state: RunState;
  /** The state one tick earlier, to draw between ticks. */
  previous: RunState;
  /** The state's public API, for pilots and for `observe()`. */
  readonly run: Run;
  lastInput: Input = 0;
  readonly #sim: SimRules<RunState>;
  readonly #inputLog: InputLog | null;

  /** `inputLog` has the inputs that led to the state, and takes those to come. */
  constructor(sim: SimRules<RunState>, state: RunState, inputLog: InputLog | null) {
    this.#inputLog = inputLog;
    this.#sim = sim;
    this.state = this.previous = state;
    this.run = new SimRun(sim, state, inputLog);
  }

  /** Takes one input for each seat, or all of them joined. */
  step(inputs: Input | readonly Input[]): SimEvent[] {
    const input = (this.lastInput = joinSeats(inputs, this.state.players));
    const events: SimEvent[] = [];
    this.previous = this.#sim.clone(this.state);
    if (!this.state.over) this.#inputLog?.add(input);
    advance(this.#sim, this.state, input, events);
    return events;
  }

  exportReplay(player: Player): string | null {
    return this.#inputLog && writeReplay(this.#sim, this.state, this.#inputLog, player);
  }

  summary(player: Player, imported: boolean): RunSummary {
    const { rules, tick, score, stage, lives } = this.state;
    const options = optionsOf(this.state);
    return { game: this.#sim.name, rules, ...options, player, imported, tick, score, stage, lives };
  }

  end(): SimEvent[] {
    const events: SimEvent[] = [];
    endRun(this.state, events, 'ended');
    return events;
  }
}
