import { describe } from '../../core/options.js';
import type { SettingName, SettingValues } from '../contract/settings.js';
import { onceEach } from './translate.js';
import {
  attributeFor,
  SETTING_NAMES,
  settingTable,
  type SettingLimits,
  type SettingTable,
} from './table.js';

/** The live value of each setting, and who set it. */
export class Settings {
  /** For a fault that shows only when a setting is used. */
  readonly warnOnce: (message: string) => void;
  readonly #table: SettingTable;
  readonly #warn: (message: string) => void;
  readonly #setByHost = new Set<SettingName>();
  readonly #chosenByPlayer = new Set<SettingName>();
  readonly #faults: Partial<Record<SettingName, Error>> = {};
  #values = {} as SettingValues;

  constructor(limits: SettingLimits, warn: (message: string) => void) {
    this.#table = settingTable(limits);
    this.#warn = warn;
    this.warnOnce = onceEach(warn);
    for (const name of SETTING_NAMES) this.#put(name, this.#table[name].fallback);
  }

  /** Replaced on each change, so that a snapshot or a run can keep the values that it began with. */
  get values(): Readonly<SettingValues> {
    return this.#values;
  }

  /** Why the host's value was refused, where that is worth showing on the board. */
  faultOf(name: SettingName): Error | undefined {
    return this.#faults[name];
  }

  isSetByHost(name: SettingName): boolean {
    return this.#setByHost.has(name);
  }

  /** The live value is the player's, whatever the host had set before. */
  isChosenByPlayer(name: SettingName): boolean {
    return this.#chosenByPlayer.has(name);
  }

  /**
   * Takes whatever the host gave: nothing, or something unusable, means the default. Tells whether
   * the value or its owner changed.
   */
  set(name: SettingName, given: unknown): boolean {
    const { fallback } = this.#table[name];
    delete this.#faults[name];
    const value = given == null ? undefined : this.#read(name, given);
    const isTaken = value !== undefined;
    const hasNewOwner = isTaken !== this.#setByHost.has(name);
    this.#setByHost[isTaken ? 'add' : 'delete'](name);
    this.#chosenByPlayer.delete(name);
    return this.#put(name, value ?? fallback) || hasNewOwner;
  }

  /** Sets a value for the player, and tells whether it differs. */
  choose<Name extends SettingName>(name: Name, value: SettingValues[Name]): boolean {
    if (this.#values[name] !== value) this.#chosenByPlayer.add(name);
    return this.#put(name, value);
  }

  #read(name: SettingName, given: unknown): unknown {
    const { read, allowed } = this.#table[name];
    try {
      const value = read(given);
      // Vue sets an empty text in place of `undefined`.
      if (value === undefined && given !== '')
        this.#warn(
          `${attributeFor(name)} cannot be ${describe(given)}; using the default. Allowed: ${allowed}.`,
        );
      return value;
    } catch (error) {
      this.#warn((this.#faults[name] = error as Error).message);
      return undefined;
    }
  }

  #put(name: SettingName, value: unknown): boolean {
    if (this.#values[name] === value) return false;
    this.#values = { ...this.#values, [name]: value };
    return true;
  }
}
