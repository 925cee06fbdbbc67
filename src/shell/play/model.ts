/** A machine's whole state. `model.ts` has the questions that are asked of it. */
import type { GameModule } from '../contract/game-module.js';
import type { Translate } from '../contract/labels.js';
import type { PageFacts } from '../contract/page.js';
import type { Screen } from '../contract/screen.js';
import type { Settings } from '../settings/settings.js';
import type { Backing, Store } from '../storage/store.js';
import type { Person } from './drivers.js';
import type { ActiveRun } from './active-run.js';
import type { ParsedReplay } from './replay-timeline.js';
import type { Viewer } from './replay/viewer.js';

/** All that a machine needs from outside, so that it also runs in Node. */
export interface Environment {
  /** Milliseconds, from any start. */
  now(): number;
  today(): Date;
  /** May throw, as reaching for `localStorage` does in a sandboxed frame. */
  storage(): Backing | undefined;
  warn(message: string): void;
}

export interface Model {
  readonly environment: Environment;
  readonly gameModule: GameModule;
  readonly settings: Settings;
  readonly person: Person;
  screen: Screen;
  /** On the title screen, the board that a start would play. */
  run: ActiveRun;
  /** A replay in front of the screen and the run, which wait until it has gone. */
  viewer?: Viewer;
  /** The replays to race: the host's, and one from a link or a file. */
  ghost?: ParsedReplay;
  link?: ParsedReplay;
  /** The store that the settings name now, which the run may have begun without. */
  store: Store;
  page: Readonly<PageFacts>;
  translate: Translate;
  announcement: string;
  /** When the phase began, in milliseconds, and the seconds of its idle wait or its count-in. */
  enteredAt: number;
  idleSeconds: number;
  /** When the last card was opened. */
  openedAt: number;
}

export type ReadonlyModel = Readonly<Model>;
