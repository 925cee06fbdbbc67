/** What the player chose last time. A setting that the host has set is neither loaded nor saved. */
import * as v from 'valibot';
import { PACES } from '../../core/game.js';
import type { SettingName } from '../contract/settings.js';
import type { Settings } from '../settings/settings.js';
import { decoderFor, type Store } from './store.js';

/** Raise it only with a migration from each before. */
const VERSION = 1;
const NAMES = ['muted', 'volume', 'pace'] as const;

const decode = decoderFor(
  v.looseObject({
    version: v.literal(VERSION),
    muted: v.optional(v.boolean()),
    volume: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
    pace: v.optional(v.picklist(PACES)),
  }),
);

/** All games share the sound settings, but a player may well be better at one than at another. */
const keyOf = (name: SettingName, game: string): string =>
  name === 'pace' ? `${game}:pace` : 'sound';

export function loadPreferences(store: Store, game: string, settings: Settings): void {
  for (const name of NAMES.filter((name) => !settings.isSetByHost(name))) {
    const value = store.read(keyOf(name, game), decode)?.[name];
    if (value !== undefined) settings.choose(name, value);
  }
}

export function savePreference(
  store: Store,
  game: string,
  settings: Settings,
  name: SettingName,
): void {
  if (!NAMES.some((each) => each === name) || settings.isSetByHost(name)) return;
  const key = keyOf(name, game);
  const entry = { version: VERSION, ...store.read(key, decode), [name]: settings.values[name] };
  store.write(key, JSON.stringify(entry), decode);
}
