import type { Intent } from '../contract/intents.js';
import type { SettingValues } from '../contract/settings.js';
import type { Signal } from '../contract/snapshot.js';
import type { Store } from '../storage/store.js';
import type { Outbox } from './outbox.js';
import type { Model } from './model.js';

/** The model, with the means to change it and to tell of that. Only the machine hands one out. */
export interface Context extends Model {
  readonly outbox: Outbox;
  findStore(settings: SettingValues): Store;
  emit(signal: Signal): void;
}

/** One function for each of these intents. */
export type Handlers<Kind extends Intent> = {
  [Type in Kind['type']]: (intent: Kind & { type: Type }) => void;
};
