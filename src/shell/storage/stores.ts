import type { SettingValues } from '../setting-readers.js';
import { Store, type Backing } from './store.js';

/** Gives the store that the settings name. Each is kept, for what it holds only in memory. */
export function storeFinder(
  backing: () => Backing | undefined,
): (settings: SettingValues) => Store {
  const stores = new Map<string, Store>();
  return ({ storageKey, noStorage }) => {
    const name = `${noStorage} ${storageKey}`;
    const store = stores.get(name) ?? new Store(storageKey, noStorage ? () => undefined : backing);
    stores.set(name, store);
    return store;
  };
}
