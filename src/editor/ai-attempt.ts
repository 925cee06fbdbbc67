import type { Game, Pilot, Run } from '../core/game.js';
import { Input } from '../core/input.js';
import { seconds, TICKS_PER_SECOND } from '../core/time.js';

/** Milliseconds of play between two chances for the page to respond. */
const SLICE_MS = 8;
const MAX_TICKS = seconds(5 * 60);
/** So that a replay goes on to show the cheer. */
const TICKS_AFTER_CLEAR = seconds(1);

/** The expert's attempt at one map, played a slice at a time. */
export class AiAttempt {
  outcome: 'trying' | 'cleared' | 'notCleared' = 'trying';
  readonly #run: Run;
  readonly #pilot: Pilot<unknown, unknown>;
  readonly #stage: number;
  readonly #onChange: () => void;
  #timer: ReturnType<typeof setTimeout>;

  constructor(game: Game<unknown, unknown>, levels: string, stage: number, onChange: () => void) {
    this.#run = game.start({ seed: 'editor', levels, startStage: stage });
    this.#pilot = game.pilot({ skill: 'expert' });
    this.#stage = stage;
    this.#onChange = onChange;
    this.#timer = setTimeout(() => this.#playSlice());
  }

  get progress(): { seconds: number; score: number } {
    return { seconds: Math.floor(this.#run.tick / TICKS_PER_SECOND), score: this.#run.score };
  }

  get replay(): string {
    return this.#run.exportReplay();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #playSlice(): void {
    const run = this.#run;
    const isOn = (): boolean => run.stage === this.#stage && !run.over && run.tick < MAX_TICKS;
    for (const end = performance.now() + SLICE_MS; isOn() && performance.now() < end;)
      run.step(this.#pilot.act(run));
    if (isOn()) {
      this.#timer = setTimeout(() => this.#playSlice());
    } else {
      this.outcome = run.stage > this.#stage ? 'cleared' : 'notCleared';
      if (this.outcome === 'cleared')
        for (let tick = 0; tick < TICKS_AFTER_CLEAR; tick++) run.step(Input.None);
    }
    this.#onChange();
  }
}
