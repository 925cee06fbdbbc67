import { HostElement } from './host-element.js';
import type { Pace, Pilot, Skill } from '../core/game.js';
import type { Keymap } from '../input/actions.js';
import type { Labels } from './labels.js';
import { settingReaders, type SettingName, type TouchMode } from './setting-readers.js';
import { attributeFor, type Settings } from './settings.js';

/** Any string, without swallowing the keywords that an editor should suggest beside it. */
type AnyText = string & {};

const NAMES = Object.keys(settingReaders(1)) as SettingName[];
const PROPERTY_ONLY: readonly SettingName[] = ['keys', 'labels', 'pilot'];

/** Each setting also answers without its hyphens, as server-rendered React writes it. */
const SETTING_BY_ATTRIBUTE = new Map(
  NAMES.filter((name) => !PROPERTY_ONLY.includes(name)).flatMap((name) => [
    [attributeFor(name), name],
    [name.toLowerCase(), name],
  ]),
);

/** The attributes and properties of every game. It never writes to its own attributes. */
export abstract class SettingsElement<View, Cell> extends HostElement {
  /** @internal */
  static get observedAttributes(): string[] {
    return [...SETTING_BY_ATTRIBUTE.keys()];
  }

  readonly #settings: Settings;
  /** Attributes that an upgrade is about to replay, though a property has replaced them. */
  readonly #superseded = new Set<string>();

  constructor(settings: Settings) {
    super();
    this.#settings = settings;
    // A property set before the tag was defined would hide the accessor of the same name.
    for (const name of NAMES.filter((name) => Object.hasOwn(this, name))) {
      settings.give(name, this[name]);
      Reflect.deleteProperty(this, name);
      for (const attribute of this.getAttributeNames()) {
        if (SETTING_BY_ATTRIBUTE.get(attribute) === name) this.#superseded.add(attribute);
      }
    }
  }

  /** @internal */
  attributeChangedCallback(attribute: string, _old: string | null, value: string | null): void {
    const name = SETTING_BY_ATTRIBUTE.get(attribute);
    if (!name || this.#superseded.delete(attribute)) return;
    this.#settings.give(
      name,
      value ?? this.getAttribute(attributeFor(name)) ?? this.getAttribute(name),
    );
  }

  /**
   * Any text, or `daily` for today's UTC date. Empty gives a fresh random seed each run.
   * @attr seed
   * @default ''
   */
  get seed(): string {
    return this.#settings.values.seed;
  }
  set seed(value: string | number | null | undefined) {
    this.#settings.give('seed', value);
  }

  /**
   * Difficulty, from the next run on.
   * @attr pace
   * @default 'standard'
   */
  get pace(): Pace {
    return this.#settings.values.pace;
  }
  set pace(value: Pace | AnyText | null | undefined) {
    this.#settings.give('pace', value);
  }

  /**
   * The stage to begin at, from the next run on. Above 1, no record is set.
   * @attr start-stage
   * @default 1
   */
  get startStage(): number {
    return this.#settings.values.startStage;
  }
  set startStage(value: number | string | null | undefined) {
    this.#settings.give('startStage', value);
  }

  /**
   * The AI plays. It starts by itself, and plays again after game over.
   * @attr ai
   * @default false
   */
  get ai(): boolean {
    return this.#settings.values.ai;
  }
  set ai(value: boolean | string | null | undefined) {
    this.#settings.give('ai', value);
  }

  /**
   * Game speed while the AI plays, from 0.25 to 16.
   * @attr ai-speed
   * @default 1
   */
  get aiSpeed(): number {
    return this.#settings.values.aiSpeed;
  }
  set aiSpeed(value: number | string | null | undefined) {
    this.#settings.give('aiSpeed', value);
  }

  /**
   * Which built-in pilot plays.
   * @attr ai-skill
   * @default 'expert'
   */
  get aiSkill(): Skill {
    return this.#settings.values.aiSkill;
  }
  set aiSkill(value: Skill | AnyText | null | undefined) {
    this.#settings.give('aiSkill', value);
  }

  /**
   * Draw the AI's thinking while it plays.
   * @attr overlay
   * @default false
   */
  get overlay(): boolean {
    return this.#settings.values.overlay;
  }
  set overlay(value: boolean | string | null | undefined) {
    this.#settings.give('overlay', value);
  }

  /**
   * No sound.
   * @attr muted
   * @default false
   */
  get muted(): boolean {
    return this.#settings.values.muted;
  }
  set muted(value: boolean | string | null | undefined) {
    this.#settings.give('muted', value);
  }

  /**
   * From 0 to 1.
   * @attr volume
   * @default 0.7
   */
  get volume(): number {
    return this.#settings.values.volume;
  }
  set volume(value: number | string | null | undefined) {
    this.#settings.give('volume', value);
  }

  /**
   * Whether to show on-screen controls.
   * @attr touch
   * @default 'auto'
   */
  get touch(): TouchMode {
    return this.#settings.values.touch;
  }
  set touch(value: TouchMode | AnyText | null | undefined) {
    this.#settings.give('touch', value);
  }

  /**
   * No demo game after 20 idle seconds on the title screen.
   * @attr no-demo
   * @default false
   */
  get noDemo(): boolean {
    return this.#settings.values.noDemo;
  }
  set noDemo(value: boolean | string | null | undefined) {
    this.#settings.give('noDemo', value);
  }

  /**
   * The player gets no AI key, button or demo.
   * @attr no-ai
   * @default false
   */
  get noAi(): boolean {
    return this.#settings.values.noAi;
  }
  set noAi(value: boolean | string | null | undefined) {
    this.#settings.give('noAi', value);
  }

  /**
   * Hide the row of buttons.
   * @attr no-toolbar
   * @default false
   */
  get noToolbar(): boolean {
    return this.#settings.values.noToolbar;
  }
  set noToolbar(value: boolean | string | null | undefined) {
    this.#settings.give('noToolbar', value);
  }

  /**
   * A namespace for records, settings and saves.
   * @attr storage-key
   * @default ''
   */
  get storageKey(): string {
    return this.#settings.values.storageKey;
  }
  set storageKey(value: string | null | undefined) {
    this.#settings.give('storageKey', value);
  }

  /**
   * Keep records, settings and saves in memory only.
   * @attr no-storage
   * @default false
   */
  get noStorage(): boolean {
    return this.#settings.values.noStorage;
  }
  set noStorage(value: boolean | string | null | undefined) {
    this.#settings.give('noStorage', value);
  }

  /** For any action, the `KeyboardEvent.code` values to bind. An empty list unbinds it. */
  get keys(): Partial<Keymap> {
    return this.#settings.values.keys;
  }
  set keys(value: Partial<Keymap> | null | undefined) {
    this.#settings.give('keys', value);
  }

  /** Replaces any of the strings in `defaultLabels`. */
  get labels(): Labels {
    return this.#settings.values.labels;
  }
  set labels(value: Labels | null | undefined) {
    this.#settings.give('labels', value);
  }

  /** Makes your own bot, which plays in place of the built-in one and sets no record. */
  get pilot(): (() => Pilot<View, Cell>) | null {
    return this.#settings.values.pilot as (() => Pilot<View, Cell>) | null;
  }
  set pilot(value: (() => Pilot<View, Cell>) | null | undefined) {
    this.#settings.give('pilot', value);
  }
}
