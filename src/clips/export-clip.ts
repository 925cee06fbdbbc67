import { seamOf } from '../shell/contract/seam.js';
import { encode } from './encode.js';
import { askedSpan, bestSpan } from './span.js';
import { turnTaker } from './turns.js';

export interface ClipOptions {
  /** The tick at which the clip begins. With neither end, it is the run's best ten seconds. */
  from?: number;
  /** The tick at which it ends, at most 60 seconds later. */
  to?: number;
  /** Hears the share that is done, from 0 to 1. */
  onProgress?(share: number): void;
  signal?: AbortSignal;
}

/** A video of a game's replay, or else of its run, with the score and the sound. */
export async function exportClip(
  game: HTMLElement & { exportReplay(): string | null },
  options: ClipOptions = {},
): Promise<Blob> {
  const { signal } = options;
  signal?.throwIfAborted();
  const media = seamOf(game)?.media;
  if (!media)
    throw new TypeError('exportClip: give it a game of this release whose script has loaded.');
  const recording = media.watched?.recording ?? media.open(game.exportReplay() ?? '');
  if (!recording?.replay.ticks)
    throw new DOMException('exportClip: the game has no replay and no run.', 'InvalidStateError');
  const asked = askedSpan(options, recording.replay.ticks);
  const takeTurn = turnTaker(signal);
  while (recording.isLoading) {
    recording.loadSlice();
    await takeTurn();
  }
  if (recording.fault) throw recording.fault;
  return encode(media, recording, asked ?? (await bestSpan(recording, signal)), options);
}
