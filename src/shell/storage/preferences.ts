import * as v from 'valibot';
import type { Settings } from '../settings/settings.js';
import { decoderFor, type Store } from './store.js';

const KEY = 'sound';
/** Raise it only with a migration from each before. */
const VERSION = 1;

const decode = decoderFor(
  v.looseObject({
    version: v.literal(VERSION),
    muted: v.optional(v.boolean()),
    volume: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
  }),
);

/** Brings back the player's last mute and volume, unless the host set them. */
export function loadSound(store: Store, settings: Settings): void {
  const stored = store.read(KEY, decode);
  for (const name of ['muted', 'volume'] as const) {
    const value = stored?.[name];
    if (value !== undefined && !settings.isSetByHost(name)) settings.choose(name, value);
  }
}

export function saveSound(store: Store, settings: Settings, name: 'muted' | 'volume'): void {
  if (settings.isSetByHost(name)) return;
  const sound = { version: VERSION, ...store.read(KEY, decode), [name]: settings.values[name] };
  store.write(KEY, JSON.stringify(sound), decode);
}
