/** The player's own run. It follows the race's clock, and never waits for the network. */
import { Input } from '../core/input.js';
import { InputLog, spansOf } from '../core/replay/input-log.js';
import type { Lane } from '../shell/contract/lane.js';
import { MOST_TICKS_IN_A_MESSAGE } from './protocol.js';

/** A frame that is later than this many ticks was not seen, so the player's keys do not count in it. */
const MOST_STEERED = 30;

export function inputsIn(text: string): Input[] {
  return [...spansOf(text)].flatMap(([input, ticks]) => Array<Input>(ticks).fill(input));
}

export class OwnRun {
  readonly lane: Lane;
  /** One for each tick. After a reload, it begins with those that the server has. */
  readonly #inputs: Input[];
  #tick = 0;
  #sent: number;

  constructor(lane: Lane, accepted: string) {
    this.lane = lane;
    this.#inputs = inputsIn(accepted);
    this.#sent = this.#inputs.length;
  }

  playUntil(target: number, isSeen: boolean): void {
    const { lane } = this;
    if (lane.isLoading) return;
    while (this.#tick < target && !lane.isOver) {
      const isSteered = isSeen && target - this.#tick <= MOST_STEERED;
      const tick = this.#tick++;
      lane.step(this.#inputs[tick] ?? (isSteered ? undefined : Input.None));
      this.#inputs[tick] = lane.lastInput;
    }
  }

  /** The server has only so many ticks. */
  resendFrom(tick: number): void {
    this.#sent = tick;
  }

  *takeUnsent(): Generator<[fromTick: number, inputs: string]> {
    while (this.#sent < this.#inputs.length) {
      const from = this.#sent;
      const inputs = this.#inputs.slice(from, from + MOST_TICKS_IN_A_MESSAGE);
      this.#sent += inputs.length;
      yield [from, new InputLog(inputs.map((input) => [input, 1])).toString()];
    }
  }
}
