import type { Settings } from '../settings.js';
import { encodeFields, fieldReader } from './format.js';
import type { Store } from './store.js';

const KEY = 'sound';
const decode = fieldReader<{ muted?: boolean; volume?: number }>(
  ({ muted = false, volume = 0 }) =>
    typeof muted === 'boolean' && typeof volume === 'number' && volume >= 0 && volume <= 1,
);

/** Takes up the player's last mute and volume, unless the host set them. */
export function recallSound(store: Store, settings: Settings): void {
  const stored = store.read(KEY, decode);
  for (const name of ['muted', 'volume'] as const) {
    const value = stored?.[name];
    if (value !== undefined && !settings.isSetByHost(name)) settings.choose(name, value);
  }
}

export function rememberSound(store: Store, settings: Settings, name: 'muted' | 'volume'): void {
  if (settings.isSetByHost(name)) return;
  const sound = { ...store.read(KEY, decode), [name]: settings.values[name] };
  store.write(KEY, encodeFields(sound), decode);
}
