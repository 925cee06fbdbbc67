/** How a room's code travels in a link, and how a tab remembers its seat over a reload. */
import * as v from 'valibot';
import { pageAddress, pageFragment } from '../shell/page/address.js';
import type { Seat } from './connection.js';
import { readCode } from './protocol.js';

const SEAT = v.object({ code: v.string(), key: v.string() });

/** A hash router's route stays in the link. Any other fragment is replaced. */
export function linkTo(pageWindow: Window, code: string): string {
  const address = pageAddress(pageWindow);
  return /#[/!]/.test(address)
    ? `${address}?room=${code}`
    : `${address.replace(/#.*/, '')}#room=${code}`;
}

/** Empty if the page's address has none. */
export function linkedCode(pageWindow: Window): string {
  const fragment = pageFragment(pageWindow);
  return /[#?&]room(=|%)/i.test(fragment) ? readCode(fragment) : '';
}

/** The page on which someone who cannot scan types the code. */
export const addressToType = (link: string): string =>
  link.replace(/^https?:\/\/|[#?]room=\w+$/g, '');

export const isLocalLink = (link: string): boolean =>
  /^(file:|https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/])/.test(link);

/** Where storage is refused, a reload only loses the seat. */
export function storeSeat(pageWindow: Window, key: string, seat: Seat | undefined): void {
  try {
    if (seat) pageWindow.sessionStorage.setItem(key, JSON.stringify(seat));
    else pageWindow.sessionStorage.removeItem(key);
  } catch {
    return;
  }
}

export function storedSeat(pageWindow: Window, key: string): Seat | undefined {
  try {
    return v.parse(SEAT, JSON.parse(pageWindow.sessionStorage.getItem(key)!));
  } catch {
    return undefined;
  }
}
