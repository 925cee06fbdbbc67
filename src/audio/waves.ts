import { times } from '../core/math.js';
import { fraction, randomFrom } from '../core/random.js';
import type { Drone } from './sounds.js';

const NOISE_SECONDS = 2;
const PULSE_WIDTH = 0.25;
const PULSE_HARMONICS = 48;

/** The raw material of a sound. */
export interface Generator {
  source: AudioScheduledSourceNode;
  /** The node that sets the pitch, and that the sound comes out of. */
  tuned: OscillatorNode | BiquadFilterNode;
  /** The gain that makes it about as loud as the other waves. */
  trim: number;
}

function once<Made>(
  make: (context: BaseAudioContext) => Made,
): (context: BaseAudioContext) => Made {
  const made = new WeakMap<BaseAudioContext, Made>();
  return (context) => made.get(context) ?? made.set(context, make(context)).get(context)!;
}

const noiseFor = once((context) => {
  const buffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
  const random = randomFrom('noise');
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => fraction(random) * 2 - 1));
  return buffer;
});

const pulseFor = once((context) => {
  const real = times(
    PULSE_HARMONICS,
    (harmonic) => harmonic && Math.sin(Math.PI * harmonic * PULSE_WIDTH) / harmonic,
  );
  return new PeriodicWave(context, { real });
});

/** A generator that sounds from `time` on. */
export function startWave(context: BaseAudioContext, drone: Drone, time: number): Generator {
  const { wave, pitch: frequency } = drone;
  if (wave === 'noise') {
    const source = new AudioBufferSourceNode(context, { buffer: noiseFor(context), loop: true });
    const tuned = new BiquadFilterNode(context, { type: 'bandpass', frequency });
    source.connect(tuned);
    // From a different place each time, so that no two bursts are alike.
    source.start(time, (time * frequency) % NOISE_SECONDS);
    // A lower band is narrower, and lets less of the noise through.
    return { source, tuned, trim: 0.4 * Math.sqrt(context.sampleRate / frequency) };
  }
  const shape = wave === 'pulse' ? { periodicWave: pulseFor(context) } : { type: wave };
  const source = new OscillatorNode(context, { ...shape, frequency });
  source.start(time);
  return { source, tuned: source, trim: 1 };
}
