import { TICKS_PER_SECOND } from '../../core/time.js';
import type { Entrant, Lane, LaneSetup } from '../contract/lane.js';
import type { FrameContent, GameMedia, GameSeam, GameState } from '../contract/seam.js';
import { mediaOf } from '../page/media.js';
import { entrantOf } from '../play/lane-mode.js';
import type { Machine } from '../play/machine.js';
import { phaseOf } from '../play/selectors.js';
import { isDialog } from '../play/screens.js';

/** The game's side of the seam. It works whether or not the game is in a page. */
export class Seam implements GameSeam {
  readonly version = 1;
  readonly #host: Element;
  readonly #machine: Machine;
  readonly #onContentChange: (hasNewStyles: boolean) => void;
  readonly #contents = new Map<object, FrameContent>();

  constructor(host: Element, machine: Machine, onContentChange: (hasNewStyles: boolean) => void) {
    this.#host = host;
    this.#machine = machine;
    this.#onContentChange = onContentChange;
  }

  get contents(): FrameContent[] {
    return [...this.#contents.values()];
  }

  get media(): GameMedia {
    return mediaOf(this.#host, this.#machine);
  }

  get state(): GameState {
    const { model } = this.#machine;
    return {
      phase: phaseOf(model),
      coveredBy: model.mode.replay ? 'replay' : isDialog(model.screen) ? 'dialog' : undefined,
      run: model.run.summary,
      isResumed: model.run.isResumed,
    };
  }

  subscribe(listener: () => void): () => void {
    let before = this.#watchedValues();
    return this.#machine.subscribe(({ type }) => {
      if (type !== 'changed' && type !== 'advanced') return;
      const now = this.#watchedValues();
      if (now.every((value, at) => value === before[at])) return;
      before = now;
      // Later, so that the listener has heard the events of this change, and may call any method.
      queueMicrotask(listener);
    });
  }

  setContent(owner: object, content: FrameContent | undefined): void {
    const hasNewStyles = this.#contents.get(owner)?.styles !== content?.styles;
    if (content) this.#contents.set(owner, content);
    else this.#contents.delete(owner);
    this.#onContentChange(hasNewStyles);
  }

  watch(replay: string): void {
    this.#machine.dispatch({ type: 'watch', replay });
  }

  closeReplay(): void {
    this.#machine.dispatch({ type: 'closeReplay' });
  }

  race(replay: string): void {
    this.#machine.press({ type: 'race', replay });
  }

  restart(): void {
    this.#machine.press({ type: 'restart' });
  }

  setDaily(hasDailyBoard: boolean): void {
    this.#machine.dispatch({ type: 'updatePage', facts: { hasDailyBoard } });
  }

  get entrant(): Entrant {
    return entrantOf(this.#machine.model);
  }

  drive(setup: LaneSetup): Lane {
    return this.#machine.drive(setup);
  }

  release(): void {
    this.#machine.dispatch({ type: 'leaveLane' });
  }

  #watchedValues(): unknown[] {
    const { screen, mode, run, settings, translate } = this.#machine.model;
    const second = Math.ceil(run.state.tick / TICKS_PER_SECOND);
    return [screen, mode, run, run.player, settings.values, second, translate];
  }
}
