import { PLAYERS, type GameOver, type Pace, type Player, type Run, type RunEvent } from './game.js';
import { joinSeats, type Input } from './input.js';
import { badOption } from './options.js';
import { randomFrom } from './random.js';
import { writeReplay } from './replay/format.js';
import type { InputLog } from './replay/input-log.js';
import {
  advance,
  endRun,
  gameOverBy,
  hashOf,
  isRunEvent,
  publicEvent,
  type RunState,
  type SimRules,
  type SimEvent,
} from './sim.js';

// Registered, so that a pilot from one bundle can fly a run from another.
const GET_STATE = Symbol.for('arcade-elements.state');

/** The public API over a state. */
export class SimRun<State extends RunState, Observation> implements Run<Observation> {
  readonly #sim: SimRules<State, Observation>;
  readonly #state: State;
  /** The inputs that led to the state, where any did. */
  readonly #inputLog: InputLog | null;

  constructor(sim: SimRules<State, Observation>, state: State, inputLog: InputLog | null) {
    this.#inputLog = inputLog;
    this.#sim = sim;
    this.#state = state;
  }

  get seed(): string {
    return this.#state.seed;
  }
  get pace(): Pace {
    return this.#state.pace;
  }
  get timeLimit(): number | null {
    return this.#state.timeLimit;
  }
  get tick(): number {
    return this.#state.tick;
  }
  get score(): number {
    return this.#state.score;
  }
  get stage(): number {
    return this.#state.stage;
  }
  get lives(): number {
    return this.#state.lives;
  }
  get over(): boolean {
    return this.#state.over;
  }
  get won(): boolean {
    return this.#state.won;
  }

  step(given: Input | readonly Input[]): RunEvent[] {
    const events: SimEvent[] = [];
    const input = joinSeats(given, this.#state.players);
    if (!this.#state.over) this.#inputLog?.add(input);
    advance(this.#sim, this.#state, input, events);
    return events.filter(isRunEvent).map(publicEvent);
  }

  end(): GameOver | null {
    if (this.#state.over) return null;
    endRun(this.#state, [], 'ended');
    return gameOverBy('ended');
  }

  observe(): Observation {
    return this.#sim.observe(this.#state);
  }

  clone(options?: { luck?: number }): Run<Observation> {
    const sim = this.#sim;
    const luck = options?.luck;
    if (luck === undefined)
      return new SimRun(sim, sim.clone(this.#state), this.#inputLog?.clone() ?? null);
    if (!Number.isInteger(luck)) throw badOption('luck', luck, 'an integer');
    const copy = sim.clone(this.#state);
    copy.luck = randomFrom(luck);
    return new SimRun(sim, copy, null);
  }

  hash(): string {
    return hashOf(this.#sim, this.#state);
  }

  exportReplay(options?: { player?: Player }): string {
    const player = options?.player ?? 'ai';
    if (!PLAYERS.includes(player)) throw badOption('player', player, PLAYERS.join(' or '));
    if (!this.#inputLog)
      throw new Error(
        'This run has no replay: it was given its luck, or loaded without its inputs.',
      );
    return writeReplay(this.#sim, this.#state, this.#inputLog, player);
  }

  [GET_STATE](name: string): State | undefined {
    return name === this.#sim.name ? this.#state : undefined;
  }
}

/** The live state behind a run. No entry point exports this. */
export function stateOf<State extends RunState, Observation>(
  sim: SimRules<State, Observation>,
  run: Run<Observation>,
): State {
  const state = (run as Partial<SimRun<State, Observation>> | undefined)?.[GET_STATE]?.(sim.name);
  if (!state) throw new TypeError(`Expected a run of ${sim.name}.`);
  return state;
}
