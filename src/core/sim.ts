/** What a game's rules implement, and the bookkeeping that all rules share. */
import type { EndReason, GameOver, Point, RunEvent, RunOptionValues } from './game.js';
import { checksumOf } from './hash.js';
import type { Input, PointerSize } from './input.js';
import { mapOptions, type GameLimits } from './options.js';
import { randomFrom, type Random } from './random.js';
import { TICKS_PER_SECOND } from './time.js';

/** What `start` takes. An option that is left out has its usual value. */
export interface RunOptions extends Readonly<Partial<RunOptionValues>> {
  /** A rule that has changed keeps its old behaviour for a run with a lower number. */
  readonly rules?: number;
  readonly seed: string;
  readonly pace: RunOptionValues['pace'];
  readonly startStage: number;
}

/** The part of the state that every game has. A state is plain data, stepped in place. */
export interface RunState extends Readonly<RunOptionValues> {
  readonly rules: number;
  /** A pilot's copy has none. */
  timeLimit: number | null;
  tick: number;
  score: number;
  stage: number;
  lives: number;
  over: boolean;
  won: boolean;
  reason: EndReason | null;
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

/** A documented event, with the score, stage and lives right after it. */
export type EventWithTotals = RunEvent & { after: Pick<RunState, 'score' | 'stage' | 'lives'> };

export type SimEvent<Effect extends AnyEffect = AnyEffect> = EventWithTotals | Effect;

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

/** Its functions are declared as methods, so that any game's is also a `Sim<RunState>`. */
export interface SimRules<
  State extends RunState,
  Observation = unknown,
  Effect extends AnyEffect = AnyEffect,
> extends GameLimits {
  /** The game's tag name. */
  readonly name: string;
  readonly rules: number;
  /** The oldest that it still plays; 2 unless told. */
  readonly firstRules?: number;
  /** For a game whose inputs carry a pointer's place. */
  readonly pointer?: PointerSize;
  /** From the easiest to the hardest, which is also the order of a player's next goals. */
  readonly medals?: readonly Medal<State, Effect>[];
  start(options: RunOptions): State;
  /** Plays one tick. `advance` has counted it already, and never calls this once the run is over. */
  step(state: State, input: Input, events: SimEvent<Effect>[]): void;
  clone(state: State): State;
  observe(state: State): Observation;
  /**
   * Of the game's own values that decide outcomes, in a fixed order. Hosts compare it between
   * releases, so it may change only with `rules`.
   */
  checksum(state: State): number;
}

/** Spread it last: a literal that opens with a spread gets a new hidden shape each time, which is slow. */
export function createRunState(
  options: RunOptions,
  own: Pick<SimRules<RunState>, 'rules' | 'lives'>,
): RunState {
  const limits = { lastStartStage: 1, lives: own.lives };
  const values = mapOptions(limits, ({ usual }, name) => options[name] ?? usual);
  return {
    rules: options.rules ?? own.rules,
    ...values,
    tick: 0,
    score: 0,
    stage: values.startStage,
    lives: values.startLives * values.players,
    over: false,
    won: false,
    reason: null,
    luck: randomFrom(values.seed, 'luck'),
  };
}

/** Plays one tick of any game, adding what happened to `events`. */
export function advance<State extends RunState, Effect extends AnyEffect>(
  sim: SimRules<State, unknown, Effect>,
  state: State,
  input: Input,
  events: SimEvent<Effect>[],
): void {
  if (state.over) return;
  state.tick++;
  sim.step(state, input, events);
  // A last life that is already lost ends the run for that reason, though its pause is cut short.
  if (!state.over && ticksLeft(state) <= 0)
    endRun(state, events, state.lives > 0 ? 'time' : 'lives');
}

/** `Infinity` with no time limit. */
export function ticksLeft({ timeLimit, tick }: RunState): number {
  return timeLimit === null ? Infinity : timeLimit * TICKS_PER_SECOND - tick;
}

/** Eight hex digits that stand for all that decides a run's outcome. */
export function hashOf<State extends RunState>(sim: SimRules<State>, state: State): string {
  const { seed, pace, startStage, timeLimit, tick, score, stage, lives, reason, luck } = state;
  const shared = [seed, pace, startStage, timeLimit, tick, score, stage, lives, reason, luck.word];
  if (state.levels) shared.push(state.levels);
  return (checksumOf([shared, sim.checksum(state)]) >>> 0).toString(16).padStart(8, '0');
}

/**
 * The only kind of state that a pilot may step: a copy that does not know the coming draws. Its
 * clock never runs out, so a search always gets as far as it means to.
 */
export function fork<State extends RunState>(
  sim: SimRules<State>,
  state: State,
  luck: number,
): State {
  const copy = sim.clone(state);
  copy.luck = randomFrom(luck);
  copy.timeLimit = null;
  return copy;
}

export function emitEffect<Effect extends AnyEffect>(
  events: SimEvent<Effect>[],
  effect: NoInfer<Effect>,
): void {
  events.push(effect);
}

function totalsOf({ score, stage, lives }: RunState): EventWithTotals['after'] {
  return { score, stage, lives };
}

export function award(state: RunState, events: SimEvent[], points: number, reason: string): void {
  state.score += points;
  events.push({ type: 'score', points, reason, after: totalsOf(state) });
}

/** Awards the points of an effect, and shows it. */
export function awardEffect<Effect extends AnyEffect>(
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

/** Like `awardEffect`, and hands out any life that the points earn. */
export function awardWithLives<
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
  // The lives come first, so that the score event counts them.
  while (state.score + prize.points >= state.nextLifeAt) {
    state.nextLifeAt += extraLives.every;
    state.lives++;
  }
  awardEffect(state, events, reason, prize);
  for (let life = before; life < state.lives; life++) events.push(extraLives.effect(state));
}

export function loseLife(state: RunState, events: SimEvent[], cause: string): void {
  state.lives--;
  events.push({ type: 'death', cause, after: totalsOf(state) });
}

export function clearStage(state: RunState, events: SimEvent[]): void {
  const cleared = state.stage++;
  events.push({ type: 'stageclear', cleared, after: totalsOf(state) });
}

/** Only the element knows of records. */
export function gameOverBy(reason: EndReason): GameOver {
  return { type: 'gameover', won: reason === 'won', record: false, reason };
}

/** Ends the run; nothing may follow it in `events`. */
export function endRun(state: RunState, events: SimEvent[], reason: EndReason): void {
  state.over = true;
  state.won = reason === 'won';
  state.reason = reason;
  events.push({ ...gameOverBy(reason), after: totalsOf(state) });
}

export function isRunEvent(event: SimEvent): event is EventWithTotals {
  const { type } = event;
  return type === 'score' || type === 'death' || type === 'stageclear' || type === 'gameover';
}

const seatOf = ({ seat }: { seat?: number }): { seat?: number } =>
  seat === undefined ? {} : { seat };

/** A fresh copy with only the documented fields. */
export function publicEvent(event: EventWithTotals): RunEvent {
  switch (event.type) {
    case 'score':
      return { type: 'score', points: event.points, reason: event.reason, ...seatOf(event) };
    case 'death':
      return { type: 'death', cause: event.cause, ...seatOf(event) };
    case 'stageclear':
      return { type: 'stageclear', cleared: event.cleared };
    case 'gameover':
      return gameOverBy(event.reason);
  }
}
