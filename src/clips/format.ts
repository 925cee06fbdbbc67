/** What this browser can encode. */
import { canEncodeAudio, canEncodeVideo, Quality } from 'mediabunny';

export interface Format {
  container: 'mp4' | 'webm';
  video: 'avc' | 'vp9' | 'vp8';
  /** None in a browser that encodes only video. */
  audio?: 'aac' | 'opus';
}

export const SAMPLE_RATE = 48_000;
/** In bits a second. */
export const VIDEO_QUALITY = new Quality({ bitrate: 2_400_000 });
export const AUDIO_QUALITY = new Quality({ bitrate: 128_000 });

/** Those that most programs can play come first, and any with sound before those without. */
const FORMATS: readonly Format[] = [
  { container: 'mp4', video: 'avc', audio: 'aac' },
  { container: 'mp4', video: 'avc', audio: 'opus' },
  { container: 'webm', video: 'vp9', audio: 'opus' },
  { container: 'webm', video: 'vp8', audio: 'opus' },
  { container: 'mp4', video: 'avc' },
  { container: 'webm', video: 'vp9' },
  { container: 'webm', video: 'vp8' },
];

export async function formatFor(size: {
  width: number;
  height: number;
}): Promise<Format | undefined> {
  const picture = { width: size.width, height: size.height, quality: VIDEO_QUALITY };
  const sound = { numberOfChannels: 2, sampleRate: SAMPLE_RATE, quality: AUDIO_QUALITY };
  for (const format of FORMATS) {
    const { video, audio } = format;
    const answers = [canEncodeVideo(video, picture), !audio || canEncodeAudio(audio, sound)];
    if ((await Promise.all(answers).catch(() => [false])).every(Boolean)) return format;
  }
  return undefined;
}
