/** Another player's run, played here from the inputs that the server hands on. */
import type { Input } from '../core/input.js';
import type { RunOptions } from '../core/sim.js';
import { TICKS_PER_SECOND } from '../core/time.js';
import type { FollowedRun } from '../shell/contract/lane.js';
import type { GameMedia, Painter } from '../shell/contract/seam.js';
import { inputsIn } from './own-run.js';

/** Inputs arrive in bursts, so playing aims to stay this many ticks behind the last. */
const IN_HAND = 18;
/** Further behind than this, it hurries, unseen. */
const MOST_BEHIND = 90;
/**
 * Further behind than this, it gets a new painter, so that old effects do not all show at once. It
 * is long, because making a painter is itself enough to put a slow device behind.
 */
const MOST_WITH_EFFECTS = 900;
/** A millisecond or two of any game's rules. */
const MOST_TICKS_IN_A_FRAME = 200;
const PIXELS_PER_ART_PIXEL = 2;

export class ShownRun {
  readonly id: number;
  readonly run: FollowedRun;
  /** Only for a run with a board of its own. */
  canvas: HTMLCanvasElement | undefined;
  readonly #media: GameMedia;
  readonly #inputs: Input[] = [];
  #painter: Painter | undefined;
  #owed = 0;

  constructor(id: number, media: GameMedia, options: RunOptions) {
    this.id = id;
    this.#media = media;
    this.run = media.follow(options);
  }

  get isCaughtUp(): boolean {
    return this.#behind <= MOST_BEHIND;
  }

  add(text: string): void {
    for (const input of inputsIn(text)) this.#inputs.push(input);
  }

  advance(seconds: number): void {
    const { run } = this;
    if (!this.isCaughtUp) {
      if (this.#behind > MOST_WITH_EFFECTS) this.#painter = undefined;
      this.#owed = Math.min(this.#behind - IN_HAND, MOST_TICKS_IN_A_FRAME);
    } else this.#owed += seconds * TICKS_PER_SECOND * (0.75 + this.#behind / IN_HAND / 4);
    for (; this.#owed >= 1 && this.#behind > 0; this.#owed--)
      for (const event of run.step(this.#inputs[run.state.tick]))
        this.#painter?.react(event, run.state);
    this.#owed %= 1;
  }

  paint(seconds: number): void {
    if (!this.isCaughtUp) return;
    this.#painter ??= this.#media.createPainter(PIXELS_PER_ART_PIXEL);
    this.canvas = this.#painter.draw(this.run, seconds);
  }

  /** It is no longer shown, though it may be again. */
  hide(): void {
    this.#painter = this.canvas = undefined;
  }

  get #behind(): number {
    const { over, tick } = this.run.state;
    return over ? 0 : this.#inputs.length - tick;
  }
}
