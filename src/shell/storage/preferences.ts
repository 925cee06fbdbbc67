import {
  boolean,
  literal,
  maxValue,
  minValue,
  number,
  object,
  optional,
  parse,
  pipe,
  type InferOutput,
} from 'valibot';
import type { Settings } from '../settings.js';
import type { Store } from './store.js';

const KEY = 'sound';
const StoredSound = object({
  version: literal(1),
  muted: optional(boolean()),
  volume: optional(pipe(number(), minValue(0), maxValue(1))),
});
const decode = (text: string): InferOutput<typeof StoredSound> =>
  parse(StoredSound, JSON.parse(text));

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
  const sound = { version: 1, ...store.read(KEY, decode), [name]: settings.values[name] };
  store.write(KEY, JSON.stringify(sound), decode);
}
