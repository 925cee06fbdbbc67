import * as v from 'valibot';
import { writeMap } from '../core/levels.js';
import type { DrawingBoard } from '../graphics/drawing-board.js';
import type { ArcadeEventMap } from '../shell/contract/events.js';
import { linkWithReplay, LONGEST_LINK, replayInFragment } from '../shell/contract/links.js';
import { decoderFor, type Store } from '../shell/storage/store.js';
import { Attempt } from './attempt.js';
import { Brush } from './brush.js';
import { Draft } from './draft.js';

/** `given` is what the draft began from: a link's levels, or the host's. Raise the version only with a migration. */
const decode = decoderFor(
  v.object({
    version: v.literal(1),
    given: v.string(),
    text: v.string(),
    best: v.optional(v.object({ levels: v.string(), score: v.number(), replay: v.string() })),
  }),
);

/** The levels in a link to this game, if the page was opened by one. */
function levelsInLink({ game }: DrawingBoard, fragment: string): string | null {
  try {
    const replay = replayInFragment(fragment);
    return replay ? game.inspect(replay).levels : null;
  } catch {
    return null; // It is for another game on the page, which will say what is wrong with it.
  }
}

/** All that an editor holds for one game: the draft, the tries at it, and what is stored. */
export class Workshop {
  readonly board: DrawingBoard;
  readonly draft: Draft;
  readonly brush: Brush;
  /** While the game stands in the board's place: a person plays, or a replay does. */
  trial: { replay?: string } | undefined;
  isSharing = false;
  isSaved = true;
  readonly #store: Store;
  #given: string;
  #best: ReturnType<typeof decode>['best'];
  #attempt: { of: string; attempt: Attempt } | undefined;

  /** A stored draft comes back, unless a link or the host has since given other levels. Undo then still finds it. */
  constructor(board: DrawingBoard, store: Store, value: string, fragment: string) {
    this.board = board;
    this.#store = store;
    const given = (this.#given = levelsInLink(board, fragment) ?? value);
    const stored = store.read(this.#key, decode);
    this.#best = stored?.best;
    this.draft = new Draft(board.format, stored?.text ?? (value || writeMap(board.builtIn()[0])));
    if (given && given !== stored?.given) this.draft.write(given);
    this.brush = new Brush(board, this.draft);
  }

  /** The clean text, while there is no fault. */
  get levels(): string | undefined {
    const { maps, faults } = this.draft.survey;
    return faults.length === 0 ? maps.map(writeMap).join('\n\n') : undefined;
  }

  /** Only while the map on the board is still the one that was tried. */
  get attempt(): Attempt | undefined {
    if (this.#attempt?.of !== this.#subject) this.stopAttempt();
    return this.#attempt?.attempt;
  }

  /** The author's best run at just these levels. */
  get best(): { score: number; replay: string } | undefined {
    return this.#best?.levels === this.levels ? this.#best : undefined;
  }

  give(text: string): void {
    this.#given = text;
    this.draft.write(text);
  }

  startAttempt(onChange: () => void): void {
    const { levels } = this;
    this.stopAttempt();
    if (levels)
      this.#attempt = {
        of: this.#subject,
        attempt: new Attempt(this.board.game, levels, this.draft.index + 1, onChange),
      };
  }

  stopAttempt(): void {
    this.#attempt?.attempt.stop();
    this.#attempt = undefined;
  }

  noteRun({
    levels,
    score,
    replay,
    player,
    startStage,
  }: ArcadeEventMap['gameover']['detail']): void {
    if (
      !levels ||
      !replay ||
      player !== 'human' ||
      startStage > 1 ||
      score <= (this.best?.score ?? 0)
    )
      return;
    this.#best = { levels, score, replay };
    this.save();
  }

  /** With the best run if that fits, or else with a replay of no ticks. Nothing if even that is too long. */
  linkTo(address: string): { url: string; score: number | undefined } | undefined {
    const bare = {
      replay: this.board.game.start({ seed: 'level', levels: this.levels }).exportReplay(),
      score: undefined,
    };
    return [this.best ?? bare, bare]
      .map(({ replay, score }) => ({ url: linkWithReplay(address, replay), score }))
      .find(({ url }) => url.length <= LONGEST_LINK);
  }

  save(): void {
    const text = JSON.stringify({
      version: 1,
      given: this.#given,
      text: this.draft.text,
      best: this.#best,
    });
    this.isSaved = this.#store.write(this.#key, text, decode) || this.#store.isMemoryOnly;
  }

  get #key(): string {
    return `${this.board.sim.name}:draft`;
  }

  get #subject(): string {
    return `${this.draft.index} ${this.levels}`;
  }
}
