import type { Pace, Pilot, Rival } from '../../core/game.js';
import type { Keymap } from '../../input/actions.js';
import type { Labels, LabelsFor, ShellLabel } from '../contract/labels.js';
import type { TouchMode } from '../contract/settings.js';
import type { SkinOptions, SkinRoles } from '../contract/skin.js';

/** Any string, without swallowing the keywords that an editor should suggest beside it. */
type AnyText = string & {};

/**
 * The settings as a host's editor sees them: a setter takes more than its getter gives. The
 * manifest reads these comments, and gives an attribute to each setting that has a `@default`.
 */
export interface SettingProperties<
  Observation,
  Cell,
  Roles extends SkinRoles,
  OwnLabel extends string,
> {
  /**
   * Any text, or `daily` for today's UTC date. Empty gives a fresh random seed each run.
   * @default ''
   */
  get seed(): string;
  set seed(value: string | number | null | undefined);

  /**
   * Difficulty, from the next run on.
   * @default 'standard'
   */
  get pace(): Pace;
  set pace(value: Pace | AnyText | null | undefined);

  /**
   * The stage to begin at, from the next run on. Above 1, no record is set.
   * @default 1
   */
  get startStage(): number;
  set startStage(value: number | string | null | undefined);

  /**
   * The lives to begin with, 1 to 9, from the next run on.
   * @default 3
   */
  get startLives(): number;
  set startLives(value: number | string | null | undefined);

  /**
   * For Digger: `2` for two diggers on one board, or `1-2` to offer the choice. From the next run on.
   * @default 1
   */
  get players(): 1 | 2 | '1-2';
  set players(value: number | string | null | undefined);

  /**
   * Whole seconds, 10 to 3,600, after which a run ends, from the next run on.
   * @default null
   */
  get timeLimit(): number | null;
  set timeLimit(value: number | string | null | undefined);

  /**
   * The AI plays. It starts by itself, and plays again after game over.
   * @default false
   */
  get ai(): boolean;
  set ai(value: boolean | string | null | undefined);

  /**
   * Game speed while the AI plays, from 0.25 to 16.
   * @default 1
   */
  get aiSpeed(): number;
  set aiSpeed(value: number | string | null | undefined);

  /**
   * Which built-in pilot plays.
   * @default 'expert'
   */
  get aiSkill(): Rival;
  set aiSkill(value: Rival | AnyText | null | undefined);

  /**
   * Draw the AI's thinking while it plays.
   * @default false
   */
  get overlay(): boolean;
  set overlay(value: boolean | string | null | undefined);

  /**
   * No sound.
   * @default false
   */
  get muted(): boolean;
  set muted(value: boolean | string | null | undefined);

  /**
   * From 0 to 1.
   * @default 0.7
   */
  get volume(): number;
  set volume(value: number | string | null | undefined);

  /**
   * Whether to show on-screen controls.
   * @default 'auto'
   */
  get touch(): TouchMode;
  set touch(value: TouchMode | AnyText | null | undefined);

  /**
   * No demo game after 20 idle seconds on the title screen.
   * @default false
   */
  get noDemo(): boolean;
  set noDemo(value: boolean | string | null | undefined);

  /**
   * The player gets no AI key, button or demo.
   * @default false
   */
  get noAi(): boolean;
  set noAi(value: boolean | string | null | undefined);

  /**
   * Hide the row of buttons.
   * @default false
   */
  get noToolbar(): boolean;
  set noToolbar(value: boolean | string | null | undefined);

  /**
   * The board takes no mouse, touch or pen. The pads stay.
   * @default false
   */
  get noPointer(): boolean;
  set noPointer(value: boolean | string | null | undefined);

  /**
   * No medals, streak or unlocks are shown, stored or sent.
   * @default false
   */
  get noMedals(): boolean;
  set noMedals(value: boolean | string | null | undefined);

  /**
   * Keys that the game uses do not bubble to the page.
   * @default false
   */
  get exclusiveKeys(): boolean;
  set exclusiveKeys(value: boolean | string | null | undefined);

  /**
   * A namespace for records, settings and saves.
   * @default ''
   */
  get storageKey(): string;
  set storageKey(value: string | null | undefined);

  /**
   * Keep records, settings and saves in memory only.
   * @default false
   */
  get noStorage(): boolean;
  set noStorage(value: boolean | string | null | undefined);

  /**
   * For Digger and JustDig: your own maps as text, from the next run on. It reads back in its clean form.
   * @default null
   */
  get levels(): string | null;
  set levels(value: string | null | undefined);

  /**
   * A replay to play, in place of the game.
   * @default ''
   */
  get replay(): string;
  set replay(value: string | null | undefined);

  /**
   * A replay to race, from the next run on. Its seed and options win over the element's own.
   * @default ''
   */
  get ghost(): string;
  set ghost(value: string | null | undefined);

  /**
   * Offer to share a run as a link: to this page, or to the http(s) address given.
   * @default false
   */
  get share(): boolean | string;
  set share(value: boolean | string | null | undefined);

  /**
   * Let a link's run be raced whatever its options.
   * @default false
   */
  get openLinks(): boolean;
  set openLinks(value: boolean | string | null | undefined);

  /**
   * Your own pictures, colours and sounds, by the roles in `skinRoles`. In the attribute, as JSON.
   * @default null
   */
  get skin(): SkinOptions<Roles> | null;
  set skin(value: SkinOptions<Roles> | string | null | undefined);

  /** For any action, the `KeyboardEvent.code` values to bind. An empty list unbinds it. */
  get keys(): Partial<Keymap>;
  set keys(value: Partial<Keymap> | null | undefined);

  /**
   * Replaces any of the strings in `defaultLabels`. In the attribute, as JSON.
   * @default {}
   */
  get labels(): Labels;
  set labels(value: LabelsFor<ShellLabel | OwnLabel> | string | null | undefined);

  /** Makes your own bot, which plays in place of the built-in one and sets no record. With two players it is called for each seat. */
  get pilot(): ((options?: { seat: number }) => Pilot<Observation, Cell>) | null;
  set pilot(value: ((options?: { seat: number }) => Pilot<Observation, Cell>) | null | undefined);
}
