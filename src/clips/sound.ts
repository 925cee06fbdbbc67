/** A clip's sound, rendered faster than it plays. */
import { TICKS_PER_SECOND } from '../core/time.js';
import type { GameMedia, Recording } from '../shell/contract/seam.js';
import { SAMPLE_RATE } from './format.js';
import type { Span } from './span.js';
import { turnTaker, unlessAborted } from './turns.js';

/** Seconds by which scheduling keeps ahead of rendering. */
const AHEAD = 0.1;
/** Samples. A sound that is cut off at the end would click. */
const FADE = SAMPLE_RATE / 20;

function fadeOut(buffer: AudioBuffer): void {
  for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
    const tail = buffer.getChannelData(channel).subarray(-FADE);
    tail.forEach((sample, at) => (tail[at] = sample * (1 - at / tail.length)));
  }
}

export async function renderSound(
  media: GameMedia,
  recording: Recording,
  { from, to }: Span,
  signal: AbortSignal | undefined,
): Promise<AudioBuffer> {
  const takeTurn = turnTaker(signal);
  const ticks = to - from;
  const context = new OfflineAudioContext(2, (ticks * SAMPLE_RATE) / TICKS_PER_SECOND, SAMPLE_RATE);
  const simulation = recording.simulationAt(from);
  let tick = 0;
  // The player schedules by this clock, which has to show the tick's time before rendering gets there.
  Object.defineProperty(context, 'currentTime', { get: () => tick / TICKS_PER_SECOND });
  const player = await unlessAborted(media.createSound(context), signal);

  // Every waiting node slows rendering, so a second is scheduled at a time. Firefox cannot pause for that.
  const stride = 'suspend' in context ? TICKS_PER_SECOND : ticks;
  let rendering: Promise<AudioBuffer> | undefined;
  while (tick < ticks) {
    for (const end = Math.min(tick + stride, ticks); tick < end; tick++) {
      player.hear(recording.step(simulation), simulation.state);
      player.follow(simulation.state);
      await takeTurn();
    }
    const paused = tick < ticks && context.suspend(tick / TICKS_PER_SECOND - AHEAD);
    if (rendering) await context.resume();
    rendering ??= context.startRendering();
    await unlessAborted(Promise.race([paused || rendering, rendering]), signal);
  }
  const buffer = await rendering!;
  fadeOut(buffer);
  return buffer;
}
