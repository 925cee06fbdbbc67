import type { Intent } from '../contract/intents.js';
import type { SettingValues } from '../contract/settings.js';
import type { Signal } from '../contract/snapshot.js';
import type { Backing, Store } from '../storage/store.js';
import type { Model } from './model.js';
import type { Outbox } from './outbox.js';

/** All that a machine needs from outside, so that it also runs in Node. */
export interface Surroundings {
  /** Milliseconds, from any start. */
  now(): number;
  today(): Date;
  /** May throw, as reaching for `localStorage` does in a sandboxed frame. */
  storage(): Backing | undefined;
  warn(message: string): void;
}

/** The model, with the means to change it and to tell of that. Only the machine hands one out. */
export interface Context extends Model {
  readonly world: Surroundings;
  readonly outbox: Outbox;
  findStore(settings: SettingValues): Store;
  emit(signal: Signal): void;
}

/** One function for each of these intents. */
export type Handlers<Kind extends Intent> = {
  [Type in Kind['type']]: (intent: Kind & { type: Type }) => void;
};
