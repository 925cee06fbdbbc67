import { times } from '../core/math.js';
import { after } from './clock.js';
import type { Bus } from './sounds.js';

/** Levels pass unchanged up to the knee, then bend toward the ceiling, which is -1.4 dBFS. */
const KNEE = 0.55;
const CEILING = 0.85;
/** The largest sum that the limiter's curve covers. */
const HEADROOM = 4;
const CURVE_STEPS = 512;
const DUCKED = 0.3;

function limit(sample: number): number {
  const excess = Math.abs(sample) - KNEE;
  const room = CEILING - KNEE;
  return excess < 0 ? sample : Math.sign(sample) * (KNEE + room * Math.tanh(excess / room));
}

/** The buses and the background of tunes and ambience, softly limited together. */
export class Mixer {
  readonly inputs: Readonly<Record<Bus | 'background', GainNode>>;
  readonly #limiter: WaveShaperNode;
  readonly #master: GainNode;
  #duckedUntil = 0;

  constructor(context: BaseAudioContext) {
    const curve = times(CURVE_STEPS * 2 + 1, (step) => limit((step / CURVE_STEPS - 1) * HEADROOM));
    this.#limiter = new WaveShaperNode(context, { curve });
    this.#master = new GainNode(context);
    this.#limiter.connect(this.#master).connect(context.destination);
    const input = (): GainNode => {
      const node = new GainNode(context, { gain: 1 / HEADROOM });
      node.connect(this.#limiter);
      return node;
    };
    this.inputs = { effects: input(), interface: input(), stingers: input(), background: input() };
  }

  /** Moves to a gain too fast to hear a fade and too slowly to click. */
  setGain(gain: number): void {
    this.#master.gain.setTargetAtTime(gain, this.#master.context.currentTime, 0.004);
  }

  /** Dips the background from now until a time on the audio clock. */
  duck(until: number): void {
    if (until <= this.#duckedUntil) return;
    this.#duckedUntil = until;
    const now = this.#master.context.currentTime;
    this.inputs.background.gain
      .cancelScheduledValues(now)
      .setTargetAtTime(DUCKED / HEADROOM, now, 0.02)
      .setTargetAtTime(1 / HEADROOM, until, 0.15);
  }

  dispose(): void {
    this.setGain(0);
    after(this.#master.context, 0.04, () => {
      for (const node of [...Object.values(this.inputs), this.#limiter, this.#master]) {
        node.disconnect();
      }
    });
  }
}
