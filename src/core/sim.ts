/** What a game's rules implement, and the bookkeeping that all rules share. */
import type { Pace, RunEvent } from './game.js';
import type { Input } from './input.js';
import { randomFrom, type Random } from './random.js';

export interface RunOptions {
  readonly seed: string;
  readonly pace: Pace;
  readonly startStage: number;
}

/** The part of the state that every game has. A state is plain data, stepped in place. */
export interface RunState extends RunOptions {
  tick: number;
  score: number;
  stage: number;
  lives: number;
  over: boolean;
  won: boolean;
  /** The stream for in-play draws. Boards come from seed and stage, never from here. */
  luck: Random;
}

/** Something to show or sound at a place on the board. Not API. */
export interface Effect<Name extends string = string> {
  type: Name;
  x: number;
  y: number;
  /** Points, a step on a scale, a kind of thing: whatever this effect is measured by. */
  value: number;
}

export type SimEvent<Name extends string = string> = RunEvent | Effect<Name>;

export interface Sim<State extends RunState, View = unknown> {
  /** The game's tag name. */
  readonly name: string;
  readonly rules: number;
  readonly lastStartStage: number;
  start(options: RunOptions): State;
  /** Plays one tick. `advance` has counted it already, and never calls this once the run is over. */
  step(state: State, input: Input, events: SimEvent[]): void;
  clone(state: State): State;
  observe(state: State): View;
}

/** Spread it last: a literal that opens with a spread gets a new hidden shape each time, which is slow. */
export function freshRunState({ seed, pace, startStage }: RunOptions, lives: number): RunState {
  const luck = randomFrom(seed, 'luck');
  return {
    seed,
    pace,
    startStage,
    tick: 0,
    score: 0,
    stage: startStage,
    lives,
    over: false,
    won: false,
    luck,
  };
}

/** Plays one tick of any game, adding what happened to `events`. */
export function advance<State extends RunState>(
  sim: Sim<State>,
  state: State,
  input: Input,
  events: SimEvent[],
): void {
  if (state.over) return;
  state.tick++;
  sim.step(state, input, events);
}

/** A copy that does not know the coming draws: the only kind of state that a pilot may step. */
export function imagine<State extends RunState>(
  sim: Sim<State>,
  state: State,
  luck: number,
): State {
  const copy = sim.clone(state);
  copy.luck = randomFrom(luck);
  return copy;
}

export function award(state: RunState, events: SimEvent[], points: number, reason: string): void {
  state.score += points;
  events.push({ type: 'score', points, reason });
}

export function loseLife(state: RunState, events: SimEvent[], cause: string): void {
  state.lives--;
  events.push({ type: 'death', cause });
}

export function clearStage(state: RunState, events: SimEvent[]): void {
  events.push({ type: 'stageclear', cleared: state.stage++ });
}

/** Ends the run; nothing may follow it in `events`. Only the element knows of records. */
export function endRun(state: RunState, events: SimEvent[], won: boolean): void {
  state.over = true;
  state.won = won;
  events.push({ type: 'gameover', won, record: false });
}

export function isRunEvent(event: SimEvent): event is RunEvent {
  return !('value' in event);
}
