/** The name that the player puts in their links, as they typed it. */
import * as v from 'valibot';
import { decoderFor, type Store } from './store.js';

const KEY = 'sender';
const decode = decoderFor(v.looseObject({ version: v.literal(1), name: v.string() }));

export function senderIn(store: Store): string {
  return store.read(KEY, decode)?.name ?? '';
}

export function storeSender(store: Store, name: string): void {
  store.write(KEY, name ? JSON.stringify({ version: 1, name }) : null, decode);
}
