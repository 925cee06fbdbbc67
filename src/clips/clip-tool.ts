/** Save clip in one game's replay player. */
import { seconds, TICKS_PER_SECOND } from '../core/time.js';
import { seamOf, type GameMedia, type GameSeam, type Recording } from '../shell/contract/seam.js';
import { download } from '../shell/page/download.js';
import { exportClip } from './export-clip.js';
import { formatFor } from './format.js';
import { layoutOf } from './frames.js';
import { bestSpan, moveEnd, spanAt, type Span } from './span.js';
import { clipStyles } from './styles.js';
import { clipBar, clipButton, type ClipActions, type Draft } from './template.js';

/** The stretch of a run that the two ends slide over. A longer one would leave them no room. */
const VIEW = seconds(80);

function viewAround({ from, to }: Span, ticks: number): Span {
  return spanAt((from + to - VIEW) / 2, VIEW, ticks);
}

class ClipTool implements ClipActions {
  readonly #game: Parameters<typeof exportClip>[0];
  readonly #seam: GameSeam;
  /** Asked when the first replay opens. */
  #canEncode: boolean | 'asking' | undefined;
  #recording: Recording | undefined;
  /** What the bar shows while it is open. */
  #draft: Draft | undefined;
  #work: AbortController | undefined;
  /** The file for the present span, for a browser that has blocked the first download. */
  #clip: Blob | undefined;

  constructor(game: HTMLElement, seam: GameSeam) {
    this.#game = game as Parameters<typeof exportClip>[0];
    this.#seam = seam;
    seam.subscribe(() => this.#follow());
    this.#follow();
  }

  get #media(): GameMedia {
    return this.#seam.media!;
  }

  async open(): Promise<void> {
    const recording = this.#recording;
    if (!recording || this.#draft) return;
    const { ticks } = recording.replay;
    const signal = this.#beginWork();
    const first = spanAt(0, seconds(10), ticks);
    this.#media.cue(this.#media.watched?.tick ?? 0, false);
    this.#show({ ticks, span: first, view: viewAround(first, ticks), status: 'searching' });
    try {
      const span = await bestSpan(recording, signal);
      this.#choose(span, span.from, viewAround(span, ticks));
    } catch (error) {
      this.#fail(error, signal);
    }
  }

  moveEnd(end: keyof Span, tick: number): void {
    if (!this.#draft) return;
    const span = moveEnd(this.#draft.span, end, tick, this.#draft.ticks);
    this.#choose(span, span[end], this.#draft.view);
  }

  moveClip(from: number): void {
    if (!this.#draft) return;
    const { span: old, ticks } = this.#draft;
    const span = spanAt(from, old.to - old.from, ticks);
    this.#choose(span, span.from, viewAround(span, ticks));
  }

  preview(): void {
    if (!this.#draft) return;
    const { from, to } = this.#draft.span;
    const signal = this.#beginWork();
    this.#media.cue(from, true);
    const stopAtEnd = (): void => {
      const { watched } = this.#media;
      if (signal.aborted || !watched?.isPlaying || !this.#game.isConnected) return;
      if (watched.tick >= to) this.#media.cue(to, false);
      else requestAnimationFrame(stopAtEnd);
    };
    stopAtEnd();
  }

  async save(): Promise<void> {
    if (!this.#draft || this.#draft.status === 'working') return;
    const { span } = this.#draft;
    const signal = this.#beginWork();
    const onProgress = (share: number): void => {
      if (!this.#game.isConnected) return this.close();
      const percent = Math.floor(share * 100);
      if (!signal.aborted && percent !== this.#draft?.percent) this.#change({ percent });
    };
    this.#media.cue(span.from, false);
    this.#change({ status: 'working', percent: 0 });
    try {
      const clip = this.#clip ?? (await exportClip(this.#game, { ...span, onProgress, signal }));
      if (signal.aborted) return;
      this.#clip = clip;
      const name = `${this.#game.localName}-${Math.floor(span.from / TICKS_PER_SECOND)}s`;
      download(this.#game.ownerDocument, `${name}.${clip.type.split('/')[1]}`, clip);
      this.#change({ status: 'ready' });
    } catch (error) {
      this.#fail(error, signal);
    }
  }

  cancel(): void {
    this.#work?.abort();
    this.#change({ status: 'choosing' });
  }

  close(): void {
    this.#work?.abort();
    this.#clip = undefined;
    this.#show(undefined);
  }

  #follow(): void {
    const { watched, size } = this.#media;
    if (watched && this.#canEncode === undefined) {
      this.#canEncode = 'asking';
      void formatFor(layoutOf(size)).then((format) => {
        this.#canEncode = format !== undefined;
        this.#follow();
      });
    }
    const isOffered = this.#canEncode === true && watched?.recording.replay.ticks;
    const recording = isOffered ? watched.recording : undefined;
    if (recording !== this.#recording) {
      this.#recording = recording;
      this.close();
    } else if (recording) this.#show(this.#draft);
  }

  #beginWork(): AbortSignal {
    this.#work?.abort();
    return (this.#work = new AbortController()).signal;
  }

  #fail(error: unknown, signal: AbortSignal): void {
    if (signal.aborted) return;
    console.warn(`<${this.#game.localName}>: the clip could not be made.`, error);
    this.#change({ status: 'failed' });
  }

  /** The board shows the tick `shown`. */
  #choose(span: Span, shown: number, view: Span): void {
    this.#work?.abort();
    this.#clip = undefined;
    this.#media.cue(shown, false);
    this.#change({ span, view, status: 'choosing' });
  }

  #change(changes: Partial<Draft>): void {
    if (this.#draft) this.#show({ ...this.#draft, ...changes });
  }

  #show(draft: Draft | undefined): void {
    const { translate } = this.#media;
    this.#draft = draft;
    this.#seam.setContent(
      this,
      this.#recording && {
        styles: clipStyles,
        replayTool: clipButton(translate, this),
        replayBar: draft && clipBar(translate, this, draft),
      },
    );
  }
}

const served = new WeakSet<HTMLElement>();

export function offerClips(game: HTMLElement): void {
  const seam = seamOf(game);
  if (!seam?.media || served.has(game)) return;
  served.add(game);
  new ClipTool(game, seam);
}
