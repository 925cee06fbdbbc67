import { describe } from '../core/options.js';
import {
  settingReaders,
  type Readers,
  type SettingName,
  type SettingValues,
} from './setting-readers.js';

export function attributeFor(name: SettingName): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** The live value of each setting, and who set it. */
export class Settings {
  readonly #values: Record<string, unknown> = {};
  readonly #readers: Readers;
  readonly #setByHost = new Set<SettingName>();
  readonly #chosenByPlayer = new Set<SettingName>();
  readonly warn: (message: string) => void;
  /** Called after a value changed. */
  onChange: (name: SettingName) => void = () => {};

  constructor(lastStartStage: number, warn: (message: string) => void) {
    this.#readers = settingReaders(lastStartStage);
    this.warn = warn;
    for (const [name, reader] of Object.entries(this.#readers))
      this.#values[name] = reader.fallback;
  }

  get values(): Readonly<SettingValues> {
    return this.#values as unknown as SettingValues;
  }

  isSetByHost(name: SettingName): boolean {
    return this.#setByHost.has(name);
  }

  /** The live value is the player's, whatever the host had set before. */
  isChosenByPlayer(name: SettingName): boolean {
    return this.#chosenByPlayer.has(name);
  }

  /** Takes whatever the host gave. Nothing, or something unusable, means the default. */
  give(name: SettingName, given: unknown): void {
    const { read, allowed, fallback } = this.#readers[name];
    const value = given == null ? undefined : read(given);
    if (value === undefined && given != null) {
      this.warn(
        `${attributeFor(name)} cannot be ${describe(given)}; using the default. Allowed: ${allowed}.`,
      );
    }
    const taken = value !== undefined;
    const ownerChanged = taken !== this.#setByHost.has(name);
    if (taken) this.#setByHost.add(name);
    else this.#setByHost.delete(name);
    this.#chosenByPlayer.delete(name);
    if (!this.#set(name, value ?? fallback) && ownerChanged) this.onChange(name);
  }

  /** Sets a value for the player, and tells whether it differs. */
  choose<Name extends SettingName>(name: Name, value: SettingValues[Name]): boolean {
    if (this.#values[name] !== value) this.#chosenByPlayer.add(name);
    return this.#set(name, value);
  }

  #set(name: SettingName, value: unknown): boolean {
    if (this.#values[name] === value) return false;
    this.#values[name] = value;
    this.onChange(name);
    return true;
  }
}
