import { clamp } from '../../core/math.js';
import type { SimEvent } from '../../core/sim.js';
import type { Phase } from '../contract/events.js';
import type { ParsedReplay } from './replay-timeline.js';
import type { Simulation } from './simulation.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** Where a replay stands, whether it is playing, and how fast. */
export class Playback {
  speed = 1;
  readonly #replay: ParsedReplay;
  #simulation: Simulation | undefined;
  #phase: Exclude<Phase, 'demo'> = 'title';
  #playsAfterDrag = false;

  constructor(replay: ParsedReplay) {
    this.#replay = replay;
    this.#simulation = replay.timeline?.simulationAt(0);
  }

  /** A bad replay has none. */
  get simulation(): Simulation | undefined {
    return this.#replay.timeline && this.#simulation;
  }

  get phase(): Phase {
    return this.simulation ? this.#phase : 'title';
  }

  /** From where it stands, or from the start once it is over. */
  play(): void {
    if (this.#phase === 'over') this.seek(0);
    this.#phase = 'playing';
  }

  pause(): void {
    if (this.#phase === 'playing') this.#phase = 'paused';
  }

  /** The replay holds still while its timeline is dragged. */
  drag(isDragging: boolean): void {
    if (!isDragging && this.#playsAfterDrag && this.#phase === 'paused') this.play();
    this.#playsAfterDrag = isDragging && (this.#playsAfterDrag || this.#phase === 'playing');
    if (isDragging) this.pause();
  }

  rewind(): void {
    this.seek(0);
    this.#phase = 'title';
  }

  seek(tick: number): void {
    const { timeline } = this.#replay;
    if (!timeline) return;
    const target = clamp(Math.trunc(tick) || 0, 0, timeline.replay.ticks);
    if (target !== this.#simulation?.state.tick) this.#simulation = timeline.simulationAt(target);
    if (this.#phase === 'over' || (this.#phase === 'title' && target > 0)) this.#phase = 'paused';
    this.#noteEnd();
  }

  step(): SimEvent[] {
    const events = this.#simulation && this.#replay.timeline?.step(this.#simulation);
    if (this.#phase === 'title') this.#phase = 'paused';
    this.#noteEnd();
    return events ?? [];
  }

  /** One step up or down the speeds. With `wraps`, the slowest follows the fastest. */
  changeSpeed(step: number, wraps: boolean): void {
    const next = SPEEDS.indexOf(this.speed) + step;
    this.speed = SPEEDS[wraps ? next % SPEEDS.length : clamp(next, 0, SPEEDS.length - 1)];
  }

  #noteEnd(): void {
    if (this.#simulation && this.#replay.timeline?.isFinished(this.#simulation.state))
      this.#phase = 'over';
  }
}
