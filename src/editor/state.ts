import type { EditorSupport } from '../graphics/editor-support.js';
import type { ArcadeEventMap } from '../shell/contract/events.js';
import { linkWithReplay, LONGEST_LINK } from '../shell/contract/links.js';
import type { Store } from '../shell/storage/store.js';
import { AiAttempt } from './ai-attempt.js';
import { Brush } from './brush.js';
import type { StoredDraft } from './draft-store.js';
import type { Draft } from './draft.js';
import { Drafts } from './drafts.js';

/** All that an editor holds for one game: the drafts, and the playtests of the one on the board. */
export class EditorState {
  readonly support: EditorSupport;
  readonly drafts: Drafts;
  readonly brush: Brush;
  /** While the game stands in the board's place: a person plays, or a replay does. */
  playtest: { replay?: string; ghost?: string } | undefined;
  isSharing = false;
  #prompt: { of: Draft; kind: EditorState['prompt'] } | undefined;
  #attempt: { of: string; attempt: AiAttempt } | undefined;

  constructor(support: EditorSupport, store: Store, value: string) {
    this.support = support;
    this.drafts = new Drafts(support, store, value);
    this.brush = new Brush(support, () => this.draft);
  }

  get draft(): Draft {
    return this.drafts.current.draft;
  }

  get levels(): string | undefined {
    return this.draft.levels;
  }

  /** What is open under the list of drafts. It never passes on to another draft. */
  get prompt(): 'rename' | 'delete' | 'badFile' | undefined {
    return this.#prompt?.of === this.draft ? this.#prompt.kind : undefined;
  }

  set prompt(kind: 'rename' | 'delete' | 'badFile' | undefined) {
    this.#prompt = { of: this.draft, kind };
  }

  /** The run that came with a link, while the levels are still that link's. */
  get rival(): StoredDraft['rival'] {
    const { rival } = this.drafts.current.details;
    return rival?.levels === this.levels ? rival : undefined;
  }

  /** Only while the map on the board is still the one that was tried. */
  get attempt(): AiAttempt | undefined {
    if (this.#attempt?.of !== this.#mapKey) this.stopAttempt();
    return this.#attempt?.attempt;
  }

  startAttempt(onChange: () => void): void {
    const { levels } = this;
    this.stopAttempt();
    if (levels)
      this.#attempt = {
        of: this.#mapKey,
        attempt: new AiAttempt(this.support.game, levels, this.draft.index + 1, onChange),
      };
  }

  stopAttempt(): void {
    this.#attempt?.attempt.stop();
    this.#attempt = undefined;
  }

  /** Against the link's ghost, if that began at the map on the board. */
  play(): void {
    const { rival, draft } = this;
    const isRace = rival && (rival.startStage - 1) % draft.parsed.maps.length === draft.index;
    this.playtest = { ghost: isRace ? rival.replay : undefined };
  }

  recordRun({
    levels,
    score,
    replay,
    player,
    startStage,
  }: ArcadeEventMap['gameover']['detail']): void {
    if (!levels || !replay || player !== 'human' || startStage > 1 || score === 0) return;
    this.drafts.current.recordRun({ levels, score, replay });
  }

  /** The levels with the best run, or else in a replay of no ticks. */
  get replay(): string {
    return this.drafts.current.best?.replay ?? this.#emptyReplay;
  }

  /** With the best run if that fits. Nothing if even the levels alone are too long. */
  linkTo(address: string): { url: string; score: number | undefined } | undefined {
    const bare = { replay: this.#emptyReplay, score: undefined };
    return [this.drafts.current.best ?? bare, bare]
      .map(({ replay, score }) => ({ url: linkWithReplay(address, replay), score }))
      .find(({ url }) => url.length <= LONGEST_LINK);
  }

  get #emptyReplay(): string {
    return this.support.game.start({ seed: 'level', levels: this.levels }).exportReplay();
  }

  get #mapKey(): string {
    return `${this.draft.index} ${this.levels}`;
  }
}
