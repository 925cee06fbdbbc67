/** One race, from its title screen to its podium. It has no DOM. */
import type { RunOptions } from '../core/sim.js';
import { TICKS_PER_SECOND } from '../core/time.js';
import type { Lane, LaneSetup } from '../shell/contract/lane.js';
import { COUNTDOWN } from '../shell/play/rounds.js';
import { TickClock } from '../shell/play/tick-clock.js';
import type { Racer } from './lineup.js';

const COUNT_IN = 3;
/** Seconds for which the boards' effects go on after the end. */
const SETTLING = 3;

export type RacePhase = 'title' | 'count' | 'running' | 'paused' | 'over';

export interface Standing {
  name: string;
  score: number;
  /** Equal scores share one. */
  rank: number;
  over: boolean;
}

export interface Runner extends LaneSetup {
  racer: Racer;
  lane: Lane;
  /** Its pilot has thrown, or its game has left the race. It keeps this result. */
  dropped?: { score: number; replay: string | null };
}

export interface RaceListener {
  onStart(): void;
  onOver(): void;
  onError(error: unknown): void;
}

export const scoreOf = ({ lane, dropped }: Runner): number => (dropped ?? lane).score;
export const replayOf = ({ lane, dropped }: Runner): string | null =>
  dropped ? dropped.replay : lane.exportReplay();
const isDone = ({ lane, dropped }: Runner): boolean => dropped !== undefined || lane.isOver;

export class Race {
  readonly runners: readonly Runner[];
  /** Those who steer, in the order of their seats. */
  readonly people: readonly Runner[];
  readonly options: RunOptions;
  /** The time limit, or else the longest replay. */
  readonly ticks: number;
  phase: RacePhase = 'title';
  tick = 0;

  readonly #listener: RaceListener;
  readonly #clock = new TickClock(() => performance.now());
  /** Of the count of three, or since the end. */
  #seconds = 0;

  constructor(entries: (LaneSetup & { racer: Racer })[], listener: RaceListener) {
    this.#listener = listener;
    this.runners = entries.map(({ racer, ...setup }) => ({
      ...setup,
      racer,
      lane: racer.seam.drive(setup),
    }));
    this.people = this.runners.filter(({ racer }) => racer.kind === 'person');
    this.options = entries[0].options;
    const longest = Math.max(...entries.map(({ racer }) => racer.replay?.ticks ?? 0));
    const limit = (this.options.timeLimit ?? 0) * TICKS_PER_SECOND;
    this.ticks = this.isRecorded || !limit ? longest : limit;
  }

  /** Every lane is a replay, so it has a timeline. */
  get isRecorded(): boolean {
    return this.runners.every(({ racer }) => racer.kind === 'replay');
  }

  get isUnderWay(): boolean {
    return this.phase !== 'title' && this.phase !== 'over';
  }

  get needsFrames(): boolean {
    return (
      this.phase === 'count' ||
      this.phase === 'running' ||
      (this.phase === 'over' && this.#seconds < SETTLING)
    );
  }

  get count(): number {
    return Math.ceil(COUNT_IN - this.#seconds);
  }

  get secondsLeft(): number {
    return Math.ceil((this.ticks - this.tick) / TICKS_PER_SECOND);
  }

  get isEnding(): boolean {
    return this.phase === 'running' && this.secondsLeft <= COUNTDOWN;
  }

  /** Best first. */
  get ranked(): (Standing & { runner: Runner })[] {
    const scores = this.runners.map(scoreOf);
    return this.runners
      .map((runner, at) => ({
        name: runner.name,
        score: scores[at],
        rank: 1 + scores.filter((other) => other > scores[at]).length,
        over: this.phase === 'over' || isDone(runner),
        runner,
      }))
      .sort((one, other) => one.rank - other.rank);
  }

  /** The lane that has the tunes and the beeps. */
  get lead(): Lane {
    return (this.runners.find(({ sound }) => sound === 'all') ?? this.runners[0]).lane;
  }

  /** Also after a pause, so that everyone can find their keys again. */
  countIn(): void {
    if (this.phase !== 'title' && this.phase !== 'paused') return;
    if (this.tick > 0 && this.people.length === 0) return this.#enter('running');
    this.phase = 'count';
    this.#seconds = 0;
    this.lead.beep();
  }

  pause(): void {
    if (this.phase === 'running') this.#enter('paused');
    else if (this.phase === 'count') this.phase = 'paused';
  }

  seek(tick: number): void {
    this.tick = tick;
    this.phase = 'paused';
    for (const { lane } of this.#present) lane.seek(tick);
  }

  dropOut(runner: Runner): void {
    runner.dropped ??= { score: runner.lane.score, replay: runner.lane.exportReplay() };
  }

  advance(seconds: number): void {
    const { count, secondsLeft } = this;
    if (this.#present.some(({ lane }) => lane.isLoading)) return;
    this.#seconds += seconds;
    if (this.phase === 'running') this.#clock.run(seconds, () => this.#step());
    else if (this.phase === 'count' && this.count <= 0) this.#begin();
    if (
      this.phase === 'count'
        ? this.count !== count
        : this.isEnding && this.secondsLeft !== secondsLeft
    )
      this.lead.beep();
    for (const { lane } of this.#present)
      lane.frame(seconds, this.phase === 'running' ? this.#clock.blend : 1);
  }

  /** A listener of a lane's event may stop the race, so nothing more is done after that. */
  abandon(): void {
    for (const runner of this.runners) this.dropOut(runner);
    this.phase = 'title';
  }

  get #present(): Runner[] {
    return this.runners.filter(({ dropped }) => !dropped);
  }

  #begin(): void {
    const isFirst = this.tick === 0;
    this.#enter('running');
    if (isFirst && this.phase === 'running') this.#listener.onStart();
  }

  #enter(phase: 'running' | 'paused'): void {
    this.phase = phase;
    for (const runner of this.runners)
      if (!runner.dropped) runner.lane.setPhase(phase === 'running' ? 'playing' : phase);
  }

  /** Tells whether another tick may follow. */
  #step(): boolean {
    this.tick++;
    for (const runner of this.runners) {
      try {
        if (!runner.dropped) runner.lane.step();
      } catch (error) {
        this.dropOut(runner);
        runner.lane.end();
        this.#listener.onError(error);
      }
    }
    if (this.phase === 'running' && (this.tick >= this.ticks || this.runners.every(isDone)))
      this.#finish();
    return this.phase === 'running';
  }

  #finish(): void {
    this.phase = 'over';
    this.#seconds = 0;
    for (const runner of this.runners) if (!runner.dropped) runner.lane.end();
    if (this.phase === 'over') this.#listener.onOver();
  }
}
