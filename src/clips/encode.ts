/** Turns ticks of a replay into a video file. */
import {
  AudioBufferSource,
  BufferTarget,
  CanvasSource,
  Mp4OutputFormat,
  Output,
  WebMOutputFormat,
} from 'mediabunny';
import { TICKS_PER_SECOND } from '../core/time.js';
import type { GameMedia, Recording } from '../shell/contract/seam.js';
import { AUDIO_QUALITY, formatFor, VIDEO_QUALITY } from './format.js';
import { framesOf } from './frames.js';
import { renderSound } from './sound.js';
import type { Span } from './span.js';
import { turnTaker } from './turns.js';

const FRAME_RATE = 30;
const TICKS_A_FRAME = TICKS_PER_SECOND / FRAME_RATE;
/** About the share of the work that the sound takes. */
const SOUND_SHARE = 0.1;

export interface Watchers {
  /** Hears the share that is done, from 0 to 1. */
  onProgress?(share: number): void;
  signal?: AbortSignal;
}

export async function encode(
  media: GameMedia,
  recording: Recording,
  span: Span,
  { onProgress, signal }: Watchers,
): Promise<Blob> {
  const takeTurn = turnTaker(signal);
  const frames = framesOf(media);
  const format = await formatFor(frames.canvas);
  if (!format)
    throw new DOMException(
      'exportClip: this browser cannot encode video here.',
      'NotSupportedError',
    );
  const target = new BufferTarget();
  const container =
    format.container === 'mp4'
      ? new Mp4OutputFormat({ fastStart: 'in-memory' })
      : new WebMOutputFormat();
  const output = new Output({ format: container, target });
  const video = new CanvasSource(frames.canvas, { codec: format.video, quality: VIDEO_QUALITY });
  const audio =
    format.audio && new AudioBufferSource({ codec: format.audio, quality: AUDIO_QUALITY });
  output.addVideoTrack(video, { frameRate: FRAME_RATE });
  if (audio) output.addAudioTrack(audio);

  try {
    onProgress?.(0);
    await output.start();
    await audio?.add(await renderSound(media, recording, span, signal));
    audio?.close();

    const simulation = recording.simulationAt(span.from);
    const count = Math.ceil((span.to - span.from) / TICKS_A_FRAME);
    for (let frame = 0; frame < count; frame++) {
      await takeTurn();
      const left = span.to - span.from - frame * TICKS_A_FRAME;
      for (let step = 0; step < Math.min(TICKS_A_FRAME, left); step++)
        frames.react(recording.step(simulation), simulation);
      frames.draw(simulation, 1 / FRAME_RATE);
      await video.add(frame / FRAME_RATE, 1 / FRAME_RATE);
      onProgress?.(SOUND_SHARE + ((1 - SOUND_SHARE) * frame) / count);
    }
    await output.finalize();
  } catch (error) {
    // This frees the encoders. The first error is the one that names the cause.
    await output.cancel().catch(() => {});
    throw error;
  }
  signal?.throwIfAborted();
  onProgress?.(1);
  return new Blob([target.buffer!], { type: container.mimeType });
}
