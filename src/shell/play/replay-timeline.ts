import { Input } from '../../core/input.js';
import { ReplayError } from '../../core/replay/error.js';
import { readReplay, type Replay } from '../../core/replay/format.js';
import { checkOutcome } from '../../core/replay/verify.js';
import {
  advance,
  endRun,
  isRunEvent,
  type RunState,
  type SimRules,
  type SimEvent,
} from '../../core/sim.js';
import { seconds } from '../../core/time.js';
import type { TimelineMark } from '../contract/snapshot.js';
import { Simulation } from './simulation.js';

/** A seek plays on from the nearest of these. */
const TICKS_BETWEEN_KEYFRAMES = seconds(10);
/** A few milliseconds of any game's rules. */
const TICKS_IN_A_SLICE = 3000;

/**
 * A replay made ready to watch or to race. Loading plays it through once, a slice at a time, which
 * finds its marks, keeps keyframes, and shows whether it comes out as it says.
 */
export class ReplayTimeline {
  readonly replay: Replay;
  readonly marks: TimelineMark[] = [];
  fault: ReplayError | undefined;

  readonly #sim: SimRules<RunState>;
  /** For each span, its input and the tick that it lasts until. */
  readonly #inputs: Input[] = [];
  readonly #ends: number[] = [];
  readonly #keyframes: RunState[] = [];
  /** How far loading has got; nothing once it is done. */
  #lookahead: RunState | undefined;

  constructor(sim: SimRules<RunState>, replay: Replay) {
    this.#sim = sim;
    this.replay = replay;
    for (const [input, ticks] of replay.inputs()) {
      this.#inputs.push(input);
      this.#ends.push((this.#ends.at(-1) ?? 0) + ticks);
    }
    this.#lookahead = sim.start(replay.options);
    this.#loadUntil(0);
  }

  get isLoading(): boolean {
    return this.#lookahead !== undefined;
  }

  loadSlice(): void {
    if (this.#lookahead) this.#loadUntil(this.#lookahead.tick + TICKS_IN_A_SLICE);
  }

  /** The input of a tick, the first being 1. */
  inputAt(tick: number): Input {
    let [low, high] = [0, this.#ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#ends[middle] < tick) low = middle + 1;
      else high = middle;
    }
    return tick > 0 ? (this.#inputs[low] ?? Input.None) : Input.None;
  }

  isFinished({ tick, over }: RunState): boolean {
    return over || tick >= this.replay.ticks;
  }

  /** Plays the next tick of a simulation that came from `simulationAt`. */
  step(simulation: Simulation): SimEvent[] {
    return this.isFinished(simulation.state)
      ? []
      : simulation.step(this.inputAt(simulation.state.tick + 1));
  }

  simulationAt(tick: number): Simulation {
    this.#loadUntil(tick);
    const nearest = Math.min(
      Math.floor(tick / TICKS_BETWEEN_KEYFRAMES),
      this.#keyframes.length - 1,
    );
    const state = this.#sim.clone(this.#keyframes[nearest]);
    while (state.tick < tick && !this.isFinished(state)) this.#advance(state);
    return new Simulation(this.#sim, state, null);
  }

  #advance(state: RunState): SimEvent[] {
    const events: SimEvent[] = [];
    advance(this.#sim, state, this.inputAt(state.tick + 1), events);
    return events;
  }

  #loadUntil(tick: number): void {
    const lookahead = this.#lookahead;
    if (!lookahead) return;
    for (;;) {
      if (lookahead.tick === this.#keyframes.length * TICKS_BETWEEN_KEYFRAMES)
        this.#keyframes.push(this.#sim.clone(lookahead));
      if (this.isFinished(lookahead)) return this.#finishLoading(lookahead);
      if (lookahead.tick >= tick) return;
      for (const event of this.#advance(lookahead).filter(isRunEvent)) {
        if (event.type === 'death') this.marks.push({ tick: lookahead.tick, cause: event.cause });
        if (event.type === 'stageclear') this.marks.push({ tick: lookahead.tick });
      }
    }
  }

  #finishLoading(lookahead: RunState): void {
    this.#lookahead = undefined;
    if (this.replay.ending === 'ended' && !lookahead.over) endRun(lookahead, [], 'ended');
    this.fault = faultOf(() => checkOutcome(this.replay, lookahead));
  }
}

function faultOf(check: () => void): ReplayError | undefined {
  try {
    return void check();
  } catch (error) {
    if (error instanceof ReplayError) return error;
    throw error;
  }
}

/** A text that was given as a replay: its timeline, unless it is bad, which loading may yet show. */
export class ParsedReplay {
  #timeline: ReplayTimeline | undefined;
  readonly #fault: ReplayError | undefined;

  constructor(sim: SimRules<RunState>, text: string) {
    this.#fault = faultOf(() => (this.#timeline = new ReplayTimeline(sim, readReplay(sim, text))));
  }

  get fault(): ReplayError | undefined {
    return this.#fault ?? this.#timeline?.fault;
  }

  get timeline(): ReplayTimeline | undefined {
    return this.fault ? undefined : this.#timeline;
  }
}
