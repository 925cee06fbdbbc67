/** What a game's rules implement, and the bookkeeping that all rules share. */
import type { Pace, Point, RunEvent } from './game.js';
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

/**
 * Something to show or sound at a place on the board. Not API. Each game declares a union of its
 * own, whose types differ from those of `RunEvent`.
 */
export interface AnyEffect {
  readonly type: string;
  readonly at: Readonly<Point>;
}

/** A documented event, with the standing right after it. */
export type StampedEvent = RunEvent & { after: Pick<RunState, 'score' | 'stage' | 'lives'> };

export type SimEvent<Effect extends AnyEffect = AnyEffect> = StampedEvent | Effect;

/** Its functions are declared as methods, so that any game's is also a `Sim<RunState>`. */
export interface Sim<State extends RunState, View = unknown, Effect extends AnyEffect = AnyEffect> {
  /** The game's tag name. */
  readonly name: string;
  readonly rules: number;
  readonly lastStartStage: number;
  start(options: RunOptions): State;
  /** Plays one tick. `advance` has counted it already, and never calls this once the run is over. */
  step(state: State, input: Input, events: SimEvent<Effect>[]): void;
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
export function advance<State extends RunState, Effect extends AnyEffect>(
  sim: Sim<State, unknown, Effect>,
  state: State,
  input: Input,
  events: SimEvent<Effect>[],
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

export function show<Effect extends AnyEffect>(
  events: SimEvent<Effect>[],
  effect: NoInfer<Effect>,
): void {
  events.push(effect);
}

function standingOf({ score, stage, lives }: RunState): StampedEvent['after'] {
  return { score, stage, lives };
}

export function award(state: RunState, events: SimEvent[], points: number, reason: string): void {
  state.score += points;
  events.push({ type: 'score', points, reason, after: standingOf(state) });
}

/** Awards the points of an effect, and shows it. */
export function pay<Effect extends AnyEffect>(
  state: RunState,
  events: SimEvent<Effect>[],
  reason: string,
  prize: NoInfer<Effect> & { points: number },
): void {
  award(state, events, prize.points, reason);
  events.push(prize);
}

/** How points earn lives: one at the state's `nextLifeAt`, and then one for each `every` more. */
export interface ExtraLives<State, Effect> {
  readonly every: number;
  effect(state: State): Effect;
}

/** Like `pay`, and hands out any life that the points earn. */
export function payWithLives<
  State extends RunState & { nextLifeAt: number },
  Effect extends AnyEffect,
>(
  state: State,
  events: SimEvent<Effect>[],
  reason: string,
  prize: NoInfer<Effect> & { points: number },
  extraLives: ExtraLives<State, NoInfer<Effect>>,
): void {
  const before = state.lives;
  // The lives come first, so that the award's standing counts them.
  while (state.score + prize.points >= state.nextLifeAt) {
    state.nextLifeAt += extraLives.every;
    state.lives++;
  }
  pay(state, events, reason, prize);
  for (let life = before; life < state.lives; life++) events.push(extraLives.effect(state));
}

export function loseLife(state: RunState, events: SimEvent[], cause: string): void {
  state.lives--;
  events.push({ type: 'death', cause, after: standingOf(state) });
}

export function clearStage(state: RunState, events: SimEvent[]): void {
  const cleared = state.stage++;
  events.push({ type: 'stageclear', cleared, after: standingOf(state) });
}

/** Ends the run; nothing may follow it in `events`. Only the element knows of records. */
export function endRun(state: RunState, events: SimEvent[], won: boolean): void {
  state.over = true;
  state.won = won;
  events.push({ type: 'gameover', won, record: false, after: standingOf(state) });
}

export function isRunEvent(event: SimEvent): event is StampedEvent {
  const { type } = event;
  return type === 'score' || type === 'death' || type === 'stageclear' || type === 'gameover';
}

/** A fresh copy with only the documented fields. */
export function publicEvent(event: StampedEvent): RunEvent {
  switch (event.type) {
    case 'score':
      return { type: 'score', points: event.points, reason: event.reason };
    case 'death':
      return { type: 'death', cause: event.cause };
    case 'stageclear':
      return { type: 'stageclear', cleared: event.cleared };
    case 'gameover':
      return { type: 'gameover', won: event.won, record: event.record };
  }
}
